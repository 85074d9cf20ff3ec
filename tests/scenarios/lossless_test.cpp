#include "core/base/json_parser.h"
#include "core/service/run_service.h"
#include "core/state/records/run_text.h"
#include "tests/support/rig.h"

#include <atomic>
#include <mutex>

using namespace tidemark;
using namespace tidemark::test;
using sandbox::Fault;
using sandbox::Reply;
using sandbox::Request;

namespace {

/// A CRM whose list is whatever `page` gives for the request's body.
void serveCrm(Rig& rig, const std::function<QByteArray(int index, int size)>& page)
{
    rig.changeStrategy("crm-customer", R"({"source":{"params":null}})");
    rig.sandbox().intercept([page](const Request& request) {
        const Json body = parseStoredJson(request.body);
        return Reply{200, R"({"code":0,"data":{)" +
                              page(body["pageIndex"].text().toInt(), body["pageSize"].text().toInt()) + "}}"};
    });
}

QByteArray rowsBetween(int from, int to)
{
    QByteArrayList rows;
    for (int id = from; id < to; ++id)
        rows.append(R"({"customerId":)" + QByteArray::number(id) + '}');
    return R"("list":[)" + rows.join(',') + ']';
}

} // namespace

class LosslessTest : public QObject {
    Q_OBJECT

private slots:
    void noRowIsLostUnderAFault_data()
    {
        QTest::addColumn<Fault>("fault");
        for (const Named<Fault>& fault : sandbox::faultNames) {
            // A silent source hides its changes from every pull, which is for the alerts to catch.
            if (fault.value != Fault::Outage && fault.value != Fault::SlowReplies && fault.value != Fault::SilentSource)
                QTest::newRow(fault.name) << fault.value;
        }
    }

    void noRowIsLostUnderAFault()
    {
        QFETCH(Fault, fault);
        Rig rig(1800);
        rig.sandbox().setFault(fault, true);
        const Run init = rig.init("material");
        QVERIFY2(init.state == Run::State::Done, init.toJson().toUtf8());
        if (fault == Fault::BusyLedger)
            rig.sandbox().setFault(fault, false);
        rig.yxc("material").add(2);
        TM_VERDICT(rig.pull("material"), Complete);
        QCOMPARE(rig.differences("material", rig.yxc("material")), "");
    }

    void theEvidenceSaysWhatWasReadAgainAndWhy()
    {
        Rig rig(1800);
        rig.sandbox().setFault(Fault::UnstableOrder, true);
        const RunReport report = must(await(rig.workspace().runs().report(rig.init("material").batch)));
        QCOMPARE(report.run.counted, 1800);
        QVERIFY(report.run.rereads > 0);
        QCOMPARE(std::ssize(report.evidence.requests), report.run.counts.requests);
        QCOMPARE(report.evidence.requests.size(), rig.sandbox().requests().size());
        TM_CONTAINS(report.toJson()["slices"].toUtf8(), "its order may be unstable");
        TM_CONTAINS(explain(report.run).text(), "read again");
    }

    void oneSecondWithManyPagesInAnyOrderIsReadWhole()
    {
        Rig rig(0);
        rig.yxc("material").add(900, 1h);
        rig.sandbox().setFault(Fault::UnstableOrder, true);
        TM_VERDICT(rig.init("material"), Complete);
        QCOMPARE(rig.differences("material", rig.yxc("material")), "");
    }

    void aLateCommitCannotStandInForARowThatTheNextPullWouldMiss()
    {
        Rig rig(0);
        rig.changeStrategy("crm-customer", R"({"overlap_seconds":30})");
        const QString onFirstPage = rig.crm().add(120, 3min).front();
        std::once_flag swapped;
        rig.sandbox().intercept([&](const Request& request) -> std::optional<Reply> {
            // One row leaves the window and one enters it, so the count stays the same.
            if (parseStoredJson(request.body)["pageIndex"].text() != u"0") {
                std::call_once(swapped, [&] {
                    rig.crm().revise(onFirstPage);
                    rig.crm().add(1, 10s);
                });
            }
            return std::nullopt;
        });
        TM_VERDICT(rig.init("crm-customer"), Complete);
        TM_VERDICT(rig.pull("crm-customer"), Complete);
        QCOMPARE(rig.differences("crm-customer", rig.crm()), "");
    }

    void dirtyRowsAreSetAsideOrFlaggedAndTheRestGoOn()
    {
        Rig rig(800);
        rig.sandbox().setFault(Fault::DirtyRows, true);
        const Run run = rig.init("customer");
        TM_VERDICT(run, Complete);
        QCOMPARE(run.counts.failed, 3);
        QCOMPARE(must(await(rig.workspace().runs().report(run.batch))).evidence.setAside.size(), 3U);
        // YXC's rows carry no time, so the row dated in the future is undated too.
        QCOMPARE(rig.records("customer", {RecordFilter::State::Undated}).size(), 4U);
        QCOMPARE(rig.records("customer", {RecordFilter::State::SharedNumber}).size(), 2U);
        QCOMPARE(rig.status("customer").state(), StrategyStatus::State::NeedsPerson);

        rig.yxc("customer").revise(rig.records("customer", {RecordFilter::State::Undated}).front().sourceId);
        rig.pull("customer");
        QCOMPARE(rig.status("customer").records.undated, 3);
    }

    void anEmptyTimeFallsBackToTheChosenField()
    {
        Rig rig(80);
        const QString id = rig.crm().add(1, std::nullopt).front();
        QCOMPARE(rig.init("crm-customer").counts.undated, 0);
        QVERIFY(rig.records("crm-customer", {.search = id}).at(0).modified);
        rig.changeStrategy("crm-customer", R"({"source":{"modified_fallback":null}})");
        rig.crm().edit(id, parseStoredJson(R"({"customerName":"x"})"), std::nullopt);
        QCOMPARE(rig.init("crm-customer").counts.undated, 1);
    }

    void aFutureDateNeverPoisonsTheNewestTimeSeen()
    {
        Rig rig(80);
        rig.changeStrategy("crm-customer",
                           R"({"source":{"params":{"gmtModifiedBegin":"{{LAST_SYNC_VALUE|datetime}}"}}})");
        rig.crm().add(1, -24h * 3650);
        const QString newest = rig.crm().add(1, 20min).front();
        rig.init("crm-customer");
        QCOMPARE(rig.status("crm-customer").watermark->value,
                 rig.records("crm-customer", {.search = newest}).at(0).modified);
        rig.crm().add(1, 15min);
        QCOMPARE(rig.pull("crm-customer").counts.added, 1);
    }

    void aSourceClockThatIsSetBackLosesNothing()
    {
        Rig rig(80);
        rig.passTime(3h);
        rig.init("crm-customer");
        rig.passTime(-2h);
        rig.crm().add(1);
        QCOMPARE(rig.pull("crm-customer").counts.added, 1);
    }

    void secondsWhereMillisecondsAreWantedAreCalledOut()
    {
        Rig rig(80);
        rig.changeStrategy("customer", R"({"source":{"params":{"modify_end_time":"{{CURRENT_TIME}}"}}})");
        TM_CONTAINS(accountOf(rig.init("customer")), "No time window returned any rows");
        QCOMPARE(rig.differences("customer", rig.yxc("customer")), "");
    }

    void aSourceThatIgnoresThePageNumberIsIncomplete()
    {
        for (const QByteArray& total : {QByteArray(R"("total":400,)"), QByteArray()}) {
            Rig rig(0);
            if (total.isEmpty())
                rig.changeStrategy("crm-customer", R"({"source":{"total":null}})");
            serveCrm(rig, [total](int, int size) { return total + rowsBetween(0, size); });
            const Run run = rig.init("crm-customer");
            TM_VERDICT(run, Incomplete);
            QCOMPARE(run.state, Run::State::Failed);
            TM_CONTAINS(explain(run).text(), "same rows for every page");
            QVERIFY(!rig.status("crm-customer").watermark);
        }
    }

    void aCountThatIsTooLowIsReadPast()
    {
        Rig rig(0);
        serveCrm(rig, [](int index, int size) {
            return R"("total":100,)" + rowsBetween(index * size, std::min(230, (index + 1) * size));
        });
        const Run run = rig.init("crm-customer");
        TM_VERDICT(run, Unproven);
        QCOMPARE(run.counts.added, 230);
    }

    void aCappedCountOrPageIsNotTakenForTheEnd()
    {
        Rig rig(0);
        serveCrm(rig, [](int index, int) {
            return R"("total":20,)" + rowsBetween(index * 20, std::min(90, index * 20 + 20));
        });
        QCOMPARE(rig.init("crm-customer").counts.added, 90);

        rig.sandbox().intercept([](const Request& request) {
            const Json body = parseStoredJson(request.body);
            const int size = body["pageSize"].text().toInt();
            const int from = body["pageIndex"].text().toInt() * size;
            return from + size > 100
                       ? Reply{400, "{}"}
                       : Reply{200, R"({"code":0,"data":{"total":100,)" + rowsBetween(from, from + size) + "}}"};
        });
        QVERIFY(rig.init("crm-customer").verdict != Verdict::Complete);
    }

    void aCountFarBeyondTheRowsEndsSoon()
    {
        Rig rig(0);
        serveCrm(rig, [](int index, int size) {
            return R"("total":2147483647,)" +
                   (index > 9 ? rowsBetween(0, 0) : rowsBetween(index * size, std::min(120, (index + 1) * size)));
        });
        const Run run = rig.init("crm-customer");
        TM_VERDICT(run, Incomplete);
        QCOMPARE(run.counts.added, 120);
        QVERIFY(run.counts.requests < 300);
    }

    void aSuccessWithNoListProvesNothing()
    {
        Rig rig(80);
        rig.init("crm-customer");
        for (const int honestCalls : {1, 0}) {
            rig.sandbox().intercept([left = std::make_shared<std::atomic<int>>(honestCalls)](const Request&) {
                return --*left < 0 ? std::optional(Reply{200, R"({"code":0,"message":"系统繁忙"})"}) : std::nullopt;
            });
            TM_CONTAINS(accountOf(rig.pull("crm-customer")), honestCalls > 0 ? "系统繁忙" : "Unproven");
        }
    }

    void aResumedRunStillReportsWhatWasSetAside()
    {
        Rig rig(0);
        rig.changeConnection("crm", R"({"parallel_calls":1})");
        std::atomic<int> callsLeft = 3;
        serveCrm(rig, [&](int index, int size) -> QByteArray {
            if (--callsLeft < 0)
                return R"("total":300,"list":7)";
            return R"("total":300,)" +
                   rowsBetween(index * size, std::min(300, (index + 1) * size)).replace(":7}", ":null}");
        });
        QCOMPARE(rig.init("crm-customer").state, Run::State::Failed);
        callsLeft = 100;
        const Run resumed = rig.init("crm-customer");
        QVERIFY(resumed.resumes);
        QCOMPARE(resumed.counts.failed, 1);
    }

    void aRunawayIsStoppedByThePageLimit()
    {
        Rig rig(0);
        rig.changeStrategy("crm-customer", R"({"page_limit":25,"source":{"total":null}})");
        serveCrm(rig, [](int index, int size) { return rowsBetween(index * size, (index + 1) * size); });
        const Run run = rig.init("crm-customer");
        TM_CONTAINS(run.error->text(), "limit of 25 pages");
        QCOMPARE(run.counts.requests, 25);
        QVERIFY(!rig.status("crm-customer").watermark);
    }

    void twoRowsWithOneKeyAreNotMergedInSilence()
    {
        Rig rig(0);
        serveCrm(rig,
                 [](int, int) { return R"("total":2,"list":[{"customerId":1,"line":1},{"customerId":1,"line":2}])"; });
        const Run run = rig.init("crm-customer");
        QCOMPARE(run.counts.added, 1);
        QCOMPARE(run.counts.failed, 1);
    }

    void aFailedPullKeepsTheWatermarkAndTheNextResumesIt()
    {
        Rig rig(0);
        rig.changeConnection("erp", R"({"parallel_calls":1})");
        rig.changeStrategy("customer", R"({"overlap_seconds":0})");
        rig.passTime(-50s); // A clock that is ahead would lengthen the overlap.
        rig.init("customer");
        rig.yxc("customer").add(1); // Once a fresh edit has been seen, pulls read only their own windows.
        rig.pull("customer");
        const Instant watermark = rig.status("customer").watermark->value;
        rig.passTime();
        rig.yxc("customer").add(1000);
        std::atomic<int> calls = 0;
        rig.sandbox().intercept([&](const Request&) {
            return ++calls > 8 ? std::optional(Reply{200, R"({"errcode":1040002000,"description":"账套维护中"})"})
                               : std::nullopt;
        });
        const Run failed = rig.pull("customer");
        TM_CONTAINS(failed.error->text(), "账套维护中");
        QCOMPARE(rig.status("customer").watermark->value, watermark);

        rig.sandbox().intercept({});
        rig.yxc("customer").add(5);
        const Run next = rig.pull("customer");
        QCOMPARE(next.resumes, failed.batch);
        QCOMPARE(failed.counts.added + next.counts.added, 1005);
        QVERIFY(next.counts.unchanged < 100);
        QCOMPARE(rig.differences("customer", rig.yxc("customer")), "");
    }

    void retryAfterIsShownAndCancelEndsTheWait()
    {
        Rig rig(80);
        rig.sandbox().intercept([](const Request&) { return Reply{429, "{}", {{"Retry-After", "800"}}}; });
        const Task<Run> task = rig.workspace().runs().start("customer", {RunKind::Init});
        const auto activity = [&] { return rig.status("customer").lastRun.value_or(Run()).activity.text(); };
        QTRY_VERIFY_WITH_TIMEOUT(activity().contains("Retrying in 13 min 20 s"), 60'000);
        QCOMPARE(refusal(await(rig.workspace().runs().start("customer", {RunKind::Init}))).kind, Error::Kind::Busy);
        QVERIFY(must(await(rig.workspace().runs().cancel("customer"))));
        QCOMPARE(must(await(task)).state, Run::State::Cancelled);
    }
};

TIDEMARK_TEST(LosslessTest);
#include "lossless_test.moc"
