#include "core/service/probe_service.h"
#include "core/service/reconcile_service.h"
#include "core/service/run_service.h"
#include "core/service/strategy_service.h"
#include "tests/scenarios/list_api.h"
#include "tests/support/json_text.h"

using namespace tidemark;
using namespace tidemark::test;
using sandbox::Reply;
using sandbox::Request;
using Items = ListApi::Items;

namespace {

/// Serves each page with its rows changed.
void changeRows(ListApi& api, const std::function<Json(Json)>& change)
{
    api.serve = [change](const Request& request, const Items& listed) {
        Json page = ListApi::page(request, listed);
        page.set("rows", Json::arrayOf(page["rows"].items(), change));
        return Reply::json(page);
    };
}

void serveBareIds(ListApi& api)
{
    changeRows(api, [](const Json& row) { return row["id"]; });
    api.serve = [list = api.serve](const Request& request, const Items& listed) {
        return request.path == u"/one" ? Reply::json(listed.at(request.query["id"].toInt() - 1).toJson())
                                       : list(request, listed);
    };
}

/// Under /items/N/lines, an item has as many lines as its id says, numbered from 1 and as old as `modified`.
void serveLines(ListApi& api, Instant modified)
{
    api.serve = [modified](const Request& request, const Items& listed) {
        if (request.path == u"/items")
            return Reply::json(ListApi::page(request, listed));
        const qint64 at = epochSeconds(modified);
        const bool isInWindow = request.query.value("from").toLongLong() <= at &&
                                (!request.query.contains("to") || at <= request.query["to"].toLongLong());
        Items lines;
        for (int line = 1; isInWindow && line <= request.path.section(u'/', 2, 2).toInt(); ++line)
            lines.push_back({line, "line", modified});
        return Reply::json(ListApi::page(request, lines));
    };
    Json source = api.status().strategy.source;
    source = source.merged(jsonFrom(
        "{'path': '/items/{{PARENT.id}}/lines', 'parent': 'item', 'id': ['PARENT.id', 'id'], 'number': null}"));
    api.changeStrategy("line", Json::object({{"connection", "api"}, {"source", source}}).toUtf8());
}

} // namespace

/// Keys, flags, versions, parents, and rows that are not plain objects.
class ListShapesTest : public QObject {
    Q_OBJECT

private slots:
    void aKeyOfSeveralFieldsKeepsItsPartsApart()
    {
        ListApi api(
            4,
            jsonText("{'id': ['a', 'b'], 'detail': {'path': '/one', 'params': {'a': '{{ID.a}}', 'b': '{{ID.b}}'}}}"));
        const Json keys = jsonFrom("[{'a': '1,2', 'b': '3'}, {'a': '1', 'b': '2,3'}, {'a': 1, 'b': ''}, {'a': 7}]");
        changeRows(api, [&](const Json& row) { return row.merged(keys.items().at(*row["id"].toInteger() - 1)); });
        api.serve = [list = api.serve](const Request& request, const Items& listed) {
            return request.path == u"/one"
                       ? Reply::json(Json::object({{"asked", request.query["a"] + u'|' + request.query["b"]}}))
                       : list(request, listed);
        };
        api.changeStrategy("item", R"({"fetch_details": true})");
        const Run run = api.init();
        QCOMPARE(run.counts.added, 3);
        QCOMPARE(run.counts.failed, 1);
        const Record second = api.records("item").at(1);
        QCOMPARE(second.sourceId, jsonText("['1','2,3']"));
        QCOMPARE(second.current.row()["asked"].text(), "1|2,3");
    }

    void aFlagSaysWhereTheListEnds()
    {
        ListApi api(60, jsonText("{'params': null, 'total': null, 'paging': {'more': 'more'}}"));
        api.serve = [](const Request& request, const Items& listed) {
            // The second page is empty, as where rows are filtered after paging, and the fifth is an error.
            const qint64 page = request.query["page"].toLongLong();
            Request moved = request;
            moved.query["page"] = QString::number(page > 2 ? page - 1 : page);
            Json body = ListApi::page(moved, page == 2 ? Items() : listed);
            body.set("more", page < 4 ? "Y" : "N");
            return page > 4 ? Reply{401} : Reply::json(body);
        };
        QCOMPARE(errorOf(api.init()).left(8), "no error");
        QCOMPARE(api.difference(), "");

        api.changeStrategy("item", jsonText("{'source': {'paging': {'more': 'has_more'}}}"));
        TM_CONTAINS(errorOf(api.init()), "no true or false at \"has_more\"");
    }

    void aFlagThatIsBeliedFailsTheRun_data()
    {
        QTest::addColumn<QByteArray>("paging");
        QTest::newRow("pages") << jsonText("{'more': 'more'}");
        QTest::newRow("cursor") << jsonText(
            "{'more': 'more', 'style': 'cursor', 'cursor_param': 'after', 'next': 'next'}");
    }

    void aFlagThatIsBeliedFailsTheRun()
    {
        QFETCH(QByteArray, paging);
        ListApi api(
            50,
            jsonText("{'params': null, 'total': null, 'replies': [{'status': 404, 'means': 'no_rows'}], 'paging': ") +
                paging + '}');
        qint64 breaksAt = 50;
        bool isInverted = false;
        api.serve = [&](const Request& request, const Items& listed) {
            Json body = ListApi::page(request, Items(listed.begin(), listed.begin() + breaksAt));
            const qint64 end = ListApi::startOf(request) + std::ssize(body["rows"].items());
            body.set("more", (end < 50) != isInverted);
            body.set("next", QString::number(end));
            return body["rows"].items().empty() ? Reply::json(Json::object(), 404) : Reply::json(body);
        };
        QCOMPARE(api.init().counts.added, 50);
        breaksAt = 48;
        TM_CONTAINS(errorOf(api.validate()), "reports more rows, but its next pages have no new ones");
        breaksAt = 50;
        isInverted = true;
        TM_CONTAINS(errorOf(api.validate()), "is false on the first page, but more rows follow");
        QCOMPARE(api.difference(), "");
    }

    void aVersionCursorPullsOnlyWhatIsNewAndWaitsForLateCommits()
    {
        ListApi api(70, jsonText("{'params': null, 'total': null, 'paging': {'style': 'key', 'key_param': 'v', "
                                 "'version': 'ts', 'start': 1}}"));
        QMap<qint64, qint64> idsByVersion;
        const qint64 base = 9'007'199'254'740'993;
        for (qint64 id = 1; id <= 70; ++id)
            idsByVersion.insert(base + id, id);
        api.serve = [&](const Request& request, const Items& listed) {
            Json rows = Json::array();
            for (auto next = idsByVersion.lowerBound(request.query["v"].toLongLong());
                 next != idsByVersion.end() && rows.items().size() < 20; ++next)
                rows.append(listed.at(next.value() - 1).toJson().merged(Json::object({{"ts", next.key()}})));
            return Reply::json(Json::object({{"rows", rows}}));
        };
        const auto edit = [&](int id, qint64 version) {
            api.edit(id - 1, 1, "改");
            idsByVersion.remove(idsByVersion.key(id));
            idsByVersion.insert(base + version, id);
        };
        TM_VERDICT(api.init(), Complete);
        edit(5, 80);
        const Run pull = api.pull();
        QVERIFY(pull.counts.changed == 1 && pull.counts.requests <= 2);

        edit(9, 75); // Its transaction began earlier, and was committed later.
        QCOMPARE(api.pull().counts.changed, 1);
        api.pull(1h);
        QCOMPARE(api.status().watermark->version, base + 80);
        QCOMPARE(api.difference(), "");

        // The source is rebuilt, and counts from 1.
        idsByVersion.clear();
        for (qint64 id = 1; id <= 70; ++id)
            idsByVersion.insert(id, id);
        TM_VERDICT(api.pull(), Unproven);
        TM_VERDICT(api.validate(), Complete);
        edit(7, 71 - base);
        TM_VERDICT(api.pull(1h), Complete);
        QCOMPARE(api.difference(), "");

        // It is restored, and its versions have passed the mark again before the next pull.
        idsByVersion.insert(7, idsByVersion.take(71));
        for (int id = 11; id <= 13; ++id)
            edit(id, id + 60 - base);
        TM_VERDICT(api.pull(), Unproven);
        TM_VERDICT(api.pull(), Complete);
        QCOMPARE(api.status().state(), StrategyStatus::State::NeedsPerson);
    }

    void bareIdsBecomeRows()
    {
        ListApi api(45, jsonText("{'number': null, 'modified': null}"));
        changeRows(api, [](const Json& row) {
            return Json::number("9007199254740" + row["id"].text().rightJustified(3, u'0'));
        });
        TM_VERDICT(api.init(), Complete);
        QCOMPARE(api.records("item").size(), 45U);
        QVERIFY(std::ranges::count(api.records("item"), "9007199254740001", &Record::sourceId) == 1);
    }

    void anEditBehindABareIdIsFound()
    {
        ListApi api(
            5, jsonText("{'params': null, 'modified': null, 'detail': {'path': '/one', 'params': {'id': '{{ID}}'}}}"));
        api.changeStrategy("item", R"({"fetch_details": true})");
        serveBareIds(api);
        api.init();
        api.edit(1, 1, "改");
        const auto differences = [&] {
            return must(await(api.workspace().reconciliation().compare("item", {{Side::Source}}))).differences;
        };
        QCOMPARE(differences(), 1);
        QCOMPARE(api.pull().counts.changed, 1);
        api.edit(2, 1, "改");
        QCOMPARE(api.validate().counts.changed, 1);
        QCOMPARE(differences(), 0);
        QCOMPARE(api.difference(), "");
    }

    void onlyOpenDetailsAreFetchedAgain()
    {
        ListApi api(5,
                    jsonText("{'params': null, 'modified': null, 'detail': {'path': '/one', 'params': {'id': '{{ID}}'},"
                             " 'required': true, 'open_when': {'field': 'name', 'equals': '店2'}}}"));
        serveBareIds(api);
        api.init();
        api.edit(1, 1, "改");
        const Run run = api.pull();
        QCOMPARE(run.counts.requests, 2);
        QCOMPARE(api.difference(), "");
    }

    void aStrayTextAmongRowsIsNoId()
    {
        ListApi api(5, jsonText("{'number': null, 'modified': null}"));
        changeRows(api, [](const Json& row) { return row["id"].text() == u"3" ? Json("Query failed") : row; });
        api.init();
        QCOMPARE(api.records("item").size(), 4U);
    }

    void textsAndListsOfNamesAreOpenedWithoutLoss()
    {
        ListApi api(3, jsonText("{'rows': 'data.rows', 'total': 'data.total', 'id': 'head.id', 'json_text': ['head', "
                                "'lines.extra', 'form.table', 'note'],"
                                " 'name_values': [{'list': 'entries', 'into': 'form'}]}"));
        api.serve = [](const Request& request, const Items& listed) {
            Json page = ListApi::page(request, listed);
            page.set(
                "rows", Json::arrayOf(page["rows"].items(), [](Json row) {
                    row.set("head", Json::object({{"id", row["id"]}}).plainText());
                    row.set("lines", Json::array({Json::object({{"extra", QString(jsonText("{'price': 1.10}"))}})}));
                    row.set("note", "{not JSON");
                    row.set("entries", jsonFrom("[{'name': 'a', 'value': '1'}, {'name': 'a', 'value': '2'}, {'name': "
                                                "'table', 'value': '[007]'}]"));
                    return row;
                }));
            return Reply::json(Json::object({{"data", page.plainText()}}));
        };
        TM_VERDICT(api.init(), Complete);
        const Json row = api.records("item").at(0).current.row();
        QCOMPARE(row["lines"].plainText(), jsonText("[{'extra':{'price':1.10}}]"));
        QCOMPARE(row["form"].plainText(), jsonText("{'a':['1','2'],'table':'[007]'}"));
        QCOMPARE(row["note"].text(), "{not JSON");
        QCOMPARE(row["entries"].items().size(), 3U);

        const auto noteAfter = [&](const QByteArray& patch) {
            Strategy draft = api.status().strategy;
            draft.source = draft.source.merged(jsonFrom(patch));
            return must(await(api.workspace().probes().test(draft))).note.text();
        };
        QCOMPARE(noteAfter("{'json_text': ['head', 'lines.extra']}"), "");
        TM_CONTAINS(noteAfter("{'json_text': ['head', 'lines.extras']}"), "has JSON text at \"lines.extras\"");
        TM_CONTAINS(noteAfter("{'json_text': ['head'], 'name_values': [{'list': 'entries', 'into': 'name'}]}"),
                    "got \"name\" from");
    }

    void childrenFollowTheirParents()
    {
        ListApi api(25);
        serveLines(api, api.ledgerTime() - 50h);
        TM_CONTAINS(refusal(await(api.workspace().runs().start("line", {RunKind::Init}))).text(),
                    "Run a full init of \"item\" first");
        api.init();
        QCOMPARE(must(await(api.workspace().probes().test(api.Rig::status("line").strategy))).rows.empty(), false);
        const Run init = api.Rig::init("line");
        TM_VERDICT(init, Complete);
        QCOMPARE(init.counts.added, 25 * 26 / 2);

        // Its lines are older than the watermark.
        api.items.push_back({26, "new", api.ledgerTime()});
        api.pull();
        QCOMPARE(api.run("line", {RunKind::Pull}).counts.added, 26);

        std::erase_if(api.items, [](const ListApi::Item& item) { return item.id == 3; });
        api.validate();
        QCOMPARE(api.run("line", {RunKind::Validate}).counts.deleted, 3);
    }

    void aRowUnderAnotherParentOverwritesNothingUntilItIsKnownToHaveMoved()
    {
        ListApi api(2);
        serveLines(api, {});
        api.changeStrategy("line",
                           jsonText("{'source': {'id': 'id', 'replies': [{'status': 404, 'means': 'no_rows'}]}}"));
        QMap<QString, ListApi::Item> lines;
        api.serve = [&](const Request& request, const Items& listed) {
            if (request.path == u"/items")
                return Reply::json(ListApi::page(request, listed));
            const ListApi::Item line = lines.value(request.path.section(u'/', 2, 2));
            const qint64 at = epochSeconds(line.at);
            return line.id != 0 && request.query.value("from").toLongLong() <= at &&
                           (!request.query.contains("to") || at <= request.query["to"].toLongLong())
                       ? Reply::json(ListApi::page(request, {line}))
                       : Reply::json(Json::object(), 404);
        };
        api.init();
        TM_CONTAINS(api.Rig::init("line").doubt.text(), "No record of \"item\" had any rows");

        lines["1"] = {7, "first", api.ledgerTime() - 50h};
        TM_VERDICT(api.Rig::init("line"), Complete);
        lines["2"] = {7, "second", api.ledgerTime()};
        api.dateOffset += 5s;
        const auto stored = [&] { return api.records("line").at(0).current.row()["name"].text(); };
        TM_CONTAINS(api.run("line", {RunKind::Pull}).doubt.text(), "in the hub under another parent");
        TM_CONTAINS(errorOf(api.run("line", {RunKind::Validate})), "not unique across parents");
        QCOMPARE(stored(), "first");

        lines.remove("1");
        TM_VERDICT(api.run("line", {RunKind::Validate}), Complete);
        QCOMPARE(stored(), "second");

        api.changeStrategy("line", jsonText("{'source': {'replies': null}}"));
        TM_CONTAINS(errorOf(api.Rig::init("line")), "For the record 1 of \"item\"");
    }

    void mistakesAboutAParentAreLoud()
    {
        ListApi api(4);
        serveLines(api, api.ledgerTime() - 50h);
        api.init();
        api.changeStrategy("line", jsonText("{'source': {'id': 'id'}}"));
        TM_CONTAINS(errorOf(api.Rig::init("line")), "not unique across parents");
        api.changeStrategy("other",
                           api.Rig::status("line")
                               .strategy.toJson()
                               .merged(jsonFrom("{'name': 'other', 'source': {'path': '/items/{{PARENT.ID}}/lines'}}"))
                               .toUtf8());
        TM_CONTAINS(errorOf(api.Rig::init("other")), "has no value for PARENT.ID");

        StrategyService& strategies = api.workspace().strategies();
        TM_CONTAINS(refusal(await(strategies.remove("item"))).text(), "is used by");
        Strategy renamed = api.status().strategy;
        renamed.name = "goods";
        must(await(strategies.save(renamed)));
        QCOMPARE(api.Rig::status("line").strategy.parent(), "goods");
        renamed.source = renamed.source.merged(jsonFrom("{'parent': 'line', 'path': '/x/{{PARENT.id}}'}"));
        TM_CONTAINS(refusal(await(strategies.save(renamed))).text(), "cycle");
    }
};

TIDEMARK_TEST(ListShapesTest);
#include "list_shapes_test.moc"
