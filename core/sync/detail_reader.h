#pragma once

#include "core/connectors/paged_source.h"
#include "core/hub/db/database.h"
#include "core/project/strategy.h"

namespace tidemark {

/// Whether that listed row would stay the same after an edit, as a bare id does, so that only its detail can tell.
bool listHidesEdits(const Source& source, const Row& row);

/// Fetches the details of listed rows, and tells a row that has none from a gateway that has lost the API.
class DetailReader {
public:
    DetailReader(Database& database, const Job& job, PagedSource& api) : m_database(database), m_job(job), m_api(api) {}

    using OnEach = std::function<Result<>(std::size_t place, bool wasGiven)>;

    /// Several calls are under way at once, and `onEach` hears of the rows in their order, each as soon as it can.
    /// Where the source has no detail, the row gets the one that the hub has for it, if any.
    Result<> addTo(std::span<Row> rows, const OnEach& onEach = {});
    /// Fails if the source has answered HTTP 404 for some rows and has never given a detail, as for a wrong path.
    Result<> checkPath() const;
    /// Whether it has yet to be shown that an HTTP 404 means a row with no detail.
    bool doubtsPath() const { return m_unexplained > 0; }

private:
    Result<bool> receive(PagedSource::AskedDetail& asked, Row& row);
    /// After an HTTP 404: fails unless the source gives the details of other rows, or none is known to have one.
    Result<> checkOthers(const Row& row, bool wasWebPage);

    Database& m_database;
    const Job& m_job;
    PagedSource& m_api;
    /// The last whose detail came.
    std::optional<Row> m_answered;
    /// The rows with an HTTP 404, while no row is known to have a detail.
    int m_unexplained = 0;
};

} // namespace tidemark
