#include "core/alerts/robots.h"
#include "core/alerts/rules.h"
#include "core/demo/sandbox/cloud/cloud.h"
#include "core/service/activity_service.h"
#include "core/service/project_service.h"
#include "core/service/schedule_service.h"
#include "core/service/strategy_service.h"
#include "tests/scenarios/timed_rig.h"
#include "tests/support/mailbox.h"

using namespace tidemark;
using namespace tidemark::test;
using sandbox::Fault;
using Type = AlertChannel::Type;

namespace {

const QString customers = "crm-customer";
constexpr auto quarterHourly = R"({"schedules": [{"action": "pull", "cron": "*/15 * * * *"}]})";

void tickThrough(TimedRig& rig, int fromMinute, int toMinute, int step = 15)
{
    for (int minute = fromMinute; minute <= toMinute; minute += step)
        rig.tickAt("Mon " + QTime(minute / 60, minute % 60).toString(u"HH:mm"));
}

Robot::Letter letterFor(Type type, const char* key, Timestamp now, const std::vector<AlertEvent>& events)
{
    const Robot robot{
        {{.type = type, .isSigned = key != nullptr}, Secret("https://robot.invalid/send?access_token=t"), Secret(key)}};
    return must(robot.compose("acme", events, now));
}

} // namespace

class AlertsTest : public QObject {
    Q_OBJECT

private slots:
    void aSilentSourceIsToldFromAQuietOne_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("evidence");
        QTest::newRow("nothing") << ""
                                 << "";
        QTest::newRow("a deletion, which is for validation") << "delete"
                                                             << "";
        QTest::newRow("a backdated edit") << "edit"
                                          << "differ from the hub";
        QTest::newRow("an undated row") << "add"
                                        << "no pull will read";
        QTest::newRow("everything gone") << "empty"
                                         << "returns no rows, but the hub has";
    }

    void aSilentSourceIsToldFromAQuietOne()
    {
        QFETCH(const QString, change);
        QFETCH(const QString, evidence);
        TimedRig rig;
        rig.changeStrategy(customers, R"({"daily_count": false})");
        rig.schedule(customers, quarterHourly);
        const std::vector<sandbox::Row> rows = rig.crm().rows();
        if (change == u"edit")
            rig.crm().edit(rows.front().id, Json::object({{"customerName", "改名"}}), 100 * 24h);
        if (change == u"add")
            rig.crm().add(1, std::nullopt);
        for (std::size_t i = 0; i < (change == u"empty" ? rows.size() : change == u"delete"); ++i)
            rig.crm().remove(rows[i].id);
        tickThrough(rig, 15, 90);
        QVERIFY(rig.status(customers).activity.check);
        QCOMPARE(rig.events(), evidence.isEmpty() ? QStringList() : QStringList{"Mon 00:30 fired silence"});
        if (!evidence.isEmpty())
            TM_CONTAINS(rig.openAlert().text.text(), evidence);
    }

    void waitingOnesTurnIsNoSilence()
    {
        TimedRig rig;
        rig.schedule("currency", quarterHourly);
        rig.changeStrategy(customers, R"({"depends_on": ["currency"], "alerts": {"silence_minutes": 10}})");
        rig.schedule(customers, quarterHourly);
        for (int minute = 15; minute <= 120; minute += 15) {
            rig.crm().add(1);
            tickThrough(rig, minute, minute);
        }
        QVERIFY(rig.status(customers).activity.check);
        QCOMPARE(rig.events().filter("silence"), QStringList());
    }

    void failingPullsRaiseFailureSilenceAndLag()
    {
        TimedRig rig;
        rig.schedule(customers, quarterHourly);
        rig.sandbox().setFault(Fault::Outage, true);
        tickThrough(rig, 15, 75);
        rig.sandbox().setFault(Fault::Outage, false);
        rig.crm().add(1);
        tickThrough(rig, 90, 90);
        QCOMPARE(rig.events(),
                 (QStringList{"Mon 00:15 fired failed", "Mon 00:30 fired silence", "Mon 01:00 fired lag",
                              "Mon 01:30 resolved failed", "Mon 01:30 resolved silence", "Mon 01:30 resolved lag"}));
    }

    void failedRowsDoNotCountAsWritten()
    {
        TimedRig rig;
        rig.sandbox().setFault(Fault::TargetDown, true);
        rig.changeStrategy(customers, R"({"deliver_after_pull": true, "alerts": {"failed": false}})");
        rig.schedule(customers, quarterHourly);
        tickThrough(rig, 15, 45);
        QCOMPARE(rig.openAlert().rule, AlertRule::Undelivered);
    }

    void whatAGuardHoldsRaisesAnAlert_data()
    {
        QTest::addColumn<QByteArray>("edit");
        QTest::addColumn<QString>("words");
        QTest::newRow("a field") << QByteArray(R"({"fields": {"fax": "{{fax}}"}})") << "No record has";
        QTest::newRow("a source") << QByteArray(R"({"source": {"headers": {"X-Org": "2"}}})") << "x-org: 2";
    }

    void whatAGuardHoldsRaisesAnAlert()
    {
        QFETCH(QByteArray, edit);
        QFETCH(QString, words);
        TimedRig rig;
        rig.schedule(customers, quarterHourly);
        rig.changeStrategy(customers, edit);
        rig.tickAt("Mon 00:15");
        TM_CONTAINS(rig.openAlert().toJson().plainText(), words);
    }

    void rowsThatNeedAPersonRaiseTheirRules()
    {
        TimedRig rig;
        rig.schedule(
            customers,
            R"({"deliver_after_pull": true, "schedules": [{"action": "pull", "cron": "15 * * * *"}, )"
            R"({"action": "reconcile", "cron": "20 * * * *"}, {"action": "validate", "cron": "25 * * * *"}]})");
        rig.sandbox().setFault(Fault::NewCustomerType, true);
        rig.sandbox().cloud().refuse([](const QString&, const Json&) { return "no"; });
        rig.tickAt("Mon 00:15");
        for (const sandbox::Row& row : rig.crm().rows()) {
            if (rig.crm().size() > 1)
                rig.crm().remove(row.id);
        }
        tickThrough(rig, 20, 25, 5);
        QCOMPARE(rig.events(), (QStringList{"Mon 00:15 fired held", "Mon 00:15 fired refused", "Mon 00:20 fired drift",
                                            "Mon 00:25 fired brake"}));
        must(await(rig.workspace().schedules().setEnabled(customers, false)));
        rig.tickAt("Mon 00:30");
        QVERIFY(must(await(rig.workspace().alerts().list(0))).empty());
    }

    void unprovenReadsAlertOnlyOnRequest()
    {
        TimedRig rig;
        rig.schedule(customers, quarterHourly);
        WorkspaceStatus overall = must(await(rig.workspace().strategies().overall()));
        StrategyStatus status = *overall.find(customers);
        status.lastRead->verdict = Verdict::Unproven;
        QVERIFY(applyRules(status, overall, {}).holding.empty());
        status.strategy.alerts.switched = {AlertRule::Unproven};
        QVERIFY(applyRules(status, overall, {}).holding.contains(AlertRule::Unproven));
    }

    void throttlingAlertsOnlyWhenItLasts()
    {
        TimedRig rig;
        rig.schedule(customers, quarterHourly);
        rig.sandbox().intercept([calls = std::make_shared<std::atomic<int>>()](const sandbox::Request&) {
            return ++*calls % 2 == 1 ? std::optional(sandbox::Reply{429}) : std::nullopt;
        });
        tickThrough(rig, 15, 75);
        rig.sandbox().intercept({});
        tickThrough(rig, 90, 120);
        QCOMPARE(rig.events(), (QStringList{"Mon 01:15 fired throttling", "Mon 02:00 resolved throttling"}));
        const CallActivity calls = must(await(rig.workspace().activity().calls("crm", Period::Length::Day)));
        QCOMPARE(std::ranges::count_if(calls.steps, [](const CallLoad& step) { return step.throttled > 0; }), 5);
    }

    void aSnoozeOutlastsItsAlertAndEndsInAReminder()
    {
        TimedRig rig;
        rig.changeStrategy(customers, R"({"alerts": {"silence": false, "lag": false}})");
        rig.schedule(customers, quarterHourly);
        const auto tickWithOutage = [&](int minute, bool isOut) {
            rig.sandbox().setFault(Fault::Outage, isOut);
            tickThrough(rig, minute, minute);
        };
        tickWithOutage(15, true);
        must(await(rig.workspace().alerts().snooze(rig.openAlert().id, 20min)));
        rig.restart();
        tickWithOutage(30, true);
        tickWithOutage(45, true);
        must(await(rig.workspace().alerts().snooze(rig.openAlert().id, 40min)));
        tickWithOutage(60, false);
        tickWithOutage(75, true);
        tickWithOutage(90, true);
        QCOMPARE(rig.events(), (QStringList{"Mon 00:15 fired failed", "Mon 00:45 reminder failed",
                                            "Mon 01:00 resolved failed", "Mon 01:30 fired failed"}));
    }

    void aFailedNotificationIsRetriedAndShownWithoutItsSecret()
    {
        TimedRig rig;
        Mailbox robot;
        robot.answerWith(
            Json::object({{"errcode", 45009}, {"errmsg", QString("too fast for ") + Mailbox::token}}).toUtf8());
        must(await(rig.scheduling().alerts().saveChannel({.name = "ops", .type = Type::WeCom}, Secret(robot.url()))));
        rig.schedule(customers, quarterHourly);
        rig.sandbox().setFault(Fault::Outage, true);
        tickThrough(rig, 15, 19, 1);
        QCOMPARE(robot.take().size(), 3U); // At once, after a minute, and after two more.
        const Notification waiting = must(await(rig.workspace().alerts().notifications(9))).at(0);
        TM_CONTAINS(waiting.problem.text(), "45009");
        QVERIFY(!waiting.toJson().toUtf8().contains(Mailbox::token));

        robot.answerWith(R"({"errcode": 0})");
        tickThrough(rig, 20, 25, 1);
        const std::vector<sandbox::Request> calls = robot.take();
        QCOMPARE(calls.size(), 1U);
        TM_CONTAINS(parseStoredJson(calls[0].body)["text"]["content"].text(), "Failed run: \"crm-customer\" in demo");
        QCOMPARE(must(await(rig.workspace().alerts().notifications(9))).at(0).state, Notification::State::Sent);
        QVERIFY(!must(await(rig.workspace().project().exportText())).contains(Mailbox::token));
    }

    void aWebhookGetsEachEventAndAHeartbeatEachMinute()
    {
        TimedRig rig;
        Mailbox hook;
        Mailbox monitor;
        must(await(rig.scheduling().alerts().saveChannel({.name = "hook"}, Secret(hook.url()))));
        must(await(rig.scheduling().alerts().saveChannel({.name = "monitor", .type = Type::Heartbeat},
                                                         Secret(monitor.url()))));
        rig.schedule(customers, quarterHourly);
        rig.sandbox().setFault(Fault::Outage, true);
        tickThrough(rig, 14, 15, 1);
        rig.tickAt("Mon 00:15:30");
        QCOMPARE(monitor.take().size(), 3U);
        const Json event = parseStoredJson(hook.take().at(0).body);
        QCOMPARE((QStringList{event["workspace"].text(), event["strategy"].text(), event["rule"].text(),
                              event["event"].text()}),
                 (QStringList{"demo", customers, "failed", "fired"}));
        hook.answerWith("gone", 404);
        TM_CONTAINS(refusal(await(rig.scheduling().alerts().sendTest("hook"))).text(), "HTTP 404");
        TM_CONTAINS(
            refusal(await(rig.scheduling().alerts().saveChannel({.name = "plain"}, Secret("http://robot.invalid/x"))))
                .text(),
            "uses http://");
    }

    void robotsAreSignedAsTheirMakersSay()
    {
        const std::vector<AlertEvent> test{AlertEvent::test({})};
        const QUrl dingTalk =
            letterFor(Type::DingTalk, "SECtest", fromEpochMillis(1'700'000'000'000), test).request.url();
        QCOMPARE(dingTalk.query(QUrl::FullyEncoded),
                 "access_token=t&timestamp=1700000000000&sign=aZLLrriXgn05YbwaGR7knYsLeJADjr9NwLaNNKpxh4g%3D");
        const Json feishu = parseStoredJson(letterFor(Type::Feishu, "demo", fromEpochSeconds(100), test).request.body);
        QCOMPARE(feishu["sign"].text(), "jquNHnVOwmDRfw+vqTIrY5dooJAgi5EcRtLsQE4wfXg=");
        TM_CONTAINS(feishu["content"]["text"].text(), "Test message from acme");
    }

    void aChatMessageKeepsToItsLimitAndHoldsNoMarkup()
    {
        const auto eventOf = [](const QString& text) {
            return AlertEvent{.strategy = "<at user_id=all>", .text = Message::verbatim(text)};
        };
        const Robot::Letter many = letterFor(Type::WeCom, nullptr, {}, std::vector(10, eventOf(QString(200, u'错'))));
        QCOMPARE(many.events, 3U);
        const Robot::Letter one = letterFor(Type::WeCom, nullptr, {}, {eventOf(QString("😀").repeated(900))});
        const QString text = parseStoredJson(one.request.body)["text"]["content"].text();
        QVERIFY(text.toUtf8().size() <= 2048 && text.isValidUtf16() && !text.contains(u'<'));
    }
};

TIDEMARK_TEST(AlertsTest);
#include "alerts_test.moc"
