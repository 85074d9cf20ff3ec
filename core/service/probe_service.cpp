#include "core/service/probe_service.h"

#include "core/http/network_transport.h"
#include "core/hub/project/project_store.h"
#include "core/probe/draft_reader.h"
#include "core/workspace/secrets.h"
#include "core/workspace/workers.h"

namespace tidemark {

template <typename T>
Task<T> ProbeService::start(Result<T> (*work)(probes::DraftReader&, const Strategy&), const Strategy& draft,
                            std::stop_token stop)
{
    return m_workers.run(Workers::Lane::Waiting, [=, this](Database& database) -> Result<T> {
        std::stop_source either;
        const auto cancel = [&] { either.request_stop(); };
        const std::stop_callback byCaller(stop, cancel);
        const std::stop_callback byWorkspace(m_workers.stopToken(), cancel);

        TM_TRY(const Connection connection,
               database.read([&] { return ProjectStore(database).connection(draft.connection); }));
        // With no source to describe, a draft would call the bare address of its connection.
        if (!draft.pulls() || !connection.type->canBeSource)
            TM_CHECK(Job::of(draft, connection));
        TM_TRY(const Secret secret, m_secrets.of(database, connection, either.get_token()));
        TM_TRY(const Strategy revealed, m_secrets.revealVariables(database, draft, connection, either.get_token()));
        TM_TRY(const std::unique_ptr<Transport> network, openNetwork(connection.network()));
        probes::DraftReader reader(
            connection,
            {*network, systemClock(), secret, m_workers.stateFolder(), either.get_token(), m_workers.paceFolder()},
            ProbeReport::callLimit);
        return work(reader, revealed);
    });
}

Task<Preview> ProbeService::test(const Strategy& draft, std::stop_token stop)
{
    return start(probes::readPreview, draft, std::move(stop));
}

Task<ProbeReport> ProbeService::probe(const Strategy& draft, std::stop_token stop)
{
    return start(probes::probe, draft, std::move(stop));
}

Task<MappingPreview> ProbeService::previewMapping(const Strategy& draft, const PreviewChoice& choice)
{
    return m_workers.read([=](Database& database) { return tidemark::previewMapping(database, draft, choice); });
}

} // namespace tidemark
