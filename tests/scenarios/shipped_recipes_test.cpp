#include "core/demo/sandbox/shape.h"
#include "core/project/recipe/recipe.h"
#include "core/service/connection_service.h"
#include "core/service/probe_service.h"
#include "core/service/run_service.h"
#include "tests/scenarios/list_api.h"
#include "tests/scenarios/vendor_servers.h"
#include "tests/support/json_text.h"

#include <QDirIterator>

using namespace tidemark;
using namespace tidemark::test;
using sandbox::Reply;
using VendorCall = VendorServer::Call;

namespace {

/// A workspace whose connection "vendor" leads to that server, and whose "crm-customer" has three records.
struct VendorRig : Rig {
    explicit VendorRig(const QString& recipe) : Rig(24), server(recipe)
    {
        changeConnection("vendor", server.connection().toUtf8());
        must(await(workspace().connections().setSecret("vendor", Secret(server.secret()))));
    }

    void addReader(const QString& preset, const QString& since)
    {
        Json strategy = jsonFrom(
            "{'connection': 'vendor', 'variables': {'PROCESS_CODE': 'PROC-1', 'BASE_ID': 'b1', 'TABLE_ID': 't1'}}");
        strategy.set("preset", preset);
        if (!since.isEmpty())
            strategy.set("since", since);
        changeStrategy(preset, strategy.toUtf8());
    }

    VendorServer server;
};

QString hoursAgo(int hours)
{
    return isoText(systemClock().now() - hours * 1h);
}

Json nested(const FieldPath& path, const Json& value, Json into = Json::object())
{
    if (!path.isEmpty())
        path.put(into, value);
    return into;
}

/// Answers any paged list as its preset describes it, with 130 rows that were modified an hour and a half ago.
Reply listAsDescribed(const Source& source, const VendorServer& server, const VendorCall& call, Instant modified)
{
    const QTimeZone zone("Asia/Shanghai");
    std::vector<Instant> bounds;
    for (const Json::Member& param : source.endpoint.params.members()) {
        if (param.value.text().contains(u"_TIME"))
            bounds.push_back(parseTime(call.params[param.key].text(), zone).value());
    }
    if (!bounds.empty() && bounds[1] - bounds[0] > source.reach.longestWindow.value_or(Seconds::max()))
        return Reply{400};
    const bool hasRows = (bounds.empty() || (bounds[0] <= modified && modified <= bounds[1])) &&
                         call.params["is_disabled"].text() != u"1";
    const qint64 count = hasRows ? 130 : 0;
    const qint64 size = call.params[source.paging.sizeParam].toInteger().value();
    const qint64 position = call.params[source.paging.positionParam].toInteger().value();
    const qint64 first = source.paging.isNumbered() ? (position - source.paging.first) * size : position - 1;

    Json rows = Json::array();
    for (qint64 n = first + 1; n <= std::min(first + size, count); ++n) {
        rows.append(
            nested(source.id.paths().front(), n, Json::object({{"ts", n}, {"name", "名" + QString::number(n)}})));
        if (!source.modified.isEmpty())
            rows = Json::arrayOf(rows.items(), [&](const Json& row) {
                return nested(source.modified, sandbox::chinaTime(modified), row);
            });
    }
    return Reply::json(server.success(
        nested(source.rows, rows, nested(source.total, count, nested(source.paging.more, first + size < count)))));
}

} // namespace

class ShippedRecipesTest : public QObject {
    Q_OBJECT

    static void addRecipes(const QStringList& names)
    {
        QTest::addColumn<QString>("recipe");
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << name;
    }

private slots:
    void everyPresetOfASignedSystemIsRead_data()
    {
        addRecipes({"jushuitan", "wangdian", "wangdian_flagship", "jackyun"});
    }

    void everyPresetOfASignedSystemIsRead()
    {
        QFETCH(QString, recipe);
        VendorRig rig(recipe);
        const ConnectionType& type = *findType(ConnectionType::all(), recipe);
        const Instant modified = toInstant(systemClock().now()) - 90min;
        for (const Preset& preset : type.presets) {
            Problems none;
            const Source source = Strategy{.preset = preset.name}.resolve(type, {}, none);
            rig.server.serve = [&](const VendorCall& call) {
                return source.endpoint.path.contains(call.operation)
                           ? listAsDescribed(source, rig.server, call, modified)
                           : Reply{404};
            };
            rig.addReader(preset.name, source.reach.lacksStart() ? hoursAgo(4) : QString());
            const Run run = rig.init(preset.name);
            QVERIFY2(run.state == Run::State::Done && run.counts.added == 130,
                     qPrintable(preset.name + ": " + errorOf(run)));
            QVERIFY2(source.total.isEmpty() || run.verdict == Verdict::Complete, qPrintable(errorOf(run)));
            rig.server.expireToken();
        }
    }

    void aWrongSecretIsExplainedAndNoSecretIsKept_data()
    {
        addRecipes({"jushuitan", "wangdian", "wangdian_flagship", "jackyun", "dingtalk", "feishu"});
    }

    void aWrongSecretIsExplainedAndNoSecretIsKept()
    {
        QFETCH(QString, recipe);
        VendorRig rig(recipe);
        rig.server.serve = [&](const VendorCall&) { return Reply::json(rig.server.success(Json::object())); };
        const ConnectionType& type = *findType(ConnectionType::all(), recipe);
        const QString preset = type.presets.front().name;
        rig.addReader(preset, recipe == u"feishu" ? QString() : hoursAgo(2));
        rig.init(preset);
        QByteArray shown = must(await(rig.workspace().probes().test(rig.status(preset).strategy))).toJson().toUtf8();

        must(await(rig.workspace().connections().setSecret("vendor",
                                                           Secret("Wrong11Secret:" + rig.server.secret().right(10)))));
        const Run run = rig.init(preset);
        QVERIFY2(run.error && run.error->kind == Error::Kind::Auth, qPrintable(errorOf(run)));
        QCOMPARE(run.error->text().contains("The signed text was"), !type.recipe->signatures.empty());

        for (QDirIterator files(rig.workspace().folder(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            if (QFile file(files.next()); file.open(QIODevice::ReadOnly))
                shown += file.readAll();
        }
        for (const char* secret : {"zx81kq55wm20ab", "wrong11secret", "9d0e4477c1", "t-4f1c09", "r-77a0d3e2"})
            QVERIFY2(!shown.toLower().contains(secret), secret);
    }

    void eachWriteArrivesOnceAndARefusalInsideASuccessIsSeen_data()
    {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<QByteArray>("strategy");
        QTest::addColumn<QString>("sent");
        QTest::addColumn<QByteArray>("accepted");
        QTest::addColumn<QByteArray>("refused");
        const auto row = [](const char* recipe, const char* strategy, const char* sent, const char* accepted,
                            const char* refused) {
            QTest::newRow(recipe) << recipe << QByteArray(strategy) << QString(jsonText(sent)) << QByteArray(accepted)
                                  << QByteArray(refused);
        };
        row("jushuitan", "{'target': {'preset': 'skus'}, 'fields': {'sku_id': '{{customerCode}}', 'name': '外 套&+'}}",
            "{'items':[{'sku_id':'0000001','name':'外 套&+'}]}", "{'data': []}",
            "{'data': [{'sku_id': 'x', 'message': '编码重复'}]}");
        row("wangdian",
            "{'target': {'preset': 'goods'}, 'fields': {'goods_no': '{{customerCode}}', 'goods_name': '外套'}}",
            "[{\\'goods_no\\':\\'0000001\\',\\'goods_name\\':\\'外套\\'}]", "{'errors': []}",
            "{'errors': [{'error': '编码重复'}]}");
        row("wangdian_flagship",
            "{'target': {'preset': 'goods'}, 'fields': {'goodsInfo': {'goods_no': '{{customerCode}}'}, 'specInfoList': "
            "[{'spec_no': '红'}]}}",
            "[{'goods_no':'0000001'},[{'spec_no':'红'}]]", "{'data': ID}", "{'status': 100, 'message': '编码重复'}");
        row("jackyun",
            "{'target': {'preset': 'skus', 'batch': {'size': 1}}, 'fields': {'outSkuCode': '{{customerCode}}', "
            "'goodsName': '外套'}}",
            "[{'outSkuCode':'0000001','goodsName':'外套'}]",
            "{'result': {'data': [{'outSkuCode': 'CODE', 'success': true}]}}",
            "{'result': {'data': [{'outSkuCode': 'CODE', 'success': false, 'errorMessage': '编码重复'}]}}");
        row("dingtalk",
            "{'target': {'preset': 'approvals'}, 'variables': {'PROCESS_CODE': 'PROC-1'}, 'fields': "
            "{'originatorUserId': 'u', 'deptId': -1, 'form': {'编码': '{{customerCode}}'}}}",
            "'deptId':-1,'formComponentValues':[{'name':'编码','value':'0000001'}]", "{'instanceId': 'iID'}",
            "{'success': false, 'message': '编码重复'}");
        row("feishu",
            "{'target': {'preset': 'records'}, 'variables': {'BASE_ID': 'b1', 'TABLE_ID': 't1'}, 'fields': {'编码': "
            "'{{customerCode}}'}}",
            "{'fields':{'编码':'0000001'},'client_token':", "{'data': {'record': {'record_id': 'rID'}}}",
            "{'code': 1254045, 'msg': '编码重复'}");
    }

    void eachWriteArrivesOnceAndARefusalInsideASuccessIsSeen()
    {
        QFETCH(QString, recipe);
        QFETCH(QByteArray, strategy);
        QFETCH(QString, sent);
        QFETCH(QByteArray, accepted);
        QFETCH(QByteArray, refused);
        VendorRig rig(recipe);
        QStringList received;
        rig.server.serve = [&](const VendorCall& call) {
            received.append(call.params.plainText());
            const QByteArray code = QRegularExpression("000000\\d").match(received.last()).captured().toUtf8();
            QByteArray reply = code.endsWith('3') ? refused : accepted;
            return Reply::json(
                rig.server.success(jsonFrom(reply.replace("CODE", code).replace("ID", "70" + code.right(1)))));
        };
        rig.changeStrategy("crm-customer",
                           jsonFrom(strategy).merged(jsonFrom("{'target': {'connection': 'vendor'}}")).toUtf8());
        rig.init("crm-customer");
        const Run run = rig.deliver("crm-customer");
        QVERIFY2(received.size() == 3, qPrintable(errorOf(run)));
        TM_CONTAINS(received.join(u'\n'), sent);
        const std::vector<Record> records = rig.records("crm-customer");
        QCOMPARE(records.at(0).output->state(), Output::State::Sent);
        QCOMPARE(records.at(1).output->state(), Output::State::Sent);
        QCOMPARE(records.at(2).output->state(), Output::State::Refused);
        TM_CONTAINS(records.at(2).toJsonLine(), "编码重复");
    }

    void aWriteThatIsTurnedAwayGoesAgainAndOneThatMetAFaultIsUnknown()
    {
        VendorRig rig("jushuitan");
        QStringList stored;
        bool hasThrottled = false;
        rig.server.serve = [&](const VendorCall& call) {
            if (!std::exchange(hasThrottled, true))
                return Reply::json(jsonFrom("{'code': 199, 'msg': '调用太频繁'}"));
            stored.append(call.params["external_id"].text());
            return Reply::json(stored.last().endsWith(u'3')
                                   ? jsonFrom("{'code': 150, 'msg': '内部异常'}")
                                   : rig.server.success(nested(FieldPath("data.data.io_id"), 500 + stored.size())));
        };
        rig.changeStrategy("crm-customer", jsonText("{'fields': {'external_id': '{{customerCode}}'}, 'target': "
                                                    "{'connection': 'vendor', 'preset': 'other_in_out'}}"));
        rig.init("crm-customer");
        rig.deliver("crm-customer");
        rig.server.expireToken();
        rig.crm().add(1);
        rig.pull("crm-customer");
        rig.deliver("crm-customer");
        stored.sort();
        QCOMPARE(stored.join(u' '), "0000001 0000002 0000003 0000004");
        QCOMPARE(rig.records("crm-customer").at(2).output->state(), Output::State::InDoubt);
    }

    void approvalsAreReadWithTheirFormsAndAgainWhileTheyRun()
    {
        VendorRig rig("dingtalk");
        const qint64 started = epochMillis(systemClock().now() - 200 * 24h);
        QString stateOfFirst = "RUNNING";
        int details = 0;
        rig.server.serve = [&](const VendorCall& call) {
            if (call.method == u"GET") {
                ++details;
                Json detail = jsonFrom("{'formComponentValues': [{'name': '金额', 'value': '12.50'}, {'id': 'note'}]}");
                detail.set("status", call.params["processInstanceId"].text() == u"a0" ? stateOfFirst : "COMPLETED");
                detail.set("createTime", isoText(fromEpochMillis(started)).left(16) + u'Z');
                return Reply::json(Json::object({{"result", detail}, {"success", "true"}}));
            }
            const qint64 from = call.params["startTime"].toInteger().value();
            const qint64 to = call.params["endTime"].toInteger().value();
            if (Millis(to - from) > 120 * 24h || fromEpochMillis(from) < systemClock().now() - 365 * 24h)
                return Reply::json(jsonFrom("{'code': 'invalidEndTime'}"), 400);
            Json result = jsonFrom("{'list': []}");
            const qint64 first = call.params["nextToken"].toInteger().value();
            const qint64 end = from <= started && started <= to
                                   ? std::min<qint64>(first + call.params["maxResults"].toInteger().value(), 27)
                                   : 0;
            Json ids = Json::array();
            for (qint64 n = first; n < end; ++n)
                ids.append(u'a' + QString::number(n));
            result.set("list", ids);
            if (end > 0 && end < 27)
                result.set("nextToken", QString::number(end));
            return Reply::json(rig.server.success(Json::object({{"result", result}})));
        };
        rig.addReader("approvals", {});
        TM_VERDICT(rig.init("approvals"), Complete);
        QCOMPARE(details, 27);
        QCOMPARE(rig.records("approvals").at(0).current.row()["form"]["金额"].text(), "12.50");

        rig.server.expireToken();
        QCOMPARE(rig.pull("approvals").counts.changed, 0);
        stateOfFirst = "COMPLETED";
        QCOMPARE(rig.pull("approvals").counts.changed, 1);
        rig.pull("approvals");
        QCOMPARE(details, 29);
    }

    void aBaseIsPagedInTheQueryUntilItHasNoMore()
    {
        VendorRig rig("feishu");
        bool isSpent = false;
        rig.server.serve = [&](const VendorCall& call) {
            if (isSpent)
                return Reply::json(jsonFrom("{'code': 99991403, 'msg': 'quota has been exceeded'}"), 429);
            const qint64 first = call.params["page_token"].toInteger().value_or(0);
            const qint64 end = std::min<qint64>(first + call.params["page_size"].toInteger().value(), 1203);
            Json items = Json::array();
            for (qint64 n = first;
                 n < end && call.operation == u"/open-apis/bitable/v1/apps/b1/tables/t1/records/search"; ++n)
                items.append(Json::object(
                    {{"record_id", "rec" + QString::number(n)}, {"last_modified_time", 1'702'455'191'000}}));
            const Json data = Json::object(
                {{"items", items}, {"total", 1203}, {"has_more", end < 1203}, {"page_token", QString::number(end)}});
            return Reply::json(rig.server.success(Json::object({{"data", data}})));
        };
        rig.addReader("records", {});
        const Run run = rig.init("records");
        TM_VERDICT(run, Complete);
        QCOMPARE(run.counts.added, 1203);

        isSpent = true;
        const Run spent = rig.pull("records");
        TM_CONTAINS(errorOf(spent), "quota of calls is spent");
        QCOMPARE(spent.counts.requests, 1);
    }

    void theDemosShopIsReadUnderItsFaults()
    {
        sandbox::Options options = quietLedger(8000);
        options.readsShop = true;
        Rig rig(options);
        rig.changeConnection("shop", jsonText("{'calls_per_minute': 1000000}"));
        sandbox::Table& sales = rig.sandbox().table(sandbox::System::Shop, "sales_out");
        sales.add(180, 72h);
        rig.sandbox().setFault(sandbox::Fault::ExpiringTokens, true);
        TM_VERDICT(rig.init("shop-sales"), Complete);
        // The shop refuses a timestamp that is more than ten minutes from its own clock.
        rig.passTime(1h);
        sales.revise(sales.anyId(7));
        QCOMPARE(rig.pull("shop-sales").counts.changed, 1);
        QCOMPARE(rig.differences("shop-sales", sales), "");
    }
};

TIDEMARK_TEST(ShippedRecipesTest);
#include "shipped_recipes_test.moc"
