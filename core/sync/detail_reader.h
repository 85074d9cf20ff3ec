#pragma once

#include "core/connectors/paged_source.h"
#include "core/hub/db/database.h"
#include "core/project/strategy.h"
#include "core/sync/journal.h"
#include "core/sync/same_detail_check.h"

namespace tidemark {

/// Whether that listed row would stay the same after an edit, as a bare id does, so that only its detail can tell.
bool listHidesEdits(const Source& source, const Row& row);

/// Fetches the details of listed rows, and tells a row that has none from a gateway that has lost the API.
class DetailReader {
public:
    DetailReader(Database& database, const Job& job, PagedSource& api);

    using OnEach = std::function<Result<>(std::size_t place, bool wasGiven)>;

    /// Several calls are under way at once, and `onEach` hears of the rows in their order, once their details are
    /// trusted. Where the source has no detail, the row gets the one that the hub has for it, if any.
    Result<> addTo(std::span<Row> rows, const OnEach& onEach = {});
    /// Fails if the source has had no detail for some rows and has never given one, as for a wrong path. Warns if it
    /// has only ever given a default.
    Result<> finish(Journal& journal) const;
    /// Whether it has yet to be shown that a missing detail is not the path's fault.
    bool doubtsPath() const { return !m_unexplained.isEmpty(); }

private:
    Result<> checkPath() const;
    Result<bool> receive(PagedSource::AskedDetail& asked, Row& row);
    Result<QByteArray> storedDetail(const Row& row);
    /// Some that have had a detail from the present request, in this run or before.
    Result<std::vector<Row>> rowsWithDetails();
    /// After an HTTP 404: fails unless the source gives the details of `others`, or there are none.
    Result<> checkOthers(const Row& row, std::vector<Row> others, bool wasWebPage);

    Database& m_database;
    const Job& m_job;
    PagedSource& m_api;
    /// The last whose detail came.
    std::optional<Row> m_answered;
    /// Looked up once, since that may scan the hub.
    std::optional<std::vector<Row>> m_detailedBefore;
    /// The IDs of the rows that had none, while no row is known to have one.
    QSet<QString> m_unexplained;
    SameDetailCheck m_sameness;
};

} // namespace tidemark
