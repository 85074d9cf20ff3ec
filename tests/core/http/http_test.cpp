#include "core/http/network_transport.h"
#include "core/http/pacer.h"
#include "core/http/redactor.h"
#include "tests/support/fake_clock.h"
#include "tests/support/test.h"
#include "tests/support/tool.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QTimer>

using namespace tidemark;
using namespace tidemark::test;

namespace {

const QByteArray emptyObject = "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\n{}";

/// Answers every request with the same bytes, and keeps what it was sent.
class Canned : public QTcpServer {
public:
    explicit Canned(const QByteArray& reply, Millis delay = 0ms)
    {
        listen(QHostAddress::LocalHost);
        QObject::connect(this, &QTcpServer::pendingConnectionAvailable, [=, this] {
            QTcpSocket* socket = nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [=, this] {
                received += socket->readAll();
                QTimer::singleShot(delay, socket, [=] { socket->write(reply); });
            });
        });
    }

    QUrl url() const { return QUrl("http://127.0.0.1:" + QString::number(serverPort())); }

    QByteArray received;
};

Result<HttpReply> get(const NetworkSettings& settings, const std::vector<QueryItem>& query = {})
{
    TM_TRY(const std::unique_ptr<Transport> network, openNetwork(settings));
    return network->send({.address = settings.server, .query = query})->wait({});
}

} // namespace

class HttpTest : public QObject {
    Q_OBJECT

private slots:
    void queryValuesArriveAsTheyAre()
    {
        Canned server(emptyObject);
        QCOMPARE(must(get({.server = server.url()}, {{"a b", "1+1=%41&客"}})).body, "{}");
        TM_CONTAINS(server.received, "?a%20b=1%2B1%3D%2541%26%E5%AE%A2 ");
    }

    void aRedirectNeverLeavesTheOrigin()
    {
        Canned elsewhere(emptyObject);
        Canned server("HTTP/1.1 302 Found\r\nContent-Length: 0\r\nLocation: " + elsewhere.url().toEncoded() +
                      "/\r\n\r\n");
        TM_CONTAINS(refusal(get({.server = server.url()})).text(), "redirects");
        QVERIFY(elsewhere.received.isEmpty());
    }

    void aReplyThatNeverEndsTimesOut()
    {
        Canned server("HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{");
        const Error error = refusal(get({.server = server.url(), .timeout = 1s}));
        QCOMPARE(error.kind, Error::Kind::Transient);
        TM_CONTAINS(error.text(), "within 1 s");
    }

    void cancelledWritesPoolTheirGrace()
    {
        const Canned server(emptyObject, 6s); // Longer than one write gets.
        const auto network = must(openNetwork({.server = server.url()}));
        std::array<std::unique_ptr<Transport::Flight>, 6> writes;
        for (auto& write : writes)
            write = network->send({.method = "DELETE", .address = server.url(), .isWrite = true});
        std::stop_source stop;
        stop.request_stop();
        for (auto& write : writes)
            QCOMPARE(must(std::exchange(write, nullptr)->wait(stop.get_token())).status, 200);
    }

    void aReplyPastTheLimitIsRefused()
    {
        Canned server("HTTP/1.1 200 OK\r\n\r\n" + QByteArray(maxReplyBytes + 1024, ' '));
        TM_CONTAINS(refusal(get({.server = server.url()})).text(), "larger than 64 MiB");
    }

    void callsGoThroughTheConnectionsProxy()
    {
        Canned server(emptyObject);
        Canned proxy(emptyObject);
        must(get({.server = server.url(), .proxy = proxy.url()}));
        TM_CONTAINS(proxy.received, "GET " + server.url().toString());
        QVERIFY(server.received.isEmpty());
    }

    void tlsIsVerifiedAgainstTheConnectionsCa()
    {
        Tool server;
        server.makeCertificate();
        server.write("page", emptyObject);
        server.start(
            {"openssl", "s_server", "-HTTP", "-accept", "127.0.0.1:0", "-key", "server.key", "-cert", "server.crt"});
        const QUrl url("https://" + server.waitForOutput(R"(ACCEPT (\S+)\n)") + "/page");

        TM_CONTAINS(refusal(get({.server = url})).text(), "not trusted");
        QVERIFY(!server.output().contains("FILE:page"));
        QCOMPARE(must(get({.server = url, .caFile = server.path("server.crt")})).body, "{}");
        TM_CONTAINS(server.output(), "FILE:page");
        TM_CONTAINS(refusal(get({.server = url, .caFile = server.path("server.key")})).text(), "No certificate");
    }

    void headersGiveTheClockTheWaitAndTheNextLink()
    {
        const HttpReply reply{429,
                              {{"date", "Tue, 05 Jan 2027 00:00:00 GMT"},
                               {"Retry-After", "Tue, 05 Jan 2027 00:01:30 GMT"},
                               {"Link", R"(</a?page=1>; rel="prev", </a?page=3>; title="x"; rel="next")"}}};
        QCOMPARE(isoText(*reply.date()), "2027-01-05T00:00:00Z");
        QCOMPARE(reply.retryAfter(), 90s);
        QCOMPARE(reply.nextLink(), "/a?page=3");
    }

    void secretsAreHiddenInEverySpelling()
    {
        Redactor redactor;
        redactor.hide(Secret("s3/cr\"et+"));
        QCOMPARE(redactor.clean(R"(s3/cr"et+ s3%2fcr%22et%2B s3%252Fcr%2522et%252B s3\/cr\"et+)"), "*** *** *** ***");
        QCOMPARE(redactor.clean("s3/cr&quot;et&#43; s3/cr\\u0022et+ s3/cr%22et%2B"), "*** *** ***");
        QCOMPARE(redactor.clean(R"(s3\\\/cr\\\"et\\u002b)"), "***");
        for (const QByteArray prefix : {"", "a", "Bearer ", "ab"})
            TM_CONTAINS(redactor.clean(QByteArray(prefix + "s3/cr\"et+ and more").toBase64()), "***");
        QCOMPARE(redactor.clean("key s3/cr\"et+ and more", 8), "key *** …");
    }

    void pacersOnOneLedgerShareItsBudget()
    {
        const QTemporaryDir folder;
        FakeClock clock;
        Pacer pacers[] = {{folder.filePath("pace"), 500, clock}, {folder.filePath("pace"), 500, clock}};
        std::vector<Timestamp> calls;
        for (int call = 0; call < 1500; ++call) {
            must(pacers[call % 3 == 0].awaitTurn({}));
            calls.push_back(clock.now());
        }
        for (std::size_t i = 500; i < calls.size(); ++i)
            QCOMPARE(calls[i] - calls[i - 500], 61s);
    }

    void aBudgetIsSharedThroughEitherFile()
    {
        const QTemporaryDir folder;
        FakeClock clock;
        const auto file = [&](const char* name) { return folder.filePath(name); };
        Pacer first(file("workspace"), 61, clock, file("user"));
        Pacer withOtherHome(file("workspace"), 61, clock, file("other home"));
        Pacer inOtherWorkspace(file("other workspace"), 61, clock, file("user"));
        const Timestamp start = clock.now();
        for (Pacer* pacer : {&first, &withOtherHome, &first, &inOtherWorkspace, &first})
            must(pacer->awaitTurn({}));
        QCOMPARE(clock.now() - start, 4s);
    }

    void wakingLateCostsNoQuotaAndIdlingSavesNoneUp()
    {
        struct LateClock : FakeClock {
            Result<> sleep(Micros duration, std::stop_token stop) override
            {
                return FakeClock::sleep(duration + 2ms, stop);
            }
        } clock;
        const QTemporaryDir folder;
        Pacer pacer(folder.filePath("pace"), 500, clock);
        for (int round = 0; round < 2; ++round) {
            must(pacer.awaitTurn({}));
            const Timestamp first = clock.now();
            for (int call = 0; call < 500; ++call)
                must(pacer.awaitTurn({}));
            QCOMPARE(clock.now() - first, 61s + 2ms);
            clock.advance(1s);
        }
    }

    void a429SlowsEveryoneAndThePaceRecovers()
    {
        const QTemporaryDir folder;
        FakeClock clock;
        Pacer refused(folder.filePath("pace"), 500, clock);
        Pacer other(folder.filePath("pace"), 500, clock);
        must(refused.awaitTurn({}));
        const Timestamp sentAt = clock.now();
        clock.advance(10ms);
        for (int inFlight = 0; inFlight < 4; ++inFlight)
            must(refused.slowDown(sentAt, 5s));

        must(other.awaitTurn({}));
        QVERIFY(clock.now() >= sentAt + 5s);
        QVERIFY(other.loweredPace() > 300 && other.loweredPace() < 400);
        clock.advance(60s);
        must(other.awaitTurn({}));
        QVERIFY(!other.loweredPace());
    }
};

TIDEMARK_TEST(HttpTest);
#include "http_test.moc"
