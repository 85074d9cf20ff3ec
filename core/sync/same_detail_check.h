#pragma once

#include "core/connectors/paged_source.h"
#include "core/hub/db/database.h"
#include "core/project/strategy.h"

#include <QSet>

namespace tidemark {

/// Notices a source that gives one detail whatever ID is asked for, as it does when the parameter is misspelt.
class SameDetailCheck {
public:
    SameDetailCheck(Database& database, const Job& job, PagedSource& api) : m_database(database), m_job(job), m_api(api)
    {
    }

    /// For each row whose detail has come. Fails as conclude() does, once too many have waited.
    Result<> note(const Row& row);
    /// Whether the details so far should wait for the next, which may show whose they are.
    bool holdsBack() const;
    /// For when they can wait no longer. Fails if every ID gets the same, unless the strategy expects such a default.
    Result<> conclude();
    /// For the end of a run: empty unless that default is all that the source has ever given.
    Message warning() const;

private:
    enum class State { Untested, Suspect, Cleared };

    bool isInDoubt() const { return m_state == State::Suspect && !m_job.source.detail->isRare; }
    Result<> test();
    /// Whether the same detail comes for an ID that no row has, and for rows that used to have another.
    Result<bool> ignoresId();
    /// Nothing where the request fails.
    Result<std::optional<QByteArray>> detailOf(Row row);

    Database& m_database;
    const Job& m_job;
    PagedSource& m_api;
    State m_state = State::Untested;
    /// The first row's.
    Json m_id;
    QByteArray m_detail;
    /// The IDs of all that had it.
    QSet<QString> m_rows;
};

} // namespace tidemark
