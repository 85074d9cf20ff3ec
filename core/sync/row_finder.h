#pragma once

#include "core/connectors/paged_source.h"
#include "core/project/source/source.h"

namespace tidemark {

/// What is known of one row that is looked for in a list.
struct SoughtRow {
    /// Null where only its code is known.
    Json id;
    QString code;
    /// Where a row may have that code; the first that it has counts. Only for one without an id.
    std::vector<FieldPath> codeFields;
    /// As it was last seen.
    std::optional<Instant> modified;
    bool enabled = true;
    /// A change that no pull has brought yet is later than this.
    std::optional<Instant> pulledUntil;
};

struct RowSearch {
    /// As its list has it.
    std::optional<Row> row;
    /// It was not found, and the whole list was read or the source says that it is gone.
    bool isAbsent = false;
};

/// Finds one row of a list in a few calls: by the source's lookup parameters, by its key, by its modification time, or
/// by halving the pages of a sorted list. Only a short list is read whole.
class RowFinder {
public:
    static constexpr int mostPages = 25;

    RowFinder(const Source& source, PagedSource& api, SoughtRow sought);

    Result<RowSearch> find();

    /// For a search that has shown neither. `place` is that of the list's definition.
    static Message notFound(const QString& connection, const QString& place);

private:
    /// Nothing where the source refuses the query, or no call is left.
    Result<std::optional<Page>> read(const PageQuery& query);
    /// Goes on to the following pages until the row is found. Gives whether it has seen every row that the query has.
    Result<bool> readOn(PageQuery query, int pages);
    QString codeOf(const Row& row) const;
    Result<> tryShortCuts(int pass, const std::vector<Window>& windows);
    /// Gives whether the pass was read whole.
    Result<bool> searchPages(int pass);
    Result<> halvePages(const PageQuery& first, const Page& page);

    const Source& m_source;
    PagedSource& m_api;
    SoughtRow m_sought;
    std::optional<Row> m_found;
    std::optional<Error> m_refusal;
    bool m_hasHadPage = false;
    int m_pagesLeft = mostPages;
};

} // namespace tidemark
