#include "app/cli/progress.h"

#include "app/cli/output.h"
#include "core/platform/terminal.h"
#include "core/service/run_service.h"
#include "core/state/records/run_text.h"

#include <QRegularExpression>

namespace tidemark::cli {
namespace {

class ProgressLine {
public:
    void show(const Run& run)
    {
        if (m_isTerminal)
            platform::writeText(stderr, "\r\033[K");
        // A pace that recovers changes its number on every call, and is worth one line.
        static const QRegularExpression digits(R"([\d,.]+)");
        const QString activity = run.activity.text();
        if (const QString gist = QString(activity).remove(digits);
            std::exchange(m_lastGist, gist) != gist && !gist.isEmpty())
            printNote(activity);
        if (m_isTerminal && run.state == Run::State::Running)
            platform::writeText(stderr, (bar(run) + progressText(run)).toUtf8());
    }

private:
    static QString bar(const Run& run)
    {
        constexpr int width = 28;
        const std::optional<double> done = run.fractionDone();
        const int filled = static_cast<int>(done.value_or(0) * width);
        return done ? u'[' + QString(filled, u'#') + QString(width - filled, u'.') + "] " : QString();
    }

    bool m_isTerminal = platform::canRedrawLine();
    QString m_lastGist;
};

} // namespace

std::function<void(const Run&)> Watch::observer()
{
    return [line = std::make_shared<ProgressLine>()](const Run& run) { line->show(run); };
}

Result<Run> runWithProgress(Workspace& workspace, const QString& strategy, const RunRequest& request)
{
    const Watch watch(workspace);
    return await(workspace.runs().start(strategy, request, Watch::observer()));
}

Message headline(const Run& run)
{
    return Message::tr("%1, %2, batch %3: %4; %Ln request(s) in %5", nullptr, run.counts.requests)
        .arg(run.strategy, title(run.kind), run.batch, countsText(run), durationText(run.duration()));
}

Message planHint(const QString& strategy)
{
    return Message::tr("Run \"tidemark outbox plan %1\" to see the blocked changes and the next steps.").arg(strategy);
}

Exit reportRun(const Run& run, bool json)
{
    if (json) {
        printJson(run.toJson());
    } else {
        print(headline(run));
        print(explain(run));
    }
    if (json && run.verdict == Verdict::Unproven)
        printWarning(explain(run));
    for (const Message& warning : run.warnings)
        printWarning(warning);
    if (run.counts.held > 0)
        printNote(Message::tr("If these rows were really deleted, validate again with --confirm-deletions %1.")
                      .arg(run.counts.held)
                      .text());
    if (run.counts.failed > 0)
        printNote(Message::tr("\"tidemark %1\" shows the rows that were set aside.")
                      .arg(reads(run.kind) ? "set-aside " + run.strategy : "run " + QString::number(run.batch))
                      .text());
    if (run.delivery.failed + run.delivery.held > 0)
        printNote(
            Message::tr("\"tidemark outbox status %1\" shows why rows are held or failed.").arg(run.strategy).text());
    if (run.delivery.braked > 0)
        printNote(planHint(run.strategy).text());
    if (run.error)
        printError(*run.error);

    if (run.state != Run::State::Done)
        return Exit::Failed;
    return run.needsPerson() ? Exit::NeedsPerson : Exit::Done;
}

} // namespace tidemark::cli
