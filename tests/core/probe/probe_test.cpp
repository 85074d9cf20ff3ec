#include "tests/core/probe/drafts.h"
#include "tests/support/program.h"

using namespace tidemark;
using namespace tidemark::test;
using namespace tidemark::test::drafts;
using Question = ProbeFinding::Question;
using Tone = ProbeFinding::Tone;
using sandbox::Fault;

class ProbeTest : public QObject {
    Q_OBJECT

    ProbeReport probe(const Strategy& draft)
    {
        const std::size_t before = m_demo->sandbox().requests().size();
        ProbeReport report = must(await(m_demo->workspace().probes().probe(draft)));
        if (m_demo->sandbox().requests().size() - before != static_cast<std::size_t>(report.calls) ||
            report.calls > ProbeReport::callLimit)
            abandon("The calls that arrived are not those reported, or too many.");
        return report;
    }

    ProbeFinding expect(const Strategy& draft, Question question, Tone tone, const char* words = "")
    {
        const ProbeReport report = probe(draft);
        const auto finding = std::ranges::find(report.findings, question, &ProbeFinding::question);
        if (finding == report.findings.end() || finding->tone != tone || !finding->sentence.text().contains(words))
            abandon(report.toJson().toUtf8());
        return *finding;
    }

    /// Gives the draft with the problem's proposal applied, having seen the problem go.
    Strategy expectMended(Strategy draft, Question question, const char* words)
    {
        const ProbeFinding finding = expect(draft, question, Tone::Problem, words);
        if (!finding.proposal)
            abandon("Nothing is proposed: " + finding.sentence.text());
        finding.proposal->applyTo(draft);
        expect(draft, question, Tone::Fine);
        return draft;
    }

    /// Answers with the ids from `firstId(request)` on, out of 1,000 rows.
    void serveRows(const std::function<int(const sandbox::Request&)>& firstId)
    {
        m_demo->sandbox().intercept([firstId](const sandbox::Request& request) {
            Json items = Json::array();
            for (int i = 0; i < request.query["per_page"].toInt(); ++i)
                items.append(Json::object({{"customerId", firstId(request) + i}}));
            return sandbox::Reply::json(Json::object({{"total", 1000}, {"items", items}}));
        });
    }

    std::unique_ptr<Demo> m_demo;

private slots:
    void init() { m_demo = startDemo(); }

    void findsNoProblemWithAHealthySource()
    {
        for (const Strategy& draft : {preset("erp", "material"), preset("erp", "customer")}) {
            for (const ProbeFinding& finding : probe(draft).findings)
                QVERIFY2(finding.tone == Tone::Fine, finding.toJson().toUtf8());
        }
        for (const Strategy& draft : {preset("galaxy", "material"), preset("erp", "currency"), crm()}) {
            const ProbeReport report = probe(draft);
            QVERIFY2(report.summary().text().startsWith("No problem"), report.toJson().toUtf8());
            QCOMPARE(report.findings.front().tone, Tone::Fine);
        }
    }

    void mendsSecondsWhereMillisecondsAreWanted()
    {
        for (const char* source :
             {R"({"params": {"modify_start_time": "{{LAST_SYNC_TIME}}", "modify_end_time": "{{CURRENT_TIME}}"}})",
              R"({"params": {"modify_start_time": "{{LAST_SYNC_TIME}}", "modify_end_time": null}})",
              R"({"params": {"modify_start_time": "{{LAST_SYNC_TIME|datetime}}"}})"}) {
            const Strategy mended =
                expectMended(preset("erp", "customer", source), Question::Window, "sent as epoch milli");
            QCOMPARE(mended.source["params"]["modify_start_time"].text(), "{{LAST_SYNC_TIME|milliseconds}}");
        }
    }

    void mendsMillisecondsWhereSecondsAreWanted()
    {
        m_demo->sandbox().intercept([](const sandbox::Request& request) -> std::optional<sandbox::Reply> {
            if (request.query["updated_from"].size() <= 10)
                return std::nullopt;
            return sandbox::Reply{.body = R"({"total": 0, "items": []})"};
        });
        const Strategy mended = expectMended(
            crm(R"({"params": {"updated_from": "_function {{LAST_SYNC_TIME}}*1000", "updated_to": "{{CURRENT_TIME}}000"}})"),
            Question::Window, "as epoch seconds, but the strategy sends epoch milliseconds");
        QCOMPARE(mended.source["params"]["updated_to"].text(), "{{CURRENT_TIME}}");
    }

    void mendsAWindowThatIsReadInAnotherZone()
    {
        // Shanghai's time marked as UTC is eight hours off, which only a narrow window shows.
        expectMended(crm(R"({"params": {"updated_from": "{{LAST_SYNC_TIME|format:yyyy-MM-dd HH:mm:ss'Z'}}",
                                        "updated_to": "{{CURRENT_TIME|format:yyyy-MM-dd HH:mm:ss'Z'}}"}})"),
                     Question::Window, "applies the time window when it is sent as");
    }

    void tellsOfAnIgnoredWindowAndProposesNothing()
    {
        expect(crm(R"({"params": {"updated_to": null, "until": "{{CURRENT_TIME}}"}})"), Question::Window, Tone::Problem,
               "ignores the end time");
        expect(crm(R"({"params": null})"), Question::Window, Tone::Unknown, "sends no time window");
        m_demo->sandbox().setFault(Fault::IgnoredWindow, true);
        for (const Strategy& draft : {preset("erp", "material"), preset("galaxy", "material"), crm()})
            QVERIFY(!expect(draft, Question::Window, Tone::Problem, "ignores the filter").proposal);
    }

    void mendsTheFirstPage()
    {
        expectMended(preset("erp", "customer", R"({"paging": {"first": 0}})"), Question::FirstPage, "from 1");
        expectMended(crm(R"({"method": "POST", "path": "/customer/query", "rows": "data.list", "total": "data.total",
                             "paging": {"page_param": "pageIndex", "size_param": "pageSize"}})"),
                     Question::FirstPage, "from 0");
        expectMended(crm(R"({"path": "/api/customers/by-offset",
                             "paging": {"style": "offset", "offset_param": "offset", "size_param": "limit", "first": 1}})"),
                     Question::FirstPage, "Offsets are counted from 0");
        serveRows([](const sandbox::Request& request) { return std::max(request.query["page"].toInt(), 1) * 2000; });
        expectMended(crm(R"({"paging": {"first": 0}})"), Question::FirstPage, "from 1");
    }

    void tellsWhenPagesLeadNowhere()
    {
        expect(crm(R"({"paging": {"page_param": "p"}})"), Question::FirstPage, Tone::Problem, "the same rows");
        expect(crm(R"({"paging": null})"), Question::FirstPage, Tone::Problem, "cannot request the second page");
        Strategy byCursor = crm(R"({"path": "/api/customers/by-cursor", "total": null,
            "paging": {"style": "cursor", "cursor_param": "cursor", "next": "next_cursor", "size_param": "limit"}})");
        expect(byCursor, Question::FirstPage, Tone::Fine, "leads to a second");
        FieldPath("paging.cursor_param").put(byCursor.source, "token");
        expect(byCursor, Question::FirstPage, Tone::Problem, "the same rows");
    }

    void mendsThePageSize()
    {
        const auto sizeAfter = [&](const Strategy& draft, const char* words) {
            return expectMended(draft, Question::PageSize, words).source["paging"]["size"].text();
        };
        expect(crm(R"({"paging": {"size_param": "size"}})"), Question::PageSize, Tone::Problem,
               "name of the size parameter");
        QCOMPARE(sizeAfter(crm(R"({"paging": {"size_param": null, "size": 100}})"), "returned 50"), "50");
        expect(preset("erp", "currency"), Question::PageSize, Tone::Unknown, "page size limit is unknown");
        QCOMPARE(sizeAfter(preset("erp", "material", R"({"paging": {"size": 500}})"), "returned 100"), "100");
        QCOMPARE(sizeAfter(preset("erp", "material", R"({"paging": {"size": 10}})"), "waste calls"), "100");

        m_demo->sandbox().intercept([](const sandbox::Request& request) {
            return request.query["per_page"].toInt() > 100 ? std::optional(sandbox::Reply{400, "{}"}) : std::nullopt;
        });
        QCOMPARE(sizeAfter(crm(R"({"paging": {"size": 800}})"), "refuses"), "100");
        m_demo->sandbox().setFault(Fault::SmallPages, true);
        QCOMPARE(sizeAfter(preset("galaxy", "material"), "returned 40"), "40");
    }

    void tellsAnUnstableOrderFromABusyLedger()
    {
        m_demo->sandbox().setFault(Fault::UnstableOrder, true);
        expect(preset("erp", "material"), Question::Order, Tone::Problem, "different orders");
        expect(preset("erp", "customer"), Question::Order, Tone::Fine);

        serveRows([calls = std::make_shared<std::atomic<int>>()](const sandbox::Request&) { return ++*calls; });
        expect(crm(), Question::Order, Tone::Unknown, "added, removed or changed");
    }

    void saysHowTheClocksDiffer()
    {
        m_demo->sandbox().setClockOffset(-20min);
        expect(crm(), Question::Clock, Tone::Fine, "behind");
        m_demo->sandbox().setClockOffset(20min);
        expect(crm(), Question::Clock, Tone::Fine, "ahead");

        m_demo->sandbox().intercept([](const sandbox::Request&) {
            return sandbox::Reply{.body = R"({"total": 0, "items": []})", .headers = {{"Date", "unknown"}}};
        });
        expect(crm(), Question::Clock, Tone::Unknown, "no Date header");
    }

    void bringsHiddenDisabledRowsToLight()
    {
        expectMended(preset("erp", "material", R"({"passes": null})"), Question::DisabledRows, "hides");
        expectMended(preset("erp", "customer", R"({"params": {"enable": "1"}})"), Question::DisabledRows, "hides");
        expect(preset("galaxy", "material"), Question::DisabledRows, Tone::Fine);
        expect(preset("erp", "customer_group"), Question::DisabledRows, Tone::Unknown);
        expect(crm(), Question::DisabledRows, Tone::Unknown);
    }

    void countsTheRowsThatWindowsHide()
    {
        expect(preset("galaxy", "customer"), Question::UndatedRows, Tone::Fine);
        expect(crm(R"({"total": null})"), Question::UndatedRows, Tone::Unknown, "no total");
        m_demo->sandbox().table(sandbox::System::Yxc, "material").add(3, std::nullopt);
        m_demo->sandbox().table(sandbox::System::Galaxy, "customer").add(2, std::nullopt);
        expect(preset("erp", "material"), Question::UndatedRows, Tone::Problem, "misses 3 row");
        expect(preset("galaxy", "customer"), Question::UndatedRows, Tone::Problem, "misses 2 row");
    }

    void claimsNothingOfAnEmptyOrFailingSource()
    {
        m_demo->sandbox().setFault(Fault::Outage, true);
        QCOMPARE(refusal(await(m_demo->workspace().probes().probe(preset("erp", "material")))).kind,
                 Error::Kind::Rejected);
        m_demo = must(Demo::start({.rows = 0, .callsPerMinute = 0}));
        for (const ProbeFinding& finding : probe(preset("erp", "material")).findings)
            QCOMPARE(finding.tone, finding.question == Question::Clock ? Tone::Fine : Tone::Unknown);
    }

    void leavesASourceAloneOnceItThrottles()
    {
        m_demo->sandbox().intercept([calls = std::make_shared<std::atomic<int>>()](const sandbox::Request&) {
            return ++*calls > 2 ? std::optional(sandbox::Reply{429, "{}"}) : std::nullopt;
        });
        const ProbeReport report = probe(crm());
        QCOMPARE(report.calls, 3);
        QCOMPARE(report.findings.front().tone, Tone::Unknown);
    }

    void theCommandsSaveProposalsOnlyWhenAsked()
    {
        Program program(m_demo->sandbox());
        const Strategy draft = crm(R"({"rows": "data", "paging": {"size": 10}})");
        const Json project = Json::object({{"format", 1}, {"strategies", Json::array({draft.toJson()})}});
        QCOMPARE(program.run({"import", program.file("draft.json", project.toUtf8())}).exit, 0);
        TM_CONTAINS(program.run({"test", "draft"}).out, "Rows: items");
        QVERIFY(program.run({"test", "draft", "--apply", "--json"}).json()["applied"].isTrue());
        QCOMPARE(program.run({"test", "draft", "--json"}).json()["rows"].items().size(), 20);

        QCOMPARE(program.run({"probe", "draft"}).exit, 3);
        TM_CONTAINS(program.run({"probe", "draft", "--apply"}).out, "Saved");
        QCOMPARE(program.run({"probe", "draft", "--json"}).exit, 0);
    }

    void stopsAtItsLimitOfCalls()
    {
        Strategy draft = crm();
        Json passes = Json::array();
        for (int branch = 0; branch < 30; ++branch)
            passes.append(Json::object({{"params", Json::object({{"branch", branch}})}}));
        draft.source.set("passes", passes);
        expect(draft, Question::UndatedRows, Tone::Unknown, "limit of 25");
    }
};

TIDEMARK_TEST(ProbeTest);
#include "probe_test.moc"
