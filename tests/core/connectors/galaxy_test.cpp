#include "core/base/json_parser.h"
#include "core/connectors/kingdee/gateway.h"
#include "core/demo/sandbox/server.h"
#include "core/service/connection_service.h"
#include "core/state/records/run_text.h"
#include "tests/support/rig.h"

#include <QCryptographicHash>
#include <QRegularExpression>

using namespace tidemark;
using namespace tidemark::test;
using sandbox::Reply;
using sandbox::Request;

namespace {

const QString appId = "7_YS1tYWRlLXVwLWtleS1vZi0yNC1ieXRl";

Reply withMsgCode(int code, const QString& words)
{
    const Json status = Json::object(
        {{"IsSuccess", false}, {"MsgCode", code}, {"Errors", Json::array({Json::object({{"Message", words}})})}});
    return Reply::json(
        Json::array({Json::array({Json::object({{"Result", Json::object({{"ResponseStatus", status}})}})})}));
}

/// A Galaxy that is not the sandbox's, and the strategy "bills" on it. Its rows are an id and a line.
class OtherGalaxy : public Rig {
public:
    OtherGalaxy(const QString& folder, const sandbox::Server::Handler& handler) : Rig(0), m_server(handler)
    {
        must(m_server.listen(0));
        changeConnection("k3", Json::object({{"type", "kingdee-galaxy"},
                                             {"base_url", m_server.url() + folder},
                                             {"account_id", "acct"},
                                             {"user", "用户"},
                                             {"app_id", appId},
                                             {"calls_per_minute", 1'000'000}})
                                   .toUtf8());
        must(await(workspace().connections().setSecret("k3", Secret("s3cret"))));
        changeStrategy("bills", R"({"connection": "k3", "preset": "unit", "source": {"id": "FID", "modified": null,
            "params": {"FieldKeys": "FID,FLine"}, "paging": {"size": 3}}})");
    }

private:
    sandbox::Server m_server;
};

Reply listBills(const Request& request, const std::vector<int>& ids)
{
    static const QRegularExpression after(R"(FID>(\d+))");
    const int last = after.match(parseStoredJson(request.body)["data"]["FilterString"].text()).captured(1).toInt();
    Json rows = Json::array();
    for (std::size_t line = 0; line < ids.size(); ++line) {
        if (ids[line] > last && rows.items().size() < 3)
            rows.append(Json::array({ids[line], line}));
    }
    return Reply::json(rows);
}

/// Takes only the older signature, and only at the folder where a server has its API.
sandbox::Server::Handler olderServer(const std::vector<int>& ids)
{
    return [ids](const Request& request) {
        if (!request.path.startsWith(u"/k3cloud/Kingdee."))
            return Reply{404};
        if (!request.path.contains(u"LoginBySign"))
            return request.header("Cookie") == u"kdservice-sessionid=abc123" ? listBills(request, ids)
                                                                             : withMsgCode(1, {});
        const std::vector<Json> given = parseStoredJson(request.body)["parameters"].items();
        QStringList parts{"acct", "用户", appId, "s3cret", given.at(3).text()};
        parts.sort();
        const bool isRight =
            given.at(4).text() == QCryptographicHash::hash(parts.join("").toUtf8(), QCryptographicHash::Sha1).toHex();
        return Reply{200,
                     Json::object({{"LoginResultType", isRight ? 1 : 0}}).toUtf8(),
                     {{"Set-Cookie", "kdservice-sessionid=abc123"}}};
    };
}

} // namespace

class GalaxyTest : public QObject {
    Q_OBJECT

private slots:
    void theAddressOfTheWebClientAndAnOlderServerWork()
    {
        OtherGalaxy galaxy("/K3Cloud/", olderServer({1, 2, 3, 4, 5}));
        QCOMPARE(galaxy.init("bills").counts.added, 5);
    }

    void theGatewayGetsEachCallSigned()
    {
        OtherGalaxy galaxy("/galaxyapi/", [](const Request& request) {
            // The key and the second signature were worked out apart from the connector, by the rules of Kingdee's SDK.
            const QByteArray signature = kingdee::requestSignature(
                Secret("UR1YVQJWFEITG1lWTR5YXk8CDU4DThBW"), {"POST", QUrl(request.path)},
                request.header("X-Api-Nonce").toUtf8(), request.header("X-Api-TimeStamp").toUtf8());
            const bool isRight =
                request.path.startsWith(u"/galaxyapi/Kingdee.") && request.header("X-Api-ClientID") == u"7" &&
                request.header("X-Api-Signature") == signature && request.header("X-Kd-Appkey") == appId &&
                request.header("X-Kd-Appdata") == QByteArray("acct,用户,2052,0").toBase64() &&
                request.header("X-Kd-Signature") ==
                    u"N2Y5NGI1MzdkMzFjMTZiNzg5MTA5Yjk1MDI3ZjZkNDM2Mjk3MWExYzU5YmVkNjU1OTMyZTkyZmUyYTFlMzJjMg==";
            return isRight ? listBills(request, {1, 2}) : Reply{519, R"({"errcode": 4008})"};
        });
        QCOMPARE(galaxy.init("bills").counts.added, 2);
        must(await(galaxy.workspace().connections().setSecret("k3", Secret("wrong"))));
        TM_CONTAINS(galaxy.init("bills").error->text(), "app secret");
    }

    void aLineAtTheEdgeOfAPageIsNotLost()
    {
        OtherGalaxy galaxy({}, olderServer({1, 2, 3, 3, 4}));
        const Run run = galaxy.init("bills");
        QCOMPARE(run.counts.added, 4);
        QCOMPARE(run.counts.failed, 1);

        OtherGalaxy longBill({}, olderServer({1, 2, 2, 2, 2}));
        TM_CONTAINS(longBill.init("bills").error->text(), "More rows share the ID 2");
    }

    void passingCodesAreTriedAgain()
    {
        Rig rig(100);
        rig.sandbox().intercept([calls = std::make_shared<std::atomic<int>>()](const Request&) -> std::optional<Reply> {
            const Reply passing[] = {withMsgCode(14, "接口调用超过限制"), withMsgCode(6, "事务与另一个进程被死锁")};
            const int call = ++*calls;
            return call == 2 || call == 4 ? std::optional(passing[call / 4]) : std::nullopt;
        });
        TM_VERDICT(rig.init("galaxy-material"), Complete);
    }

    void thePresetsCarryTheOrganisationAndFilterByIt()
    {
        for (const auto& [organisation, rows] : {std::pair("100", 25), std::pair("1'01", 0)}) {
            Rig rig(100);
            rig.changeConnection("galaxy", Json::object({{"organisation", organisation}}).toUtf8());
            must(await(rig.workspace().connections().setSecret("galaxy", rig.sandbox().secret("galaxy"))));
            TM_VERDICT(rig.init("galaxy-material"), Complete);
            const std::vector<Record> records = rig.records("galaxy-material");
            QCOMPARE(std::ssize(records), rows);
            for (const Record& record : records)
                QCOMPARE(record.current.row()["FUseOrgId.FNumber"].text(), "100");
        }
    }
};

TIDEMARK_TEST(GalaxyTest);
#include "galaxy_test.moc"
