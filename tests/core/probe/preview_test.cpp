#include "core/connectors/yxc/yxc_connector.h"
#include "core/probe/bindings.h"
#include "core/service/run_service.h"
#include "core/service/strategy_service.h"
#include "tests/core/probe/drafts.h"

using namespace tidemark;
using namespace tidemark::test;
using namespace tidemark::test::drafts;

class PreviewTest : public QObject {
    Q_OBJECT

    Preview test(const Strategy& draft) { return must(await(m_demo->workspace().probes().test(draft))); }

    Strategy completed(Strategy draft)
    {
        Proposal::combined({}, test(draft).proposals).applyTo(draft);
        return draft;
    }

    void answerWith(const QByteArray& body, int status = 200)
    {
        m_demo->sandbox().intercept([=](const sandbox::Request&) { return sandbox::Reply{status, body}; });
    }

    static QString labels(const std::vector<Proposal>& proposals)
    {
        QStringList texts;
        for (const Proposal& proposal : proposals)
            texts.append(proposal.label.text());
        return texts.join("; ");
    }

    std::unique_ptr<Demo> m_demo;

private slots:
    void init() { m_demo = startDemo(); }

    void readsTwoPagesAndStoresNothing()
    {
        const StrategyStatus before = must(await(m_demo->workspace().strategies().status("material")));
        const Preview preview = test(before.strategy);
        QVERIFY(!preview.error);
        QCOMPARE(preview.calls.size(), 2);
        QCOMPARE(preview.rows.size(), 200);
        QCOMPARE(preview.reply["data"]["rows"].items().size(), 100);
        TM_CONTAINS(preview.calls[1].url, "page=2");
        const StrategyStatus after = must(await(m_demo->workspace().strategies().status("material")));
        QVERIFY(!after.lastRun && !after.watermark);
    }

    void proposesNothingForAPreset()
    {
        for (const char* connection : {"erp", "galaxy"}) {
            for (const char* name : {"material", "customer", "currency"})
                QCOMPARE(labels(test(preset(connection, name)).proposals), "");
        }
    }

    void proposesTheRestOfAnUnfinishedDraft()
    {
        const Strategy draft = custom(
            "crm", R"({"method": "POST", "path": "/customer/query", "params": {"pageIndex": 0, "pageSize": 40}})");
        const Preview preview = test(draft);
        TM_CONTAINS(preview.error->text(), "the path to the rows");
        QCOMPARE(preview.reply["data"]["list"].items().size(), 40);
        QCOMPARE(completed(draft).source, must(parseJson(R"({"method": "POST", "path": "/customer/query", "params": {},
            "paging": {"style": "page", "page_param": "pageIndex", "size_param": "pageSize", "first": 0, "size": 40},
            "ok_when": {"field": "code", "equals": "0"}, "rows": "data.list", "total": "data.total",
            "id": "customerId", "number": "customerCode", "name": "customerName",
            "modified": "gmtModified", "modified_fallback": "gmtCreate"})")));
    }

    void proposalsMakeAStrategyThatReadsEveryRow_data()
    {
        QTest::addColumn<QByteArray>("connection");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("style");
        const auto add = [](const char* style, const char* connection, const char* source) {
            QTest::addRow("%s on %s", style, connection) << QByteArray(connection) << QByteArray(source) << style;
        };
        add("page", "crm",
            R"({"path": "/api/customers/by-page", "params": {"page": "{{PAGINATION_PAGE}}", "per_page": 60}})");
        add("offset", "crm", R"({"path": "/api/customers/by-offset", "params": {"offset": 0, "limit": 60}})");
        add("cursor", "crm", R"({"path": "/api/customers/by-cursor"})");
        add("link", "crm", R"({"path": "/api/customers/by-link"})");
        add("key", "crm", R"({"path": "/api/customers/by-key", "params": {"after_id": 0, "limit": 60}})");
        add("page", "erp", R"({"path": "/jdy/v2/bd/customer", "params": {"enable": "-1"}})");
    }

    void proposalsMakeAStrategyThatReadsEveryRow()
    {
        QFETCH(QByteArray, connection);
        QFETCH(QByteArray, source);
        const Strategy draft = completed(custom(connection, source));
        QTEST(draft.source["paging"]["style"].text(), "style");
        QCOMPARE(labels(test(draft).proposals), "");
        must(await(m_demo->workspace().strategies().save(draft)));
        QCOMPARE(must(await(m_demo->workspace().runs().start("draft", {RunKind::Init}))).counts.added, 150);
    }

    void namesGalaxysColumns()
    {
        const Strategy draft = preset("galaxy", "customer", R"({"id": null, "name": null})");
        const Preview preview = test(draft);
        QCOMPARE(labels(preview.proposals), "ID: FCUSTID; Name: FName");
        TM_CONTAINS(labels(bindingsFor(preview, draft, {"3", "1"})), "Code: FNumber");
    }

    void takesForTheIdOnlyWhatIsUniqueAndNeverEmpty()
    {
        answerWith(R"([{"id": "", "groupId": 1, "itemId": 7}, {"id": "b", "groupId": 1, "itemId": 8}])");
        QCOMPARE(labels(test(custom("crm", R"({"path": "/api/customers/by-page"})")).proposals), "ID: itemId");
    }

    void offersForAFieldWhatFitsIt()
    {
        Strategy draft = custom("crm", R"({"path": "/api/customers/by-link"})");
        const Preview preview = test(draft);
        const auto offered = [&](const QStringList& keys) { return labels(bindingsFor(preview, draft, keys)); };
        QCOMPARE(offered({}), "");
        QCOMPARE(offered({"items"}), "Rows: items");
        QCOMPARE(offered({"next"}), "Next link: next");
        QCOMPARE(offered({"items", "0"}), "");
        QCOMPARE(offered({"items", "0", "customerType"}), "Code: customerType");
        QCOMPARE(offered({"items", "0", "gmtCreate"}), "Modification time: gmtCreate; Fallback time: gmtCreate");
        bindingsFor(preview, draft, {"items", "2", "customerId"}).at(0).applyTo(draft);
        QCOMPARE(draft.source["id"].text(), "customerId");
        QCOMPARE(draft.source["rows"].text(), "items");
    }

    void showsARefusalWholeAndProposesNothingFromIt()
    {
        answerWith(R"({"code": 0, "message": "No such tenant", "data": [{"id": 1}]})", 400);
        const Preview preview = test(crm());
        TM_CONTAINS(preview.error->text(), "No such tenant");
        QCOMPARE(preview.calls.at(0).status, 400);
        QCOMPARE(preview.reply["message"].text(), "No such tenant");
        QVERIFY(preview.proposals.empty());

        answerWith("<html>Bad gateway</html>", 502);
        QCOMPARE(test(crm()).reply.text(), "<html>Bad gateway</html>");
    }

    void readsWithoutAWindowThatHoldsNothing()
    {
        const Preview preview =
            test(preset("erp", "customer", R"({"params": {"modify_end_time": "{{CURRENT_TIME}}"}})"));
        QCOMPARE(preview.rows.size(), 100);
        TM_CONTAINS(preview.note.text(), "covers all dates returned no rows");
    }

    void showsNoSecretEvenWhereTheSourceEchoesIt()
    {
        for (const auto& [draft, header] :
             {std::pair(crm(R"({"rows": "data.rows", "total": null})"), "authorization"),
              std::pair(preset("erp", "customer"), "app-token"), std::pair(preset("galaxy", "customer"), "cookie")}) {
            m_demo->sandbox().intercept([name = header](const sandbox::Request& request) {
                const Json row = Json::object({{"id", request.header(name)}, {"name", request.header(name)}});
                const Json data = Json::object({{"count", 1}, {"rows", Json::array({row})}});
                return sandbox::Reply::json(Json::object({{"data", data}, {"access_token", "unheard-of"}}));
            });
            const QString shown = test(draft).toJson().toUtf8();
            const QString sent = m_demo->sandbox().requests().back().header(header);
            TM_CONTAINS(shown, "***");
            QVERIFY(!shown.contains(sent.right(12)) && !shown.contains("unheard-of"));
            QVERIFY(!shown.contains(m_demo->sandbox().secret(draft.connection).reveal()));
        }
    }

    void refusesWhatIsUnsafeOrImpossibleToSend()
    {
        const auto refused = [&](const Strategy& draft) {
            return refusal(await(m_demo->workspace().probes().test(draft))).text();
        };
        TM_CONTAINS(refused(custom("erp", R"({"method": "POST", "path": "/jdy/v2/bd/customer"})")), "saves a record");
        TM_CONTAINS(refused(crm("{\"params\": {\"since\": \"{{LAST_SYNC\"}}")), "not closed");
        TM_CONTAINS(refused(custom("crm", "{}")), "source.path");
        TM_CONTAINS(refused(custom("nowhere", "{}")), "nowhere");
        QVERIFY(m_demo->sandbox().requests().empty());
    }

    void stopsWhenCancelled()
    {
        std::stop_source stop;
        m_demo->sandbox().intercept([stop](const sandbox::Request&) mutable {
            stop.request_stop();
            return std::nullopt;
        });
        ProbeService& probes = m_demo->workspace().probes();
        QCOMPARE(refusal(await(probes.test(crm(), stop.get_token()))).kind, Error::Kind::Cancelled);
        QCOMPARE(refusal(await(probes.probe(crm(), stop.get_token()))).kind, Error::Kind::Cancelled);
    }

    void aProposalCanRemoveWhatAPresetSays()
    {
        Strategy draft = preset("erp", "customer", R"({"name": null})");
        const Proposal proposal{{}, must(parseJson(R"({"params": {"enable": null}, "paging": {"first": 1}})"))};
        QVERIFY(!proposal.isMetBy(draft, yxcConnector().type()));
        proposal.applyTo(draft);
        QVERIFY(proposal.isMetBy(draft, yxcConnector().type()));
        QVERIFY(!draft.wholeSource(yxcConnector().type()).find("name"));
    }
};

TIDEMARK_TEST(PreviewTest);
#include "preview_test.moc"
