#include "core/base/clock.h"
#include "tests/core/sandbox/caller.h"
#include "tests/support/test.h"

#include <QSet>
#include <QUrl>

#include <algorithm>

using namespace tidemark;
using namespace tidemark::sandbox;
using namespace tidemark::test;

class SandboxLedgerTest : public QObject {
    Q_OBJECT

    static Table& materials(Caller& caller) { return caller.sandbox().table(System::Yxc, "material"); }

    static QByteArrayList texts(const Table& table)
    {
        QByteArrayList all;
        for (const Row& row : table.rows())
            all.append(row.text);
        return all;
    }

    /// The first page of the enabled materials that were last modified over half an hour ago.
    static Json oldMaterials(Caller& caller, const char* size = "100")
    {
        const QString end = QString::number(epochMillis(systemClock().now() - 30min) / 600'000 * 600'000);
        return caller.yxc("bd/material", {{"modify_end_time", end}, {"page_size", size}}).json["data"];
    }

private slots:
    void theSeedDecidesTheRows()
    {
        Caller one;
        Caller same;
        Caller other({.seed = 2, .rows = 400});
        QCOMPARE(texts(materials(one)), texts(materials(same)));
        QVERIFY(texts(materials(one)) != texts(materials(other)));
        QVERIFY(one.secret("erp") == same.secret("erp") && one.secret("erp") != other.secret("erp"));

        QCOMPARE(materials(one).size(), 400);
        for (const Row& row : materials(one).rows())
            QVERIFY(row.modified && *row.modified < systemClock().now() - 10min);
        QCOMPARE(Caller({.rows = 0}).sandbox().table(System::Yxc, "currency").size(), 0);
    }

    void aListFollowsEveryChange()
    {
        Caller caller({.rows = 6});
        Table& table = materials(caller);
        QStringList ids = column(oldMaterials(caller)["rows"], "id");
        table.remove(ids.takeFirst());
        table.setEnabled(ids.takeFirst(), false);
        table.revise(ids.takeFirst());
        table.edit(ids.last(), Json::object({{"name", "A"}, {"price_entity", Json::array()}}), 2h);
        ids.prepend(ids.takeLast());

        const Json rows = oldMaterials(caller)["rows"];
        QCOMPARE(column(rows, "id"), ids);
        QCOMPARE(rows.items().at(0), table.rows().front().fields());
        QVERIFY(!rows.items().at(0).find("price_entity"));
        QCOMPARE(table.detail(ids.first()).value()["price_entity"], Json::array());

        const QString added = table.add(1, 2h).first();
        QVERIFY(column(oldMaterials(caller)["rows"], "id").contains(added));
        QCOMPARE(table.size(), 6);
    }

    void aLivelyLedgerChangesByItself()
    {
        Caller caller({.rows = 50, .editEvery = 1ms});
        const QByteArrayList before = texts(materials(caller));
        QTRY_VERIFY_WITH_TIMEOUT(texts(materials(caller)) != before, 60'000);
    }

    void faultsBendAList()
    {
        Caller caller;
        Sandbox& sandbox = caller.sandbox();
        sandbox.setFault(Fault::SmallPages, true);
        QCOMPARE(oldMaterials(caller)["rows"].items().size(), 40U);

        sandbox.setFault(Fault::UnstableOrder, true);
        QSet<QString> firstIds;
        for (int i = 0; i < 40; ++i)
            firstIds.insert(column(oldMaterials(caller, "1")["rows"], "id").value(0));
        QVERIFY(firstIds.size() > 1 && firstIds.size() <= 3);

        sandbox.setFault(Fault::BusyLedger, true);
        for (int i = 0; i < 5; ++i)
            oldMaterials(caller);
        QVERIFY(oldMaterials(caller)["count"].toInteger() < 384);
        sandbox.setFault(Fault::IgnoredWindow, true);
        QCOMPARE(oldMaterials(caller)["count"].text(), "384");

        sandbox.setFault(Fault::Outage, true);
        for (const Answer& answer : {caller.yxc("bd/currency"), caller.crm("by-page")}) {
            QCOMPARE(answer.status, 200);
            TM_CONTAINS(answer.json.toUtf8(), "维护");
        }
    }

    void passingFaultsSpareMostCalls()
    {
        Caller caller;
        for (const Fault fault : {Fault::Throttling, Fault::ServerErrors, Fault::CutReplies})
            caller.sandbox().setFault(fault, true);
        QMap<int, int> outcomes;
        for (int i = 0; i < 40; ++i) {
            const Answer answer = caller.crm("by-page");
            ++outcomes[answer.whole ? answer.status : 0];
        }
        QCOMPARE(outcomes, (QMap<int, int>{{0, 1}, {200, 35}, {429, 2}, {502, 1}, {503, 1}}));
    }

    void tokensExpireNoFasterThanTheQuotaRenewsThem()
    {
        Caller caller({.rows = 10});
        caller.sandbox().setFault(Fault::ExpiringTokens, true);
        int renewals = 0;
        for (int i = 0; i < 100; ++i) {
            if (caller.yxc("bd/currency").json["errcode"] != Json(0)) {
                caller.signInToYxc();
                ++renewals;
            }
        }
        QVERIFY(renewals > 0);
        QCOMPARE(caller.sandbox().throttledCalls(), 0);
    }

    void dirtyRowsComeAndGo()
    {
        Caller caller;
        caller.sandbox().setFault(Fault::DirtyRows, true);
        caller.sandbox().setFault(Fault::DirtyRows, true);
        const std::vector<Row> rows = materials(caller).rows();
        const auto count = [&](const auto& test) { return std::ranges::count_if(rows, test); };
        QCOMPARE(count([](const Row& row) { return row.id.isEmpty() && !row.fields().find("id"); }), 3);
        QCOMPARE(count([](const Row& row) { return !row.modified; }), 3);
        QCOMPARE(count([](const Row& row) { return row.modified > systemClock().now(); }), 1);
        QCOMPARE(count([](const Row& row) { return row.fields()["number"] == Json("TEMP-001"); }), 2);
        caller.sandbox().setFault(Fault::DirtyRows, false);
        QCOMPARE(materials(caller).size(), 400);
    }

    void anInterceptorMayEditOrAnswer()
    {
        Caller caller({.rows = 0});
        Sandbox& sandbox = caller.sandbox();
        sandbox.intercept([&](const Request&) {
            sandbox.table(System::Rest, "customer").add(1);
            return std::nullopt;
        });
        QCOMPARE(caller.crm("by-page", {{"note", "a+b 中"}}).json["total"], Json(1));
        QCOMPARE(sandbox.requests().back().query["note"], "a+b 中");

        sandbox.intercept([](const Request&) { return Reply::dropped(); });
        QVERIFY(!caller.crm("by-page").whole);
        sandbox.intercept({});
        QCOMPARE(caller.crm("by-page").status, 200);
    }

    void theDateHeaderFollowsTheSourcesClock()
    {
        Caller caller({.rows = 0});
        caller.sandbox().setClockOffset(-48h);
        const Timestamp before = toInstant(systemClock().now()) - 48h;
        const QDateTime date =
            QDateTime::fromString(caller.crm("by-page").headers["date"].replace("GMT", "+0000"), Qt::RFC2822Date);
        const Timestamp sent = fromEpochSeconds(date.toSecsSinceEpoch());
        QVERIFY(sent >= before && sent <= systemClock().now() - 48h);
    }

    void aPortHasOneSandbox()
    {
        Caller caller({.rows = 0});
        const auto port = static_cast<quint16>(QUrl(caller.sandbox().url()).port());
        TM_CONTAINS(refusal(Sandbox::start({.rows = 0, .port = port})).text(), QString::number(port));
    }
};

TIDEMARK_TEST(SandboxLedgerTest);
#include "sandbox_ledger_test.moc"
