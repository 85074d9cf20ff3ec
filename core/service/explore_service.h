#pragma once

#include "core/explore/preview.h"
#include "core/explore/probe.h"
#include "core/mapping/preview.h"
#include "core/service/task.h"

#include <stop_token>

namespace tidemark {

class Secrets;
class Workers;

/// Tries a strategy, saved or not, on the saved connection that it names, and stores nothing.
class ExploreService {
public:
    ExploreService(Workers& workers, Secrets& secrets) : m_workers(workers), m_secrets(secrets) {}

    /// Reads a page or two. The draft needs only what it takes to send a request.
    Task<Preview> test(const Strategy& draft, std::stop_token stop = {});
    /// Finds out what the API really does, in at most ProbeReport::callLimit calls.
    Task<ProbeReport> probe(const Strategy& draft, std::stop_token stop = {});
    Task<MappingPreview> previewMapping(const Strategy& draft, const PreviewChoice& choice);

private:
    template <typename T>
    Task<T> start(Result<T> (*work)(explore::Explorer&, const Strategy&), const Strategy& draft, std::stop_token stop);

    Workers& m_workers;
    Secrets& m_secrets;
};

} // namespace tidemark
