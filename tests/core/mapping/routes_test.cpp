#include "core/base/json_parser.h"
#include "core/demo/sandbox/cloud/cloud.h"
#include "core/hub/db/database.h"
#include "core/service/dictionary_service.h"
#include "core/service/probe_service.h"
#include "core/service/project_service.h"
#include "core/service/run_service.h"
#include "core/service/strategy_service.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

using namespace tidemark;
using namespace tidemark::test;
using State = Output::State;

namespace {

/// With ' for ", to spare the escapes.
QByteArray withQuotes(QByteArray text)
{
    return text.replace('\'', '"');
}

QByteArray cloudTarget(const QByteArray& kind)
{
    return "'target': {'connection': 'cloud', 'path': '/cloud/" + kind +
           "', 'body': {'data': '{{ROW}}'}, 'id': 'data.id', 'ok_when': {'field': 'code', 'equals': '0'},"
           " 'update': {'method': 'PUT', 'path': '/cloud/" +
           kind + "/{{TARGET_ID}}', 'body': {'data': '{{ROW}}'}}}";
}

Json mappedOf(const Record& record)
{
    return parseStoredJson(record.output.value().mapped.body);
}

} // namespace

/// Mapping in the hub: lookups, strategies that take another's records, and previews.
class RoutesTest : public QObject {
    Q_OBJECT

    void change(const QString& name, const QByteArray& patch) { m_rig->changeStrategy(name, withQuotes(patch)); }
    Result<> save(const Strategy& strategy) { return await(m_rig->workspace().strategies().save(strategy)); }

    qint64 count(const QString& strategy, State state)
    {
        return std::ssize(m_rig->records(strategy, {.outputStates = {state}}));
    }

    MappingPreview preview(const Strategy& strategy, const PreviewChoice& choice = {})
    {
        return must(await(m_rig->workspace().probes().previewMapping(strategy, choice)));
    }

    std::unique_ptr<Rig> m_rig;

private slots:
    void init() { m_rig = std::make_unique<Rig>(40); }
    void cleanup() { m_rig.reset(); }

    void aHubOnlyStrategyIsMappedAndFiltered()
    {
        m_rig->init("crm-customer");
        const QString first = m_rig->crm().rows().front().id;
        change("crm-customer", "{'fields': {'id': '{{SOURCE_ID}}', 'limit': '{{creditLimit|decimal:0}}'},"
                               " 'condition': [[{'field': 'customerId', 'logic': 'neq', 'value': '" +
                                   first.toUtf8() + "'}]]}");
        QCOMPARE(count("crm-customer", State::Excluded), 1);
        QCOMPARE(count("crm-customer", State::Mapped), m_rig->crm().size() - 1);

        const QString last = m_rig->crm().rows().back().id;
        m_rig->crm().edit(last, Json::object({{"creditLimit", "9.5"}}));
        m_rig->pull("crm-customer");
        const Json line = parseStoredJson(m_rig->records("crm-customer", {.search = last}).at(0).toJsonLine());
        QCOMPARE(line["mapped"], Json::object({{"id", last}, {"limit", 10}}));
    }

    void anOrderWaitsForItsCustomerAndGoesWhenItIsThere()
    {
        change("customer", "{'fields': {'code': '{{number}}', 'name': '{{name}}'}, " + cloudTarget("customers") + "}");
        change("sales-order", "{'fields': {'code': '{{bill_no}}', 'customer_id': '{{customer_id|lookup:customer}}'}, " +
                                  cloudTarget("orders") + "}");
        const int orders = m_rig->yxc("sal_order").size();
        const auto why = [&] { return m_rig->records("sales-order").at(0).output->why().text(); };
        m_rig->init("sales-order");
        QCOMPARE(count("sales-order", State::Held), orders);
        TM_CONTAINS(why(), "waiting for customer to have a record");
        m_rig->init("customer");
        m_rig->run("sales-order", {RunKind::Deliver});
        TM_CONTAINS(why(), "waiting for customer to deliver");
        QCOMPARE(m_rig->sandbox().cloud().size("orders"), 0);

        m_rig->run("customer", {RunKind::Deliver});
        m_rig->run("sales-order", {RunKind::Deliver});
        QCOMPARE(count("sales-order", State::Sent), orders);
        for (const Record& order : m_rig->records("sales-order")) {
            QCOMPARE(m_rig->sandbox().cloud().withCode("orders", order.number)->fields["customer_id"].text(),
                     m_rig->sandbox().cloud().withCode("customers", order.current.row()["customer_number"].text())->id);
        }
    }

    void aChangeIsMappedAgainOnlyInTheRowsThatLookedItUp()
    {
        change("sales-order", "{'fields': {'who': '{{customer_number|lookup:customer,name,CODE}}'}}");
        m_rig->init("customer");
        m_rig->init("sales-order");
        const Json id = m_rig->records("sales-order").at(0).current.row()["customer_id"];

        // A row that is mapped again loses this mark.
        const auto hub = must(Database::open(m_rig->workspace().folder() + "/hub.sqlite"));
        must(hub->write([&] { hub->execute("UPDATE output SET version_batch = -1", {}); }));
        m_rig->yxc("customer").edit(id.text(), Json::object({{"name", "改名"}}));
        m_rig->pull("customer");

        int untouched = 0;
        for (const Record& order : m_rig->records("sales-order")) {
            const bool isTheirs = order.current.row()["customer_id"] == id;
            QCOMPARE(mappedOf(order)["who"] == Json("改名"), isTheirs);
            QCOMPARE(order.output->versionBatch != -1, isTheirs);
            untouched += isTheirs ? 0 : 1;
        }
        QVERIFY(untouched > 0);
    }

    void aLookupNeverPicksOneOfSeveralNorGoesInACircle()
    {
        change("crm-customer", "{'fields': {'twin': '{{customerName|lookup:crm-customer,CODE,customerName}}'}}");
        const QStringList twins = m_rig->crm().add(2);
        for (const QString& id : twins)
            m_rig->crm().edit(id, Json::object({{"customerName", "同名"}}));
        m_rig->passTime();
        m_rig->init("crm-customer");
        TM_CONTAINS(m_rig->records("crm-customer", {.search = twins[0]}).at(0).output->why().text(), "several records");

        m_rig->crm().edit(twins[1], Json::object({{"customerName", "另名"}}));
        m_rig->pull("crm-customer");
        const Record released = m_rig->records("crm-customer", {.search = twins[0]}).at(0);
        QCOMPARE(mappedOf(released)["twin"], Json(released.number));

        Strategy circle = m_rig->status("crm-customer").strategy;
        circle.fields.set("twin", "{{customerId|lookup:crm-customer,twin}}");
        TM_CONTAINS(refusal(save(circle)).text(), "as in source.twin");
    }

    void onePullFeedsAStrategyThatNeverCallsTheSource()
    {
        m_rig->init("crm-customer");
        const std::size_t calls = m_rig->sandbox().requests().size();
        change("shop", "{'from': 'crm-customer', 'fields': {'town': '{{city}}'}}");
        QCOMPARE(count("shop", State::Mapped), m_rig->crm().size());
        Strategy shop = m_rig->status("shop").strategy;
        TM_CONTAINS(refusal(await(m_rig->workspace().probes().test(shop))).text(), "does not read a source itself");
        TM_CONTAINS(refusal(await(m_rig->workspace().probes().probe(shop))).text(), "does not read a source itself");
        TM_CONTAINS(refusal(await(m_rig->workspace().runs().start("shop", {}))).text(),
                    "does not read a source itself");
        QCOMPARE(m_rig->sandbox().requests().size(), calls);

        const QString id = m_rig->crm().anyId(1);
        m_rig->crm().edit(id, Json::object({{"city", "拉萨"}}));
        m_rig->pull("crm-customer");
        QCOMPARE(mappedOf(m_rig->records("shop", {.search = id}).at(0)), Json::object({{"town", "拉萨"}}));

        shop.schedules = {nightlyCompensation()};
        TM_CONTAINS(refusal(save(shop)).text(), "must be deliver or reconcile");
        TM_CONTAINS(refusal(save({.name = "third", .from = "shop"})).text(), "pulls its own records");
        TM_CONTAINS(refusal(await(m_rig->workspace().strategies().remove("crm-customer"))).text(), "used by: shop");
        must(await(m_rig->workspace().strategies().remove("shop")));
        QCOMPARE(m_rig->differences("crm-customer", m_rig->crm()), "");
    }

    void renamesFollowIntoFields()
    {
        DictionaryService& dictionaries = m_rig->workspace().dictionaries();
        must(await(dictionaries.save(
            {.name = "kinds", .changes = {{"1", {}, "VIP"}, {"2", {}, "普通"}}, .creates = true}, {})));
        change("shop", "{'from': 'crm-customer', 'fields': {'a': {'b': ['{{customerType|dict:kinds}}']},"
                       " 'c': '{{customerId|lookup:crm-customer,CODE}} kinds'}}");
        m_rig->init("crm-customer");
        const Json before = mappedOf(m_rig->records("shop").at(0));

        must(await(dictionaries.rename("kinds", "类型")));
        Strategy crm = m_rig->status("crm-customer").strategy;
        crm.name = "buyers, all";
        must(save(crm));
        const Strategy shop = m_rig->status("shop").strategy;
        QCOMPARE(shop.from, "buyers, all");
        QCOMPARE(FieldPath("a.b[0]").in(shop.fields).text(), "{{customerType|dict:类型}}");
        QCOMPARE(shop.fields["c"].text(), "{{customerId|lookup:\"buyers, all\",CODE}} kinds");
        QCOMPARE(mappedOf(m_rig->records("shop").at(0)), before);
    }

    void aPreviewMapsAnUnfinishedDraftAndStoresNothing()
    {
        Strategy draft = m_rig->status("sales-order").strategy;
        draft.name = "renamed";
        draft.fields = parseStoredJson(
            withQuotes("{'no': '{{bill_no}}', 'wrong': '{{bill_no|dict:absent}}', 'own': "
                       "'{{bill_no|lookup:renamed,SOURCE_ID,bill_no}}',"
                       " 'items': {'$each': 'material_entity', '$item': {'n': '{{LINE.qty}}', 'm': '{{LINE.qyt}}'}}}"));
        draft.target = TargetDefinition(Json::object({{"connection", "cloud"}}));
        QVERIFY(preview(draft).rows.empty());
        const std::vector<Row> tested = must(await(m_rig->workspace().probes().test(draft))).rows;
        QCOMPARE(preview(draft, {.samples = tested}).rows.at(1).mapped["no"], Json(tested.at(1).number));

        m_rig->init("sales-order");
        const Record last = m_rig->records("sales-order").back();
        const MappingPreview shown = preview(draft, {.search = last.number, .samples = tested});
        QCOMPARE(shown.rows.size(), 1U);
        QCOMPARE(shown.rows[0].mapped["own"], Json(last.sourceId));
        QVERIFY(shown.rows[0].mapped["wrong"].isNull());
        QCOMPARE(shown.doubts.size(), 1U);
        QCOMPARE(shown.doubts[0].place, "fields.items[].m");
        QVERIFY(!m_rig->records("sales-order").back().output);
    }

    void theCommandsKnowAStrategyThatTakesRecords()
    {
        Program program(m_rig->sandbox());
        const QByteArray project =
            withQuotes("{'format': 1, 'strategies': [{'name': 'shop', 'from': 'crm-customer', 'fields':"
                       " {'code': '{{customerCode}}', 'tax': {'$value': '{{taxNo}}', '$required': true}}}]}");
        QCOMPARE(program.run({"import", program.file("shop.json", project)}).exit, 0);
        TM_CONTAINS(program.run({"preview", "shop"}).err, "Run a full init of \"crm-customer\"");
        QCOMPARE(program.run({"init", "crm-customer"}).exit, 0);

        const Program::Outcome held = program.run({"preview", "shop", "--limit", "2", "--json"});
        QCOMPARE(held.exit, 3);
        QCOMPARE(held.json()["rows"].items().size(), 2U);
        QCOMPARE(FieldPath("rows[0].reason").in(held.json()).text(), "tax: is required but empty");
        TM_CONTAINS(held.err, "none of these rows has a field \"taxNo\"");
        QCOMPARE(program.run({"preview", "crm-customer"}).exit, 0);

        QCOMPARE(program.run({"check", "shop"}).exit, 0);
        QCOMPARE(program.run({"test", "shop"}).exit, 2);
        QCOMPARE(program.run({"strategy", "duplicate", "shop", "mall", "--json"}).json()["from"], Json("crm-customer"));
        QCOMPARE(program.run({"strategy", "rename", "mall", "market"}).exit, 0);
        QCOMPARE(program.run({"strategy", "restore", "market", "1"}).exit, 0);
    }
};

TIDEMARK_TEST(RoutesTest);
#include "routes_test.moc"
