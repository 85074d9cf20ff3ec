#include "core/runs/run_log.h"

#include "core/base/log.h"

#include <QCoreApplication>

namespace tidemark {
namespace {

/// Counts that are 0 are left out.
QString factsInLog(const Run& run)
{
    QStringList facts{"batch=" + QString::number(run.batch), "state=" + nameOf(runStateNames, run.state)};
    if (run.verdict)
        facts.append("verdict=" + nameOf(verdictNames, *run.verdict));
    const std::pair<const char*, qint64> counts[] = {
        {"ms", run.duration().count()},
        {"requests", run.counts.requests},
        {"added", run.counts.added},
        {"changed", run.counts.changed},
        {"deleted", run.counts.deleted},
        {"set_aside", run.counts.failed},
        {"sent", run.delivery.sent},
        {"failed", run.delivery.failed},
        {"held", run.counts.held + run.delivery.held + run.delivery.braked},
        {"differences", run.differences},
        {"warnings", std::ssize(run.warnings)}};
    for (const auto& [name, count] : counts) {
        if (count != 0)
            facts.append(QString(name) + u'=' + QString::number(count));
    }
    return facts.join(u' ');
}

} // namespace

Result<Run> logged(const QString& strategy, RunKind kind, const std::function<Result<Run>()>& perform)
{
    const QString title = nameOf(runKindNames, kind) + " \"" + strategy + u'"';
    qCInfo(runLog).noquote() << title << "starts, in version" << QCoreApplication::applicationVersion();
    Result<Run> run = perform();
    if (!run)
        qCWarning(runLog).noquote() << title << "could not begin:" << logText(run.error());
    else if (run->error)
        qCWarning(runLog).noquote() << title << "ended:" << factsInLog(*run) << "error" << logText(*run->error);
    else if (run->needsPerson())
        qCWarning(runLog).noquote() << title << "ended:" << factsInLog(*run);
    else
        qCInfo(runLog).noquote() << title << "ended:" << factsInLog(*run);
    return run;
}

} // namespace tidemark
