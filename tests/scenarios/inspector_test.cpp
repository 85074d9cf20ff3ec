#include "core/service/run_service.h"
#include "tests/scenarios/delivery_chain.h"

#include <QDirIterator>
#include <QFile>

using namespace tidemark;
using namespace tidemark::test;

namespace {

std::vector<RequestReport> requestsOf(Rig& rig, qint64 batch, const RequestFilter& filter = {})
{
    std::vector<RequestReport> whole;
    const RunReport report = must(await(rig.workspace().runs().report(batch, filter)));
    whole.reserve(report.evidence.requests.size());
    for (const RequestReport& listed : report.evidence.requests)
        whole.push_back(must(await(rig.workspace().runs().request(listed.id))));
    return whole;
}

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    void failuresAndASampleOfTheRestKeepTheirBodies()
    {
        DeliveryChain chain(1600);
        const QString refused = chain.records("crm-customer").at(150).number;
        chain.cloud().refuse([&](const QString&, const Json& fields) {
            return fields["code"].text() == refused ? "信用额度不足" : QString();
        });
        const Run run = chain.deliver("crm-customer");

        const std::vector<RequestReport> all = requestsOf(chain, run.batch);
        const auto kept = std::ranges::count_if(
            all, [](const RequestReport& request) { return request.transcript.bodies.has_value(); });
        QVERIFY(all.size() > 150);
        QVERIFY2(kept >= 5 && kept <= 20, qUtf8Printable(QString::number(kept)));

        // The other is the first look at the target, which asks whether its pages begin at 0.
        QCOMPARE(requestsOf(chain, run.batch, {RequestFilter::Outcome::Failed}).size(), 2);
        const std::vector<RequestReport> failed = requestsOf(chain, run.batch, {.search = "信用额度"});
        QCOMPARE(failed.size(), 1);
        TM_CONTAINS(failed.front().requestText(), refused);
        TM_CONTAINS(failed.front().replyText(), "信用额度不足");
        TM_CONTAINS(failed.front().curlCommand(), "Bearer ***");

        const auto batchesOf = [&](const RunFilter& filter) {
            return must(await(chain.workspace().runs().list(filter))).size();
        };
        QCOMPARE(batchesOf({.limit = 9, .search = "信用额度"}), 1);
        QCOMPARE(batchesOf({.limit = 9, .outcome = RunFilter::Outcome::Good}), 1);
        QCOMPARE(batchesOf({.limit = 9}), 2);
    }

    void noSecretIsKeptEvenWhereAServerEchoesIt()
    {
        DeliveryChain chain(200);
        chain.init("customer");

        chain.sandbox().intercept([](const sandbox::Request& request) {
            const Json echo =
                Json::object({{"seen", request.header("Authorization")}, {"access_token", "fresh-7c1d9e2f4b6a"}});
            return std::optional(sandbox::Reply{400, echo.toUtf8(), {{"Set-Cookie", "sid=cookie-5d4c3b2a1f0e"}}});
        });
        TM_CONTAINS(requestsOf(chain, chain.deliver("crm-customer").batch).front().replyText(), "***");

        for (QDirIterator files(chain.workspace().folder(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QByteArray content = file.readAll();
            for (const QByteArray& secret :
                 {chain.sandbox().secret("cloud").reveal(), chain.sandbox().secret("erp").reveal(),
                  chain.sandbox().secret("crm").reveal(), QByteArray("cookie-5d4c3b2a1f0e")})
                QVERIFY2(!content.contains(secret), qUtf8Printable(file.fileName() + u' ' + secret));
        }
    }

    void aMappedPasswordIsHiddenInEveryRequest()
    {
        DeliveryChain chain(200);
        chain.changeStrategy("crm-customer", R"({"fields": {"password": "{{customerCode}}-pw"}})");
        const std::vector<RequestReport> all = requestsOf(chain, chain.deliver("crm-customer").batch);
        QVERIFY(all.size() > 20);
        for (const RequestReport& request : all)
            QVERIFY2(!request.toWholeJson().toUtf8().contains("-pw"), request.toWholeJson().toUtf8());
    }

    void aHugeResponseIsCut()
    {
        DeliveryChain chain(200);
        chain.answerWith({400, QByteArray(3'000'000, 'x')});
        const Transcript::Bodies bodies =
            *requestsOf(chain, chain.deliver("crm-customer").batch).front().transcript.bodies;
        QVERIFY(bodies.isCut);
        QVERIFY(bodies.reply.size() <= Transcript::Bodies::longest + 1);
    }
};

TIDEMARK_TEST(InspectorTest);
#include "inspector_test.moc"
