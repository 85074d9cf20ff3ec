#include "core/probe/paging_trial.h"

#include "core/probe/guesses.h"

namespace tidemark::probes {
namespace {

class PagingTrial {
public:
    PagingTrial(DraftReader& reader, Source source, FieldPath rows, Json firstRows)
        : m_reader(reader), m_source(std::move(source)), m_rows(std::move(rows)), m_firstRows(std::move(firstRows))
    {
    }

    /// Nothing where the API knows none of the usual parameters.
    std::optional<Proposal> find()
    {
        for (const char* name :
             {"page", "pageNo", "pageNum", "page_no", "page_num", "pageIndex", "page_index", "current"}) {
            if (changesRows(name, 2) != true)
                continue;
            if (const std::optional<bool> countsFromZero = changesRows(name, 1))
                return pagingBy(Paging::Style::Page, name, *countsFromZero ? 0 : 1);
        }
        for (const char* name : {"offset", "skip"}) {
            if (changesRows(name, std::ssize(m_firstRows.items())) == true && changesRows(name, 0) == false)
                return pagingBy(Paging::Style::Offset, name);
        }
        return std::nullopt;
    }

private:
    /// Nothing where the answer is no list, or shares only some rows with the first page, as it does after an edit.
    std::optional<bool> changesRows(const char* name, qint64 value)
    {
        Source asked = m_source;
        if (!asked.endpoint.params.isObject())
            asked.endpoint.params = Json::object();
        asked.endpoint.params.set(name, value);
        const int callsBefore = m_reader.recorder().callsMade();
        // The draft may not know where its rows are yet.
        std::ignore = m_reader.fetch(asked, m_reader.firstQuery(asked));
        const SentCall call = m_reader.recorder().calls().back();
        const Json& rows = m_rows.in(call.reply);
        if (m_reader.recorder().callsMade() == callsBefore || call.status / 100 != 2 || !rows.isArray())
            return std::nullopt;
        if (rows == m_firstRows)
            return false;
        return std::ranges::find_first_of(rows.items(), m_firstRows.items()) == rows.items().end() ? std::optional(true)
                                                                                                   : std::nullopt;
    }

    DraftReader& m_reader;
    Source m_source;
    FieldPath m_rows;
    Json m_firstRows;
};

} // namespace

Result<Preview> readPreviewAndTryPaging(DraftReader& reader, const Strategy& draft)
{
    TM_TRY(Preview preview, readPreview(reader, draft));
    TM_TRY(const Job job, reader.jobFor(draft));
    const std::optional<QString> rowsPath = findRows(preview.reply, job.source.rows);
    const Json firstRows = rowsPath ? FieldPath(*rowsPath).in(preview.reply) : Json();
    if (job.source.paging.style != Paging::Style::None || firstRows.items().empty() ||
        std::ranges::any_of(preview.proposals, setsPaging))
        return preview;

    const std::optional<Proposal> paging = PagingTrial(reader, job.source, FieldPath(*rowsPath), firstRows).find();
    TM_CHECK(reader.checkCancelled());
    if (!paging)
        return preview;
    preview.proposals.push_back(*paging);
    if (preview.note == lackOfPaging())
        preview.note = {};
    return preview;
}

} // namespace tidemark::probes
