#include "app/cli/command.h"
#include "core/platform/interrupt.h"
#include "core/service/probe_service.h"
#include "core/service/strategy_service.h"
#include "core/state/records/run_text.h"

namespace tidemark::cli {
namespace {

constexpr std::size_t rowsShown = 10;

/// What `test` and `probe` have in common.
struct Explore {
    QString name;
    bool apply = false;

    void declare(Syntax& syntax)
    {
        syntax.strategy(name);
        syntax.flag("--apply", apply, Message::tr("Save the suggested settings to the strategy"));
    }

    /// Saves them where that was asked for, and tells whether the strategy changed.
    Result<bool> save(Workspace& workspace, const std::vector<Proposal>& proposals) const
    {
        if (!apply || proposals.empty())
            return false;
        // Read again, so that an edit that was saved during the calls is kept.
        TM_TRY(StrategyStatus status, await(workspace.strategies().status(name)));
        for (const Proposal& proposal : proposals)
            proposal.applyTo(status.strategy);
        TM_CHECK(await(workspace.strategies().save(status.strategy)));
        TM_TRY(const StrategyStatus saved, await(workspace.strategies().status(name)));
        if (saved.scopeChanged)
            printWarning(changedScopeWarning());
        return true;
    }

    void printProposals(const std::vector<Proposal>& proposals, bool applied) const
    {
        if (proposals.empty())
            return;
        print(QString());
        print(applied ? Message::tr("Saved to \"%1\":").arg(name)
                      : Message::tr("Suggested settings (add --apply to save them):"));
        for (const Proposal& proposal : proposals)
            print("  " + oneLine(proposal.label.text()));
    }

    static void printReport(Json report, bool applied)
    {
        report.set("applied", applied);
        printJson(report);
    }
};

void printPreview(const Preview& preview)
{
    for (const SentCall& call : preview.calls) {
        for (const QString& line : call.requestText().split(u'\n'))
            print(oneLine(line));
        print(call.outcome());
        print(QString());
    }
    if (preview.rows.empty() && !preview.reply.isNull()) {
        constexpr qsizetype longestShown = 2000;
        const QString reply = QString::fromUtf8(preview.reply.toUtf8());
        print(oneLine(reply.size() > longestShown ? reply.left(longestShown) + u'…' : reply));
    }
    if (!preview.rows.empty()) {
        const auto end = preview.rows.begin() + static_cast<std::ptrdiff_t>(std::min(preview.rows.size(), rowsShown));
        printTable(previewColumns(), std::vector<Row>(preview.rows.begin(), end));
    }
    if (!preview.error)
        print(preview.summary());
}

struct TestSource : Explore {
    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const StrategyStatus status, await(workspace->strategies().status(name)));
        const platform::InterruptHandler interrupt([&] { workspace->requestStop(); });
        TM_TRY(Preview preview, await(workspace->probes().test(status.strategy)));
        TM_TRY(const bool applied, save(*workspace, preview.proposals));
        if (applied) {
            TM_TRY(preview, testAsSaved(*workspace, preview.proposals));
        }
        if (session.json) {
            printReport(preview.toJson(), applied);
        } else {
            printPreview(preview);
            printProposals(preview.proposals, applied);
        }
        if (!preview.note.isEmpty())
            printWarning(preview.note);
        if (preview.error)
            return fail(*preview.error);
        return Exit::Done;
    }

    /// What is shown and the exit code are those of the strategy as it now is. Its proposals are all that were saved.
    Result<Preview> testAsSaved(Workspace& workspace, std::vector<Proposal> saved) const
    {
        TM_TRY(const StrategyStatus status, await(workspace.strategies().status(name)));
        TM_TRY(Preview preview, await(workspace.probes().test(status.strategy)));
        TM_CHECK(save(workspace, preview.proposals));
        std::ranges::copy(preview.proposals, std::back_inserter(saved));
        preview.proposals = std::move(saved);
        return preview;
    }
};

struct Probe : Explore {
    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const StrategyStatus status, await(workspace->strategies().status(name)));
        const platform::InterruptHandler interrupt([&] { workspace->requestStop(); });
        TM_TRY(const ProbeReport report, await(workspace->probes().probe(status.strategy)));
        TM_TRY(const bool applied, save(*workspace, report.proposals()));
        if (session.json) {
            printReport(report.toJson(), applied);
        } else {
            std::vector<QStringList> lines;
            for (const ProbeFinding& finding : report.findings)
                lines.push_back({title(finding.question), title(finding.tone), finding.sentence.text()});
            printAligned(std::move(lines));
            print(report.summary());
            printProposals(report.proposals(), applied);
        }
        const bool problemsRemain = std::ranges::any_of(report.findings, [&](const ProbeFinding& finding) {
            return finding.tone == ProbeFinding::Tone::Problem && !(applied && finding.proposal);
        });
        return problemsRemain ? Exit::NeedsPerson : Exit::Done;
    }
};

} // namespace

void addProbeCommands(Syntax& program)
{
    program.add<TestSource>("test",
                            Message::tr("Read one or two pages, show them and suggest settings; stores no rows"));
    program.add<Probe>("probe", Message::tr("Test how a strategy's API behaves, with a few read-only calls"));
}

} // namespace tidemark::cli
