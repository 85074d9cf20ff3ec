#pragma once

#include "core/http/http.h"
#include "core/project/project.h"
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
    /// Habits of real APIs that break what a reader would like to assume.
    struct Quirks {
        enum class Shape { List, BareSingleRow, KeyedById };

        /// Its rows show their times, and a replica that lags serves some of them.
        bool showsTimes = false;
        /// The most rows for one query; 0 for no cap.
        int cap = 0;
        bool refusesDeepPages = false;
        /// A second row has the id of the first.
        bool hasTwin = false;
        bool hidesErrorsIn200 = false;
        bool saysNoContent = false;
        bool cursorWraps = false;
        bool refusesRecentStart = false;
        Shape shape = Shape::List;
        /// How far its stamps are ahead of its Date header.
        Seconds stampOffset{0};
    };
    struct Entry {
        int sortKey = 0;
        int revision = 0;
        std::optional<Instant> modified;
    };

    static constexpr Seconds overlap = 60s;

    SimulatedSource(quint32 seed, SimulatedClock& clock, bool hasQuirks);

    const Habits& habits() const { return m_habits; }
    const Quirks& quirks() const { return m_quirks; }
    /// With the one strategy "rows".
    Project project();
    const std::map<int, Entry>& rows() const { return m_rows; }
    QByteArray textOf(int id, const Entry& entry) const;
    /// The replica may serve the version before each of these revisions, by id.
    void lagBehind(std::map<int, int> revisions) { m_lagsBehind = std::move(revisions); }

    /// While it is troubled, rows change between any two calls, and calls fail or kill the run.
    void setTroubled(bool troubled) { m_troubled = troubled; }
    /// Edits, adds or deletes one row; some are committed late, within the overlap.
    void change();
    bool chance(int percent) { return m_random.bounded(100) < percent; }

    std::unique_ptr<Flight> send(const HttpRequest& request) override;
    Result<HttpReply> answer(const HttpRequest& request);

private:
    /// Where the twin stands among the ids of a list.
    static constexpr int twin = -1;

    Instant now() const { return toInstant(m_clock.now()) + m_habits.clockOffset + m_quirks.stampOffset; }
    void drawQuirks(quint32 seed);
    QByteArray shownText(int id);
    std::vector<int> select(std::optional<qint64> from, std::optional<qint64> to);
    HttpReply list(const HttpRequest& request);
    QByteArray shaped(const std::vector<int>& ids);

    QRandomGenerator m_random;
    SimulatedClock& m_clock;
    Habits m_habits;
    Quirks m_quirks;
    std::map<int, Entry> m_rows;
    std::map<int, Entry> m_previous;
    std::map<int, int> m_lagsBehind;
    Entry m_twin;
    int m_lastId = 0;
    int m_busyPercent;
    int m_faultPercent;
    bool m_troubled = true;
};

} // namespace tidemark::test
