#pragma once

#include "core/mapping/field_pairs.h"
#include "core/mapping/preview.h"
#include "core/probe/preview.h"
#include "core/probe/probe.h"
#include "core/workspace/task.h"

#include <stop_token>

namespace tidemark {

class Secrets;
class Workers;

/// Tries a strategy, saved or not, on the saved connection that it names, and stores nothing.
class ProbeService {
public:
    ProbeService(Workers& workers, Secrets& secrets) : m_workers(workers), m_secrets(secrets) {}

    /// Reads a page or two. The draft needs only what it takes to send a request.
    Task<Preview> test(const Strategy& draft, std::stop_token stop = {});
    /// The same, with a few more calls to find the paging of a draft that has none.
    Task<Preview> testAndTryPaging(const Strategy& draft, std::stop_token stop = {});
    /// Finds out what the API really does, in at most ProbeReport::callLimit calls.
    Task<ProbeReport> probe(const Strategy& draft, std::stop_token stop = {});
    Task<MappingPreview> previewMapping(const Strategy& draft, const PreviewChoice& choice);

    /// Pairs a target's fields with those of the draft's records. `sample` is the JSON of a row or of a request's body,
    /// or a curl command. Where it is empty, the draft's target is asked for its fields.
    Task<FieldPairs> pairFields(const Strategy& draft, const QString& sample, const PreviewChoice& choice = {});

private:
    template <typename T>
    Task<T> start(Result<T> (*work)(probes::DraftReader&, const Strategy&), const Strategy& draft,
                  std::stop_token stop);

    Workers& m_workers;
    Secrets& m_secrets;
};

} // namespace tidemark
