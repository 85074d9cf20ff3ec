#include "core/hub/project_store.h"
#include "core/hub/record_store.h"
#include "core/sync/runner.h"
#include "tests/scenarios/simulated_source.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

using namespace tidemark;
using namespace tidemark::test;

namespace {

/// One random history of edits, runs, faults and kills, through the real engine into a real hub.
class History {
public:
    History(quint32 seed, const ReadLimits& limits) : m_source(seed, m_clock), m_limits(limits)
    {
        m_database->execute("PRAGMA synchronous = OFF"); // A kill here takes no disk cache with it.
        must(m_database->write([&] { return ProjectStore(*m_database).merge(m_source.project()); }));
        m_job = must(m_database->read([&] { return ProjectStore(*m_database).job("rows"); }));
    }

    /// Empty where the promises held, and else the one that was broken.
    QString play()
    {
        for (int step = 0; step < 7; ++step) {
            run(!m_hasWatermark       ? RunKind::Init
                : m_source.chance(70) ? RunKind::Pull
                : m_source.chance(50) ? RunKind::Compensate
                                      : RunKind::Validate);
            for (int burst = m_source.chance(30) ? 30 : 3; burst > 0; --burst) {
                m_clock.advance(m_source.chance(10) ? 200s : 300ms);
                m_source.change();
            }
        }
        m_source.setTroubled(false);
        m_clock.advance(2s);
        if (!m_hasWatermark)
            run(RunKind::Init);
        const bool pulled = m_hasWatermark && run(RunKind::Pull);
        m_wasVouchedFor = pulled && !m_doubted;
        if (const QString lost = lostRow(); m_wasVouchedFor && !lost.isEmpty())
            return "every run said complete, yet " + lost;

        // Honesty is not enough: once a source that can be proved holds still, the read has to succeed.
        const SimulatedSource::Habits& habits = m_source.habits();
        if (habits.ignoresPageNumber || (!habits.givesTotal && m_job.source.paging.isNumbered()))
            return {};
        m_doubted = false;
        if (!run(RunKind::Validate) || m_doubted)
            return "a quiet source could not be read whole";
        return liveRecords().size() == m_source.rows().size() ? lostRow() : "a deleted row is still live";
    }

    bool wasVouchedFor() const { return m_wasVouchedFor; }

private:
    /// Whether it ended well.
    bool run(RunKind kind)
    {
        try {
            const Run run = must(
                performRun(m_job, {kind}, {*m_database, {m_source, m_clock, {}, m_folder.path(), {}}, {}, m_limits}));
            const bool done = run.state == Run::State::Done;
            m_hasWatermark |= done && kind == RunKind::Init;
            m_doubted |= done && run.verdict != Verdict::Complete;
            return done;
        } catch (const Killed&) {
            return false;
        }
    }

    std::map<int, QByteArray> liveRecords()
    {
        return must(m_database->read([&] {
            std::map<int, QByteArray> live;
            for (const qint64 id : RecordStore(*m_database, m_job.strategy.id).ids({RecordFilter::State::Live})) {
                const Record record = *loadRecord(*m_database, id);
                live[record.sourceId.toInt()] = record.current.payload;
            }
            return live;
        }));
    }

    QString lostRow()
    {
        std::map<int, QByteArray> hub = liveRecords();
        for (const auto& [id, entry] : m_source.rows()) {
            if (hub[id] != SimulatedSource::textOf(id, entry))
                return "the hub has \"" + hub[id] + "\" for " + SimulatedSource::textOf(id, entry);
        }
        return {};
    }

    QTemporaryDir m_folder;
    std::unique_ptr<Database> m_database = must(Database::open(m_folder.filePath("hub.sqlite")));
    SimulatedClock m_clock;
    SimulatedSource m_source;
    ReadLimits m_limits;
    Job m_job;
    bool m_hasWatermark = false;
    bool m_doubted = false;
    bool m_wasVouchedFor = false;
};

ReadLimits limitsFor(quint32 seed)
{
    return {.sliceRows = seed % 3 == 0 ? 50 : ReadLimits().sliceRows};
}

} // namespace

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    /// TIDEMARK_HISTORIES plays more of them; thousands also need a longer QTEST_FUNCTION_TIMEOUT.
    void theHubEqualsTheSourceOrARunSaidOtherwise()
    {
        const int histories = std::max(300, qEnvironmentVariableIntValue("TIDEMARK_HISTORIES"));
        int vouchedFor = 0;
        QStringList broken;
        for (int seed = 1; seed <= histories; ++seed) {
            History history(seed, limitsFor(seed));
            if (const QString promise = history.play(); !promise.isEmpty())
                broken.append("seed " + QString::number(seed) + ": " + promise);
            vouchedFor += history.wasVouchedFor();
        }
        qInfo("%d of %d histories had no run in doubt", vouchedFor, histories);
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(u'\n')));
        // Saying "unproven" every time would keep the promise too.
        QVERIFY(vouchedFor > histories / 2);
    }

    void aDatedRowIsNotTakenForTheLastUndatedOne_data()
    {
        QTest::addColumn<quint32>("seed");
        QTest::newRow("skipped among the recent edits") << 4660U;
        QTest::newRow("committed late") << 9148U;
    }

    void aDatedRowIsNotTakenForTheLastUndatedOne()
    {
        QFETCH(quint32, seed);
        QCOMPARE(History(seed, limitsFor(seed)).play(), "");
    }

    void itFailsWithTheRereadTakenOut()
    {
        int broken = 0;
        for (int seed = 1; seed <= 100; ++seed)
            broken += !History(seed, {.shortSlices = 0}).play().isEmpty();
        qInfo("%d of 100 histories fail", broken);
        QVERIFY(broken >= 10);
    }
};

TIDEMARK_TEST(SimulationTest);
#include "simulation_test.moc"
