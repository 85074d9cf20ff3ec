#include "core/demo/sandbox/cloud/cloud.h"
#include "tests/core/sandbox/caller.h"
#include "tests/support/test.h"

using namespace tidemark;
using namespace tidemark::sandbox;

class SandboxCloudTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Caller> m_caller;

    cloud::Cloud& cloud() { return m_caller->sandbox().cloud(); }

    Answer call(const QString& method, const QString& path, const QByteArray& body = {}, const QString& key = {})
    {
        Request request{.method = method,
                        .path = "/cloud/" + path.section(u'?', 0, 0),
                        .query = decodeForm(path.section(u'?', 1).toUtf8()),
                        .headers = {{"Authorization", "Bearer " + m_caller->secret("cloud")}},
                        .body = body};
        if (!key.isEmpty())
            request.headers.insert("Idempotency-Key", key);
        return m_caller->send(request);
    }

    static constexpr const char* first = R"({"data": {"code": "007", "name": "一号店"}})";

private slots:
    void init() { m_caller = std::make_unique<Caller>(Options{.rows = 0}); }

    void createsReplacesAndDisables()
    {
        const QString id = call("POST", "customers", first).json["data"]["id"].text();
        QCOMPARE(call("POST", "customers", first).json["code"], Json(40901));
        QCOMPARE(call("POST", "customers", R"({"data": {"code": "8", "name": " "}})").json["code"], Json(40002));
        QCOMPARE(call("PUT", "customers/1", first).json["code"], Json(40401));
        QCOMPARE(call("POST", "customers/" + id + "/disable").json["code"], Json(0));
        QVERIFY(!cloud().rows("customers").at(0).active);

        call("PUT", "customers/" + id, R"({"data": {"code": "7", "name": "二号店"}})");
        QCOMPARE(call("POST", "customers", first).json["code"], Json(0));
        const Json row = Json::object({{"code", "7"}, {"name", "二号店"}, {"id", Json::number(id)}, {"active", true}});
        QCOMPARE(call("GET", "customers?page=1&size=1").json["data"],
                 Json::object({{"total", 2}, {"rows", Json::array({row})}}));
        QCOMPARE(cloud().writes().size(), 4);
        QCOMPARE(cloud().writes().at(1).action, cloud::Write::Action::Disable);

        const QByteArray order = R"({"data": {"code": "SO1", "customer_id": "ID"}})";
        QCOMPARE(call("POST", "orders", order).json["code"], Json(40402));
        QCOMPARE(call("POST", "orders", QByteArray(order).replace("ID", id.toUtf8())).json["code"], Json(0));
        QCOMPARE(m_caller->send({.method = "GET", .path = "/cloud/orders"}).status, 401);
    }

    void aBatchHasAResultForEachRow()
    {
        const QString id = cloud().add("materials", Json::object({{"code", "A"}, {"name", "旧"}}));
        cloud().refuse([](const QString&, const Json& row) { return row["code"] == Json("C") ? "已冻结" : ""; });
        const Json results =
            call("POST", "materials/batch",
                 R"({"items": [{"code": "A", "name": "新"}, {"code": "B"}, {"code": "C", "name": "c"}]})")
                .json["data"]["results"];
        QCOMPARE(column(results, "code"), QStringList({"A", "B", "C"}));
        QCOMPARE(column(results, "message"), QStringList({"ok", "名称不能为空", "已冻结"}));
        QCOMPARE(column(results, "id"), QStringList({id, "", ""}));
        QCOMPARE(cloud().withCode("materials", "A")->fields["name"], Json("新"));

        const Json ids = Json::array({Json::object({{"id", id}}), Json::object({{"id", "1"}})});
        const Answer disabled = call("POST", "materials/batch-disable", Json::object({{"items", ids}}).toUtf8());
        QCOMPARE(column(disabled.json["data"]["results"], "status"), QStringList({"0", "40401"}));
        const Json tooMany = Json::object({{"items", Json::array(std::vector<Json>(101))}});
        QCOMPARE(call("POST", "materials/batch", tooMany.toUtf8()).json["code"], Json(40004));
    }

    void aRepeatedKeyGetsTheAnswerThatWasLost()
    {
        cloud().failWith(503, 1);
        QCOMPARE(call("POST", "customers", first, "k").status, 503);
        QCOMPARE(cloud().size("customers"), 0);

        // Qt repeats a call that gets no reply, so one lost reply would go unseen.
        cloud().loseReplies(100);
        QVERIFY(!call("POST", "customers", first, "k").whole);
        cloud().loseReplies(0);
        QCOMPARE(call("POST", "customers", first, "k").json["data"]["id"].text(), cloud().rows("customers").at(0).id);
        QCOMPARE(cloud().writes().size(), 1);
    }

    void theCrmGainsANewTypeEachTime()
    {
        for (const bool on : {true, true, false, true})
            m_caller->sandbox().setFault(Fault::NewCustomerType, on);
        QCOMPARE(column(m_caller->crm("by-page").json["items"], "customerType").join(""), "333444");
    }
};

TIDEMARK_TEST(SandboxCloudTest);
#include "sandbox_cloud_test.moc"
