#include "core/base/json_parser.h"
#include "core/hub/project/project_store.h"
#include "core/sync/runner.h"
#include "tests/scenarios/simulated_source.h"
#include "tests/support/test.h"

#include <QScopeGuard>
#include <QTemporaryDir>

using namespace tidemark;
using namespace tidemark::test;

namespace {

/// One random history of edits, runs, faults and kills, through the real engine into a real hub.
class History {
public:
    History(quint32 seed, const ReadLimits& limits, bool hasQuirks)
        : m_source(seed, m_clock, hasQuirks), m_limits(limits)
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
        if (m_source.quirks().hasTwin)
            return run(RunKind::Validate) && !m_doubted ? "an id stands for two rows, and a validation said complete"
                                                        : "";
        if (!m_harm.isEmpty())
            return m_harm;
        m_wasVouchedFor = pulled && !m_doubted;
        if (const QString lost = lostRow(); m_wasVouchedFor && !lost.isEmpty())
            return "every run said complete, yet " + lost;

        // Honesty is not enough: once a source that can be proved holds still, the read has to succeed.
        const SimulatedSource::Habits& habits = m_source.habits();
        if (habits.ignoresPageNumber || (!habits.givesTotal && m_job.source.paging.isNumbered()))
            return {};
        m_doubted = false;
        if (m_source.quirks().cap > 0) // It may hide undated rows, or have more than that in one second.
            return run(RunKind::Validate) && m_harm.isEmpty() ? lostRow() : m_harm;
        const bool validated = run(RunKind::Validate);
        if (validated && m_metRoundCount) // No client can tell that from a cap.
            return m_harm;
        if (!validated || m_doubted)
            return "a quiet source could not be read whole";
        return liveRecords().size() == m_source.rows().size() ? lostRow() : "a deleted row is still live";
    }

    bool wasVouchedFor() const { return m_wasVouchedFor; }

private:
    /// Whether it ended well.
    bool run(RunKind kind)
    {
        const std::map<int, int> before = storedRevisions();
        m_source.lagBehind(kind == RunKind::Validate ? std::map<int, int>() : before);
        const auto checkHarm = qScopeGuard([&] { noteHarm(before); });
        try {
            const Run run = must(
                performRun(m_job, {kind}, {*m_database, {m_source, m_clock, {}, m_folder.path(), {}}, {}, m_limits}));
            const bool done = run.state == Run::State::Done;
            m_metRoundCount = run.doubt.text().contains(u"exactly 100 rows");
            m_hasWatermark |= done && kind == RunKind::Init;
            m_doubted |= done && (run.verdict != Verdict::Complete || run.needsPerson());
            return done;
        } catch (const Killed&) {
            return false;
        }
    }

    std::map<int, QByteArray> liveRecords()
    {
        return must(m_database->read([&] {
            std::map<int, QByteArray> live;
            for (Rows row = m_database->query("SELECT source_id, payload FROM record r JOIN version v ON v.id = "
                                              "version_id WHERE NOT r.deleted");
                 row.next();) {
                const int id = row.text().toInt();
                live[id] = row.bytes();
            }
            return live;
        }));
    }

    std::map<int, int> storedRevisions()
    {
        std::map<int, int> revisions;
        for (const auto& [id, payload] : liveRecords())
            revisions[id] = parseStoredJson(payload)["revision"].text().toInt();
        return revisions;
    }

    /// What no run may do, whatever its verdict.
    void noteHarm(const std::map<int, int>& before)
    {
        const std::map<int, int> after = storedRevisions();
        for (const auto& [id, revision] : before) {
            if (!after.contains(id) && m_source.rows().contains(id) && !mayBeBeyondCap(m_source.rows().at(id)))
                m_harm = "the live row " + QString::number(id) + " was marked deleted";
            else if (after.contains(id) && after.at(id) < revision)
                m_harm = "the row " + QString::number(id) + " went back to an older version";
        }
    }

    /// A cap that only the undated rows reach cannot be tested, and those here are too small to look like one.
    bool mayBeBeyondCap(const SimulatedSource::Entry& entry) const
    {
        return m_source.quirks().cap > 0 && (!entry.modified || entry.modified > m_clock.now() + 24h);
    }

    QString lostRow()
    {
        std::map<int, QByteArray> hub = liveRecords();
        for (const auto& [id, entry] : m_source.rows()) {
            if (!mayBeBeyondCap(entry) && hub[id] != m_source.textOf(id, entry))
                return "the hub has \"" + hub[id] + "\" for " + m_source.textOf(id, entry);
        }
        return {};
    }

    QTemporaryDir m_folder;
    std::unique_ptr<Database> m_database = must(Database::open(m_folder.filePath("hub.sqlite")));
    SimulatedClock m_clock;
    SimulatedSource m_source;
    ReadLimits m_limits;
    Job m_job;
    QString m_harm;
    bool m_hasWatermark = false;
    bool m_metRoundCount = false;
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
    /// TIDEMARK_HISTORIES plays more of them, from TIDEMARK_FIRST_SEED; thousands also need a longer
    /// QTEST_FUNCTION_TIMEOUT.
    void theHubEqualsTheSourceOrARunSaidOtherwise()
    {
        const int histories = std::max(300, qEnvironmentVariableIntValue("TIDEMARK_HISTORIES"));
        int vouchedFor = 0;
        QStringList broken;
        const int first = std::max(1, qEnvironmentVariableIntValue("TIDEMARK_FIRST_SEED"));
        for (int seed = first; seed < first + histories; ++seed) {
            History history(seed, limitsFor(seed), seed % 4 != 3);
            if (const QString promise = history.play(); !promise.isEmpty())
                broken.append("seed " + QString::number(seed) + ": " + promise);
            vouchedFor += history.wasVouchedFor();
        }
        qInfo("%d of %d histories had no run in doubt", vouchedFor, histories);
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(u'\n')));
        // Saying "unproven" every time would keep the promise too. About half have no doubt.
        QVERIFY(vouchedFor > histories * 2 / 5);
    }

    void aRareHistoryHolds_data()
    {
        QTest::addColumn<quint32>("seed");
        QTest::addColumn<bool>("hasQuirks");
        QTest::newRow("skipped among the recent edits") << 4660U << false;
        QTest::newRow("committed late") << 9148U << false;
        QTest::newRow("an add and a delete in a window with no end") << 8295U << false;
        QTest::newRow("an add and a delete between two counts") << 6359U << false;
        QTest::newRow("a cap that a resumed init must know") << 11072U << true;
        QTest::newRow("a cap that the newest rows reach first") << 11578U << true;
        QTest::newRow("a cap that a cursor passes as rows leave") << 11682U << true;
        QTest::newRow("a count that falls below the cap while it is tested") << 8785U << true;
    }

    void aRareHistoryHolds()
    {
        QFETCH(quint32, seed);
        QFETCH(bool, hasQuirks);
        QCOMPARE(History(seed, limitsFor(seed), hasQuirks).play(), "");
    }

    void itFailsWithTheRereadTakenOut()
    {
        int broken = 0;
        for (int seed = 1; seed <= 100; ++seed)
            broken += !History(seed, {.shortSlices = 0}, false).play().isEmpty();
        qInfo("%d of 100 histories fail", broken);
        QVERIFY(broken >= 10);
    }
};

TIDEMARK_TEST(SimulationTest);
#include "simulation_test.moc"
