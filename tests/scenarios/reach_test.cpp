#include "core/service/probe_service.h"
#include "core/service/reconcile_service.h"
#include "core/service/run_service.h"
#include "tests/scenarios/list_api.h"
#include "tests/support/json_text.h"

#include <QRandomGenerator>

using namespace tidemark;
using namespace tidemark::test;
using sandbox::Reply;
using sandbox::Request;
using Items = ListApi::Items;

namespace {

bool isLongerThan(Seconds longest, const Request& request)
{
    return !request.query.contains("to") ||
           Seconds(request.query["to"].toLongLong() - request.query["from"].toLongLong()) > longest;
}

void capWindows(ListApi& api, Seconds longest)
{
    api.serve = [longest](const Request& request, const Items& listed) {
        return isLongerThan(longest, request) ? Reply::json(jsonFrom("{'message': 'too long'}"), 400)
                                              : Reply::json(ListApi::page(request, listed));
    };
}

void startAt(ListApi& api, Seconds age)
{
    api.changeStrategy("item", Json::object({{"since", isoText(api.ledgerTime() - age)}}).toUtf8());
}

} // namespace

/// Sources with a longest window, and reads that have a start.
class ReachTest : public QObject {
    Q_OBJECT

private slots:
    void shortWindowsLoseNothingWhileRowsAreEdited()
    {
        for (quint32 seed = 1; seed <= 4; ++seed) {
            QRandomGenerator dice(seed);
            const Seconds longest = std::array<Seconds, 4>{6h, 24h, 31h + 7s, 7 * 24h}[seed - 1];
            ListApi api(300, Json::object({{"longest_window_seconds", longest.count()}}).toUtf8());
            startAt(api, 400h);
            int tooLong = 0;
            bool isBusy = true;
            api.serve = [&](const Request& request, const Items& listed) {
                tooLong += isLongerThan(longest, request);
                if (isBusy && dice.bounded(4) == 0)
                    api.edit(dice.bounded(300), 1, "改");
                Json page = ListApi::page(request, listed);
                // Only the first page is counted.
                if (ListApi::startOf(request) > 0)
                    seed % 2 == 0 ? page.set("total", 0) : page.remove("total");
                return Reply::json(page);
            };
            TM_VERDICT(api.init(), Complete);
            isBusy = false;
            TM_VERDICT(api.pull(20 * 24h), Complete);
            QCOMPARE(api.difference(), "");
            QCOMPARE(tooLong, 0);
            QVERIFY(api.status().gaps().empty());
        }
    }

    void anInterruptedInitGoesOnAtItsWindow()
    {
        ListApi api(200, R"({"longest_window_seconds": 21600})");
        startAt(api, 300h);
        int calls = 0;
        api.serve = [&](const Request& request, const Items& listed) {
            return ++calls == 45 ? Reply{401} : Reply::json(ListApi::page(request, listed));
        };
        QCOMPARE(api.init().state, Run::State::Failed);
        const Run rest = api.init();
        QVERIFY(rest.resumes && rest.counts.requests < 25);
        QCOMPARE(api.difference(), "");
    }

    void aFullReadWithNoStartIsRefusedBeforeAnyCall()
    {
        ListApi api(5, R"({"longest_window_seconds": 3600})");
        const Run run = api.init();
        TM_CONTAINS(errorOf(run), "Set \"since\"");
        QCOMPARE(run.counts.requests, 0);
        startAt(api, -24h);
        TM_CONTAINS(errorOf(api.init()), "has not come yet");
    }

    void nothingOlderThanTheStartIsDeletedOrReported()
    {
        ListApi api(100);
        api.init();
        startAt(api, 76h + 30min);
        std::ranges::sort(api.items, {}, &ListApi::Item::at);
        api.items.erase(api.items.begin());
        const Run compared = must(await(api.workspace().reconciliation().compare("item", {{Side::Source}})));
        QVERIFY2(compared.state == Run::State::Done && compared.differences == 0, qPrintable(errorOf(compared)));

        api.items.pop_back();
        const Run run = api.validate();
        QCOMPARE(run.counts.deleted, 1);
        QCOMPARE(run.counts.held, 0);
        QCOMPARE(api.status().records.live, 99);
    }

    void rowsOfUnknownAgeWaitForAPerson()
    {
        ListApi api(100, R"({"modified": null})");
        api.init();
        startAt(api, 123h + 30min);
        const Run run = api.validate();
        QCOMPARE(run.counts.deleted, 0);
        QCOMPARE(run.counts.held, 2);
    }

    void aMisspeltTimeFieldHidesNoDeletion()
    {
        ListApi api(20, R"({"modified": "updated"})");
        startAt(api, 400h);
        TM_CONTAINS(errorOf(api.init()), "No row has a time at \"updated\"");
        api.items.pop_back();
        QCOMPARE(must(await(api.workspace().reconciliation().compare("item", {{Side::Source}}))).differences, 1);
        QCOMPARE(api.validate().counts.held, 1);
    }

    void shortWindowsDoNotHideAWrongUnit()
    {
        ListApi api(30, R"({"longest_window_seconds": 86400})");
        startAt(api, 400h);
        api.serve = [&](const Request& request, const Items&) {
            Items listed = api.items;
            std::erase_if(listed, [&](const ListApi::Item& item) {
                const qint64 at = epochSeconds(item.at) * 1000;
                return at < request.query["from"].toLongLong() || at > request.query["to"].toLongLong();
            });
            return isLongerThan(1000 * 24h, request) ? Reply{400} : Reply::json(ListApi::page(request, listed));
        };
        TM_CONTAINS(errorOf(api.init()), "only for times in milliseconds");
        api.items.clear();
        TM_VERDICT(api.init(), Unproven);
    }

    void aStartDoesNotHideAWrongUnit()
    {
        ListApi api(30, R"({"params": {"from": "{{LAST_SYNC_TIME|milliseconds}}"}})");
        startAt(api, 400h);
        TM_CONTAINS(errorOf(api.init()), "only without a time filter");
    }

    void testAndProbeFindTheLongestWindow_data()
    {
        QTest::addColumn<int>("seconds");
        for (const int seconds : {3600, 7 * 86'400, 31 * 86'400})
            QTest::addRow("%d", seconds) << seconds;
    }

    void testAndProbeFindTheLongestWindow()
    {
        QFETCH(int, seconds);
        ListApi api(60);
        capWindows(api, Seconds(seconds));
        const Json wanted = Json::object({{"longest_window_seconds", seconds}});
        const ProbeReport report = must(await(api.workspace().probes().probe(api.status().strategy)));
        QVERIFY2(report.proposals().size() == 1 && report.proposals().front().sourcePatch == wanted,
                 report.toJson().toUtf8());
        QVERIFY(must(await(api.workspace().probes().test(api.status().strategy))).proposals.at(0).sourcePatch ==
                wanted);

        api.changeStrategy("item", Json::object({{"source", wanted}}).toUtf8());
        startAt(api, 100h);
        TM_VERDICT(api.init(), Complete);
        QCOMPARE(api.difference(), "");
    }

    void aRefusalForAnotherReasonIsNoWindowCap()
    {
        ListApi api(10);
        api.serve = [](const Request&, const Items&) { return Reply{400}; };
        QVERIFY(must(await(api.workspace().probes().test(api.status().strategy))).proposals.empty());
    }
};

TIDEMARK_TEST(ReachTest);
#include "reach_test.moc"
