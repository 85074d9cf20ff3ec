#pragma once

#include "core/http/http.h"
#include "core/model/project.h"
#include "tests/support/fake_clock.h"

#include <QRandomGenerator>

#include <map>

namespace tidemark::test {

/// Thrown through a run, so that it stores nothing more, as after kill -9.
struct Killed {};

/// Every sleep takes a second, so that the jitter of a back-off cannot change a seed's history.
class SimulatedClock final : public FakeClock {
public:
    Result<> sleep(Micros /*duration*/, std::stop_token stop) override { return FakeClock::sleep(1s, stop); }
};

/// A list API whose habits, rows, edits and faults all come from one seed.
class SimulatedSource final : public Transport {
public:
    struct Habits {
        Paging::Style style;
        Source::Bounds bounds;
        bool givesTotal;
        bool startInclusive;
        bool endInclusive;
        bool shufflesTies;
        bool repeatsLastPage;
        bool ignoresPageNumber;
        bool ignoresWindow;
        int pageCap;
        Seconds clockOffset;
    };
    struct Entry {
        int sortKey = 0;
        int revision = 0;
        std::optional<Instant> modified;
    };

    static constexpr Seconds overlap = 60s;

    SimulatedSource(quint32 seed, SimulatedClock& clock);

    const Habits& habits() const { return m_habits; }
    /// With the one strategy "rows".
    Project project();
    const std::map<int, Entry>& rows() const { return m_rows; }
    static QByteArray textOf(int id, const Entry& entry);

    /// While it is troubled, rows change between any two calls, and calls fail or kill the run.
    void setTroubled(bool troubled) { m_troubled = troubled; }
    /// Edits, adds or deletes one row; some are committed late, within the overlap.
    void change();
    bool chance(int percent) { return m_random.bounded(100) < percent; }

    std::unique_ptr<Flight> send(const HttpRequest& request) override;
    Result<HttpReply> answer(const HttpRequest& request);

private:
    Instant now() const { return toInstant(m_clock.now()) + m_habits.clockOffset; }
    std::vector<int> select(std::optional<qint64> from, std::optional<qint64> to);
    QByteArray list(const HttpRequest& request);

    QRandomGenerator m_random;
    SimulatedClock& m_clock;
    Habits m_habits;
    std::map<int, Entry> m_rows;
    int m_lastId = 0;
    int m_busyPercent;
    int m_faultPercent;
    bool m_troubled = true;
};

} // namespace tidemark::test
