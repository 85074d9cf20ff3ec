#include "core/hub/alerts/alert_store.h"
#include "core/scheduling/scheduler.h"
#include "core/service/activity_service.h"
#include "core/service/reconcile_service.h"
#include "core/service/record_service.h"
#include "core/service/run_service.h"
#include "core/service/storage_service.h"
#include "tests/support/fake_clock.h"
#include "tests/support/rig.h"

using namespace tidemark;
using namespace tidemark::test;
using Part = Retention::Part;
using std::chrono::days;

class RetentionTest : public QObject {
    Q_OBJECT

    StorageService& storage() { return m_rig->workspace().storage(); }
    qint64 count(const std::string& rows)
    {
        const auto hub = must(Database::open(m_rig->workspace().hubPath()));
        return must(hub->read([&] { return hub->integer("SELECT count(*) FROM " + rows); }));
    }

    void edit(const QString& id, const char* field, const QString& value)
    {
        m_rig->crm().edit(id, Json::object({{field, value}}));
        m_rig->pull(m_name);
        m_rig->deliver(m_name);
    }

    RecordHistory storyOf(const QString& id) { return must(await(m_rig->workspace().records().story(m_name, id))); }

    const QString m_name = "crm-customer";
    FakeClock m_clock;
    std::unique_ptr<Rig> m_rig;

private slots:
    void init()
    {
        sandbox::Options options = deliveringLedger(100);
        options.clock = &m_clock;
        m_rig = std::make_unique<Rig>(options);
        m_rig->init(m_name);
        m_rig->deliver(m_name);
    }

    void pruningRemovesWhatItForetoldAndNothingLiveOrOwed()
    {
        const QString settled = m_rig->crm().rows().at(0).id;
        const QString held = m_rig->crm().rows().at(1).id;
        const QString recent = m_rig->crm().rows().at(2).id;
        edit(settled, "customerName", "second");
        edit(settled, "customerName", "third");
        edit(held, "customerType", "unheard of");
        for (int i = 0; i < 3; ++i)
            m_rig->pull(m_name);
        m_clock.advance(days(20));
        edit(recent, "customerName", "yesterday's");
        const auto charted = [&] {
            const RowActivity month = must(await(m_rig->workspace().activity().rows({}, Period::Length::Month)));
            return Json::arrayOf(month.steps, &Throughput::pulled).toUtf8();
        };
        const QByteArray chartBefore = charted();
        const qint64 runsBefore = count("run");

        const Retention tenDays{{10, 10, 10}};
        const Storage foretold = must(await(storage().measure(tenDays)));
        QCOMPARE(count("run"), runsBefore);
        must(await(storage().setRetention(tenDays)));
        const Storage pruned = must(await(storage().prune(true)));
        QCOMPARE(pruned.surplusRows(), foretold.surplusRows());
        QCOMPARE(pruned.surplus.at(static_cast<int>(Part::Versions)).rows, 2);
        QCOMPARE(pruned.freeBytes, 0);
        QCOMPARE(must(await(storage().measure(tenDays))).surplusRows(), 0);

        QCOMPARE(storyOf(settled).versions.size(), 1U);
        QCOMPARE(storyOf(settled).branches.at(0).attempts.size(), 1U);
        QCOMPARE(storyOf(held).versions.size(), 2U);
        QCOMPARE(storyOf(recent).versions.size(), 2U);
        QCOMPARE(count("run"), runsBefore - 2); // Of the three empty pulls of one day, the last stays.
        QCOMPARE(charted(), chartBefore);
        QCOMPARE(m_rig->differences(m_name, m_rig->crm()), "");
        QCOMPARE(m_rig->status(m_name).outbox.held, 1);
        QCOMPARE(m_rig->deliver(m_name).delivery.sent, 0);
        m_rig->crm().edit(settled, Json::object({{"customerName", "fourth"}}));
        TM_VERDICT(m_rig->pull(m_name), Complete);
        QCOMPARE(m_rig->deliver(m_name).delivery.sent, 1);
    }

    void aRowThatWasSetAsideStaysUntilAFullReadHasLookedAgain()
    {
        m_rig->crm().edit(m_rig->crm().rows().at(0).id, Json::object({{"customerId", ""}}));
        QCOMPARE(m_rig->pull(m_name).counts.failed, 1);
        m_clock.advance(days(100));
        must(await(storage().prune(false)));
        QCOMPARE(count("set_aside"), 0);
        QCOMPARE(count("lacking_row"), 1);
        const Run validation = m_rig->run(m_name, {RunKind::Validate});
        QCOMPARE(count("lacking_row WHERE run_id < " + std::to_string(validation.batch)), 0);
    }

    void oldComparisonsAndAlertsGoButNotTheLastOfEach()
    {
        ReconcileService& comparisons = m_rig->workspace().reconciliation();
        m_rig->crm().edit(m_rig->crm().rows().at(0).id, Json::object({{"customerName", "not pulled"}}), 1h);
        const qint64 older = must(await(comparisons.compare(m_name, {{Side::Source}}))).batch;
        const qint64 newest = must(await(comparisons.compare(m_name, {{Side::Source}}))).batch;
        const auto hub = must(Database::open(m_rig->workspace().hubPath()));
        const Instant now = toInstant(m_clock.now());
        const qint64 strategy = m_rig->status(m_name).strategy.id;
        must(hub->write([&] {
            for (int times = 0; times < 3; ++times) {
                Alert alert{.strategyId = strategy, .text = Message::verbatim("quiet"), .fired = now, .resolved = now};
                AlertStore(*hub).save(alert);
            }
        }));

        m_clock.advance(days(89));
        must(await(storage().prune(false)));
        QCOMPARE(must(await(comparisons.load(older))).count(Match::Changed), 1);
        QCOMPARE(count("alert"), 3);
        m_clock.advance(days(2));
        must(await(storage().prune(false)));
        TM_CONTAINS(refusal(await(comparisons.load(older))).text(), "pruned");
        QCOMPARE(must(await(comparisons.load(newest))).count(Match::Changed), 1);
        QCOMPARE(count("compared_row"), m_rig->crm().size());
        QCOMPARE(count("alert"), 1);
        QCOMPARE(count("run WHERE checks_source"), 2);
    }

    void theSchedulerPrunesDailyButNotOnItsFirstDay()
    {
        m_clock.advance(days(40));
        must(m_rig->workspace().scheduler().runWhatIsDue());
        QVERIFY(count("request") > 0);
        m_clock.advance(days(1));
        must(m_rig->workspace().scheduler().runWhatIsDue());
        QCOMPARE(count("request"), 0);
        QVERIFY(count("slice") > 0);
    }
};

TIDEMARK_TEST(RetentionTest);
#include "retention_test.moc"
