#pragma once

#include "core/connectors/paged_source.h"
#include "core/project/source/source.h"
#include "core/sync/journal.h"

#include <QHash>
#include <QSet>

namespace tidemark {

/// Finds an id that stands for several rows on different pages. An id that comes with two contents was edited, unless
/// the two pages, asked for again in turn, still give both.
class IdCheck {
public:
    IdCheck(const Source& source, PagedSource& api, Journal& journal) : m_source(source), m_api(api), m_journal(journal)
    {
    }

    void note(const PageQuery& query, const std::vector<Row>& rows);
    /// Between walks, since asking for a page again may upset a cursor. Fails with the id.
    Result<> verify();

private:
    struct Sighting {
        quint32 content = 0;
        /// A place in m_pages.
        quint32 page = 0;
    };
    struct Suspect {
        QString id;
        quint32 earlierPage = 0;
        quint32 page = 0;
        QByteArray payload;
    };

    /// The members in which its two rows differ; empty where they are one.
    Result<QStringList> lastingDifference(const Suspect& suspect);
    /// Null where that page no longer has it.
    Result<Json> rowOn(quint32 page, const QString& id);

    const Source& m_source;
    PagedSource& m_api;
    Journal& m_journal;
    std::vector<PageQuery> m_pages;
    QHash<quint64, Sighting> m_sightings;
    /// Those that came twice on one page, whose second rows are set aside.
    QSet<quint64> m_setAside;
    std::vector<Suspect> m_suspects;
    std::size_t m_cleared = 0;
};

} // namespace tidemark
