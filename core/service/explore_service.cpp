#include "core/service/explore_service.h"

#include "core/explore/explorer.h"
#include "core/http/network_transport.h"
#include "core/hub/project_store.h"
#include "core/service/secrets.h"
#include "core/service/workers.h"

namespace tidemark {

template <typename T>
Task<T> ExploreService::start(Result<T> (*work)(explore::Explorer&, const Strategy&), const Strategy& draft,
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
        if (!draft.pulls() || connection.type() == ConnectionType::Database)
            TM_CHECK(Job::of(draft, connection));
        TM_TRY(const Secret secret, m_secrets.of(database, connection, either.get_token()));
        TM_TRY(const Strategy revealed, m_secrets.revealVariables(database, draft, connection, either.get_token()));
        TM_TRY(const std::unique_ptr<Transport> network, openNetwork(connection));
        explore::Explorer explorer(
            connection,
            {*network, systemClock(), secret, m_workers.stateFolder(), either.get_token(), m_workers.paceFolder()},
            ProbeReport::callLimit);
        return work(explorer, revealed);
    });
}

Task<Preview> ExploreService::test(const Strategy& draft, std::stop_token stop)
{
    return start(explore::readPreview, draft, std::move(stop));
}

Task<ProbeReport> ExploreService::probe(const Strategy& draft, std::stop_token stop)
{
    return start(explore::probe, draft, std::move(stop));
}

Task<MappingPreview> ExploreService::previewMapping(const Strategy& draft, const PreviewChoice& choice)
{
    return m_workers.read([=](Database& database) { return tidemark::previewMapping(database, draft, choice); });
}

} // namespace tidemark
