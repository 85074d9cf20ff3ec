#include "core/http/pacer.h"

#include "core/base/file_lock.h"

#include <cmath>
#include <cstring>

namespace tidemark {
namespace {

// The source counts arrivals, which jitter, so a minute's calls are spread over a second more.
constexpr Micros pacedMinute = 61s;
constexpr Micros recoveryHalfLife = 60s;
constexpr Micros leastSlowGap = 20ms;
constexpr Micros mostSlowGap = 1s;

} // namespace

struct Pacer::State {
    Timestamp lastCall;
    Micros pause{0};
    /// The recent time between calls, so that a slow-down starts from the pace that was really kept.
    Micros recentGap{0};
    Micros slowGap{0};
    Timestamp slowedAt;

    static State read(const FileLock& file, Timestamp now)
    {
        State state;
        if (const QByteArray bytes = file.read(); bytes.size() == sizeof state)
            std::memcpy(&state, bytes.constData(), sizeof state);
        // After the machine's clock is set back, wait one turn and not until it has caught up.
        state.lastCall = std::min(state.lastCall, now);
        state.slowedAt = std::min(state.slowedAt, now);
        return state;
    }

    Result<> write(FileLock& file) const
    {
        return file.write(QByteArray(reinterpret_cast<const char*>(this), sizeof *this));
    }
};

struct Pacer::Files {
    FileLock own;
    std::optional<FileLock> shared;

    static Result<Files> lock(const Pacer& pacer)
    {
        TM_TRY(FileLock own, FileLock::acquire(pacer.m_path));
        if (pacer.m_sharedPath.isEmpty())
            return Files{std::move(own), std::nullopt};
        TM_TRY(FileLock shared, FileLock::acquire(pacer.m_sharedPath));
        return Files{std::move(own), std::move(shared)};
    }

    /// The one that has seen the later call or slow-down.
    State read(Timestamp now) const
    {
        const State mine = State::read(own, now);
        const State other = shared ? State::read(*shared, now) : mine;
        return std::tie(other.lastCall, other.slowedAt) > std::tie(mine.lastCall, mine.slowedAt) ? other : mine;
    }

    Result<> write(const State& state)
    {
        TM_CHECK(state.write(own));
        return shared ? state.write(*shared) : Result<>();
    }
};

Pacer::Pacer(QString path, int callsPerMinute, Clock& clock, QString sharedPath)
    : m_path(std::move(path)), m_sharedPath(std::move(sharedPath)), m_usualGap(pacedMinute / callsPerMinute),
      m_clock(clock)
{
}

Micros Pacer::gap(const State& state, Timestamp now) const
{
    const double halvings = std::chrono::duration<double>(now - state.slowedAt) / recoveryHalfLife;
    return std::max(m_usualGap, std::chrono::floor<Micros>(state.slowGap * std::exp2(-halvings)));
}

Result<> Pacer::awaitTurn(std::stop_token stop)
{
    while (!stop.stop_requested()) {
        Micros wait;
        {
            TM_TRY(Files files, Files::lock(*this));
            const Timestamp now = m_clock.now();
            State state = files.read(now);
            const Micros due = gap(state, now);
            const Micros passed = now - state.lastCall;
            m_loweredPace = due > std::max(m_usualGap, leastSlowGap / 2) ? std::optional<int>(60s / due) : std::nullopt;
            wait = std::max(due, state.pause) - passed;
            if (wait <= 0us) {
                if (passed < mostSlowGap && state.pause == 0us)
                    state.recentGap += (passed - state.recentGap) / 8;
                // A sleep ends a little late. Counting from the turn itself keeps that from adding up.
                state.lastCall = -wait < due / 16 ? now + wait : now;
                state.pause = 0us;
                return files.write(state);
            }
            TM_CHECK(files.write(state));
        }
        TM_CHECK(m_clock.sleep(wait, stop));
    }
    return fail(Error::cancelled());
}

Result<> Pacer::slowDown(Timestamp sentAt, Micros pause)
{
    TM_TRY(Files files, Files::lock(*this));
    const Timestamp now = m_clock.now();
    State state = files.read(now);
    if (sentAt >= state.slowedAt) {
        const Micros slower = std::max(gap(state, now), state.recentGap) * 3 / 2;
        state.slowGap = std::clamp(slower, leastSlowGap, std::max(mostSlowGap, 4 * m_usualGap));
        state.slowedAt = now;
    }
    state.pause = std::max(state.pause, now - state.lastCall + pause);
    return files.write(state);
}

} // namespace tidemark
