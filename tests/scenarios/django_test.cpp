#include "core/base/json_parser.h"
#include "core/http/network_transport.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"
#include "tests/support/tool.h"

using namespace tidemark;
using namespace tidemark::test;

/// The whole job on the command line, against an API server that others have written.
class DjangoTest : public QObject {
    Q_OBJECT

    Json run(const QString& command, int exit = 0)
    {
        const Program::Outcome outcome = m_program->run(command.split(u' ') << "--json");
        if (outcome.exit != exit)
            abandon(command + " exited " + QString::number(outcome.exit) + ": " + outcome.err + outcome.out);
        return outcome.json();
    }

    void import(const QByteArray& strategy)
    {
        // Its SQLite takes one write at a time.
        const Json connection = Json::object({{"name", "drf"},
                                              {"type", "rest"},
                                              {"base_url", m_url},
                                              {"calls_per_minute", 1'000'000},
                                              {"parallel_calls", 1}});
        const Json project = Json::object({{"format", 1},
                                           {"connections", Json::array({connection})},
                                           {"strategies", Json::array({must(parseJson(strategy))})}});
        if (const Program::Outcome done = m_program->run({"import", m_program->file("drf.json", project.toUtf8())});
            done.exit != 0)
            abandon(done.err);
    }

    int write(const QByteArray& method, const QString& path, const QByteArray& body = {})
    {
        const auto network = must(openNetwork({.server = QUrl(m_url)}));
        const HttpRequest request{method, QUrl(m_url + path), {}, {{"Content-Type", "application/json"}}, body, true};
        return must(network->send(request)->wait({})).status;
    }

    Tool m_server;
    QString m_url;
    std::unique_ptr<Program> m_program;

private slots:
    void initTestCase()
    {
        // Debian's own, which has the packages that ./dev installs.
        QFile script(QFINDTESTDATA("../support/django_api.py"));
        QVERIFY(script.open(QIODevice::ReadOnly));
        m_server.start({"/usr/bin/python3", "-B", "-", m_server.path()}, script.readAll());
        m_url = "http://127.0.0.1:" + m_server.waitForOutput(R"((?m)^(\d+)\n)");
        m_program = std::make_unique<Program>(*must(sandbox::Sandbox::start(quietLedger(0))));
    }

    void aMethodAndAPathAreEnoughToBegin()
    {
        import(R"({"name": "bare", "connection": "drf", "source": {"path": "/customers/"}})");
        QVERIFY(run("test bare --apply")["ok"].isTrue());
        const Json init = run("init bare");
        QCOMPARE(init["verdict"].text(), "complete");
        QCOMPARE(init["new"].toInteger(), 130);
    }

    void rowsArePulledValidatedDeliveredAndCompared()
    {
        import(R"({"name": "people", "connection": "drf",
            "source": {"path": "/customers/", "rows": "results", "total": "count", "id": "id", "modified": "updated_at",
                       "params": {"updated_at__gte": "{{LAST_SYNC_TIME|iso}}", "updated_at__lt": "{{CURRENT_TIME|iso}}"},
                       "paging": {"page_param": "page"}},
            "fields": {"title": "{{name}}", "seen": "2027-01-05T00:00:00Z"},
            "target": {"connection": "drf", "path": "/contacts/", "id": "id",
                       "update": {"method": "PUT", "path": "/contacts/{{TARGET_ID}}/"},
                       "disable": {"method": "DELETE", "path": "/contacts/{{TARGET_ID}}/"},
                       "list": {"path": "/contacts/", "rows": "results", "total": "count", "id": "id",
                                "paging": {"next": "next"}}}})");
        QCOMPARE(run("init people")["verdict"].text(), "complete");
        QCOMPARE(run("deliver people")["sent"].toInteger(), 130);

        QCOMPARE(write("PATCH", "/customers/7/", R"({"name": "改名"})"), 200);
        QCOMPARE(write("DELETE", "/customers/9/"), 204);
        // Its clock has not been seen right yet, so the pull also reads past its window's end.
        QCOMPARE(run("pull people")["changed"].toInteger(), 1);
        QCOMPARE(run("validate people")["deleted"].toInteger(), 1);
        QCOMPARE(run("deliver people")["sent"].toInteger(), 2);
        QCOMPARE(run("reconcile people --against source")["same"].toInteger(), 129);

        // It has no code to pair by, and gives the time back in its own zone.
        QCOMPARE(run("reconcile people --against target")["same"].toInteger(), 129);
        QCOMPARE(write("PATCH", "/contacts/1/", R"({"title": "别的"})"), 200);
        QCOMPARE(run("reconcile people --against target", 3)["different"].toInteger(), 1);
    }
};

TIDEMARK_TEST(DjangoTest);
#include "django_test.moc"
