#pragma once

#include "core/state/records/run.h"
#include "core/workspace/task.h"

namespace tidemark {

class Secrets;
class Workers;

/// Starts and cancels runs, and tells what past ones did.
class RunService {
public:
    RunService(Workers& workers, Secrets& secrets) : m_workers(workers), m_secrets(secrets) {}

    /// Gives the run however it ended, and an error only where it could not begin.
    Task<Run> start(const QString& strategy, const RunRequest& request, const RunObserver& observer = {});
    /// Reaches a run in any process. Gives whether there was one.
    Task<bool> cancel(const QString& strategy);

    Task<std::vector<Run>> list(const RunFilter& filter);
    Task<RunReport> report(qint64 batch, const RequestFilter& filter = {});
    /// These two give it with its transcript.
    Task<RequestReport> request(qint64 id);
    Task<RequestReport> requestOfCall(qint64 batch, const QString& callKey);

    /// The rows that were set aside, and have neither arrived nor been dismissed since.
    Task<std::vector<SetAsideRow>> lackingRows(const QString& strategy);
    /// They need nobody from now on, unless they change. Gives how many there were.
    Task<qint64> dismissLackingRows(const QString& strategy);

private:
    Workers& m_workers;
    Secrets& m_secrets;
};

} // namespace tidemark
