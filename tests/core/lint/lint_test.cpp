#include "core/base/json_parser.h"
#include "core/connectors/galaxy/galaxy_connector.h"
#include "core/connectors/rest/rest_connector.h"
#include "core/connectors/yxc/yxc_connector.h"
#include "core/lint/lint.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

using namespace tidemark;
using namespace tidemark::test;

namespace {

Connection yxc()
{
    return {.name = "erp", .type = &yxcConnector().type()};
}

Connection galaxy()
{
    return {.name = "erp", .type = &galaxyConnector().type()};
}

Connection rest()
{
    return {.name = "erp", .type = &restConnector().type(), .callsPerMinute = 60};
}

/// `members` are written with single quotes.
Json jsonOf(QString members)
{
    return parseStoredJson(QString(u'{' + members.replace(u'\'', u'"') + u'}').toUtf8());
}

Strategy strategyOf(const QString& members, Problems& problems)
{
    const Json json = jsonOf("'name': 'one', 'connection': 'erp', " + members);
    ObjectReader reader(json, {}, problems);
    return Strategy::read(reader);
}

Strategy strategyOf(const QString& members)
{
    Problems problems;
    Strategy strategy = strategyOf(members, problems);
    must(refuseAny(problems));
    return strategy;
}

template <typename Item>
QString placesOf(const std::vector<Item>& items)
{
    QStringList places;
    for (const Item& item : items)
        places.append(item.place);
    return places.join(u' ');
}

Strategy unwindowed(const QString& schedules)
{
    return strategyOf("'source': {'path': '/a', 'id': 'id', 'paging': {'page_param': 'p', 'size_param': 's', "
                      "'size': 100}}, 'schedules': [" +
                      schedules + "]");
}

} // namespace

class LintTest : public QObject {
    Q_OBJECT

private slots:
    void schedulesAndKeptKeysSurviveExport()
    {
        const QString members = "'preset': 'customer', 'overlap_seconds': 300, 'sequence': 0, 'schedules': [{'action': "
                                "'compensate', 'cron': '23 2 * * *', 'time_zone': 'Europe/Berlin', 'hours': 72}], "
                                "'condition': [[1]], 'unconverted': {'a': 1.10}";
        QVERIFY(strategyOf(members).toJson() == jsonOf("'name': 'one', 'connection': 'erp', " + members));
    }

    void aWrongScheduleIsRefusedWhetherReadOrBuilt()
    {
        Problems problems;
        const Strategy strategy = strategyOf("'preset': 'customer', 'schedules': [{'action': 'pull', 'cron': "
                                             "'0 0 30 2 *', 'time_zone': 'Shanghai', 'hours': 3}]",
                                             problems);
        QCOMPARE(placesOf(problems), "schedules[0].cron schedules[0].time_zone schedules[0].hours");
        TM_CONTAINS(refusal(Job::of(strategy, yxc())).text(), "never runs");
    }

    void presetsWithTheUsualSchedulesHaveNone()
    {
        for (const Connection& connection : {yxc(), galaxy()}) {
            Strategy strategy{.preset = "material"};
            for (const SchedulePreset& preset : schedulePresets())
                strategy.schedules.push_back(preset.schedule);
            must(Job::of(strategy, connection));
            QCOMPARE(placesOf(lintStrategy(strategy, connection, {1'000'000})), "");
        }
    }

    void aFixReturnsToThePreset_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* name, const char* source, const char* place) {
            QTest::newRow(name) << source << place;
        };
        row("seconds", "'params': {'modify_start_time': '{{LAST_SYNC_TIME}}'}", "source.params.modify_start_time");
        row("a date", "'params': {'modify_end_time': '{{CURRENT_TIME|datetime}}'}", "source.params.modify_end_time");
        row("ten rows", "'paging': {'size': 10}", "source.paging.size");
        row("above the cap", "'paging': {'size': 101}", "source.paging.size");
        row("no size sent", "'paging': {'size_param': null}", "source.paging.size");
        row("no paging", "'paging': null", "source.paging.size");
        row("no key", "'id': null", "source.id");
        row("a POST", "'method': 'POST'", "source.method");
    }

    void aFixReturnsToThePreset()
    {
        QFETCH(QString, source);
        QFETCH(QString, place);
        Strategy strategy = strategyOf("'preset': 'customer', 'source': {" + source + "}");
        Problems refusals;
        strategy.resolve(*yxc().type, {}, refusals);
        QVERIFY(refusals.empty() || placesOf(refusals) == place);
        QCOMPARE(placesOf(applyLintFixes(strategy, yxc(), {})), place);
        QVERIFY2(strategy.source.isNull(), strategy.source.toUtf8());
    }

    void aFixKeepsWhatElseTheUserChanged()
    {
        Strategy strategy = strategyOf("'preset': 'customer', 'source': {'name': null, 'params': {'enable': null, "
                                       "'modify_start_time': '{{LAST_SYNC_VALUE}}', "
                                       "'modify_end_time': '{{CURRENT_TIME}}000'}}");
        applyLintFixes(strategy, yxc(), {});
        QVERIFY(strategy.source == jsonOf("'name': null, 'params': {'enable': null, 'modify_start_time': "
                                          "'{{LAST_SYNC_VALUE|milliseconds}}', "
                                          "'modify_end_time': '{{CURRENT_TIME}}000'}"));
    }

    void aCustomSourceWithEveryMistakeEndsUpRunnable()
    {
        Strategy strategy = strategyOf("'source': {'method': 'POST', 'path': '/jdy/v2/bd/customer', 'params': "
                                       "{'modify_start_time': '{{LAST_SYNC_TIME}}', 'page_size': '500'}}, "
                                       "'schedules': [{'action': 'pull', 'cron': '*/16 8-22 * * *'}]");
        QCOMPARE(placesOf(applyLintFixes(strategy, yxc(), {})),
                 "source.method source.id source.params.modify_start_time source.paging.size schedules");
        QVERIFY(must(Job::of(strategy, yxc())).source.paging.isNumbered());
        QVERIFY(strategy.schedules.back() == nightlyCompensation());
    }

    void anUnknownApiIsJudgedOnlyByWhatItSays()
    {
        Strategy strategy = strategyOf("'source': {'method': 'POST', 'path': '/a', 'params': {'modify_start_time': "
                                       "'{{LAST_SYNC_TIME}}', 'range': {'untilMs': '{{CURRENT_TIME}}'}}}");
        QCOMPARE(placesOf(applyLintFixes(strategy, rest(), {})), "source.params.range");
        QCOMPARE(strategy.source["params"]["range"]["untilMs"].text(), "{{CURRENT_TIME|milliseconds}}");
        QCOMPARE(placesOf(lintStrategy(strategy, rest(), {})), "source.id");
    }

    void aCompensationMustReachBackToTheOneBefore()
    {
        Strategy strategy = strategyOf("'preset': 'customer', 'schedules': [{'action': 'pull', 'cron': '0 * * * *'}, "
                                       "{'action': 'compensate', 'cron': '23 2 * * MON-FRI'}]");
        QCOMPARE(placesOf(applyLintFixes(strategy, yxc(), {})), "schedules[1].hours");
        QCOMPARE(strategy.schedules[1].hours, 72);
    }

    void aScheduleIsSlowedUntilItFitsTheBudget()
    {
        Strategy strategy = unwindowed("{'action': 'pull', 'cron': '* 8-22 * * *'}");
        QCOMPARE(placesOf(lintStrategy(strategy, rest(), {6000})), "");
        QCOMPARE(placesOf(applyLintFixes(strategy, rest(), {50'000})), "schedules[0].cron");
        QCOMPARE(strategy.schedules[0].cron, "*/10 8-22 * * *");
        applyLintFixes(strategy, rest(), {50'000, 57});
        QCOMPARE(strategy.schedules[0].cron, "0 8-20/3 * * *");

        QVERIFY(applyLintFixes(strategy, rest(), {50'000, 60}).empty());
        TM_CONTAINS(lintStrategy(strategy, rest(), {50'000, 60}).at(0).what.text(), "other strategies use 60");
    }

    void theWorkloadCountsOnlyOthersOnTheConnection()
    {
        std::vector<StrategyStatus> statuses;
        for (const char* connection : {"erp", "erp", "shop"}) {
            statuses.push_back(
                {.strategy = unwindowed("{'action': 'pull', 'cron': '*/5 * * * *'}"), .records = {2000}});
            statuses.back().strategy.id = std::ssize(statuses);
            statuses.back().strategy.connection = connection;
        }
        const Workload workload = Workload::of({.id = 1, .name = "renamed"}, rest(), statuses);
        QCOMPARE(workload.liveRecords, 2000);
        QCOMPARE(workload.otherCallsPerMinute, 4.0);
    }

    void theCommandLineListsAndFixesThem()
    {
        const auto sandbox = must(sandbox::Sandbox::start(quietLedger(80)));
        Program program(*sandbox);
        QCOMPARE(program.run({"check"}).exit, 0);
        const Json project = jsonOf("'format': 1, 'strategies': [{'name': 'one', 'connection': 'erp', 'preset': "
                                    "'customer', 'source': {'paging': {'size': 10}}}]");
        program.run({"import", program.file("wrong.json", project.toUtf8())});

        const Program::Outcome listed = program.run({"check", "--json"});
        QCOMPARE(listed.exit, 3);
        QCOMPARE(listed.json()["mistakes"].items().at(0)["place"].text(), "source.paging.size");
        QCOMPARE(program.run({"check", "customer", "--fix"}).exit, 0);
        QCOMPARE(program.run({"check", "one", "--fix", "--json"}).json()["fixed"].items().size(), 1U);
        QCOMPARE(program.run({"check"}).exit, 0);
        QCOMPARE(program.run({"check", "nobody"}).exit, 2);
    }
};

TIDEMARK_TEST(LintTest);
#include "lint_test.moc"
