#include "core/probe/paging_trial.h"

#include "core/probe/guesses.h"

namespace tidemark {

namespace probes {
namespace {

class PagingTrial {
public:
    PagingTrial(DraftReader& reader, Source source, FieldPath rows, Json firstRows)
        : m_reader(reader), m_source(std::move(source)), m_rows(std::move(rows)), m_firstRows(std::move(firstRows))
    {
    }

    /// The `paging` of a source. Null where the API knows none of the usual parameters.
    Json find()
    {
        for (const char* name :
             {"page", "pageNo", "pageNum", "page_no", "page_num", "pageIndex", "page_index", "current"}) {
            if (changesRows(name, 2) != true)
                continue;
            if (const std::optional<bool> countsFromZero = changesRows(name, 1))
                return Json::object({{"style", "page"}, {"page_param", name}, {"first", *countsFromZero ? 0 : 1}});
        }
        for (const char* name : {"offset", "skip"}) {
            if (changesRows(name, std::ssize(m_firstRows.items())) == true && changesRows(name, 0) == false)
                return Json::object({{"style", "offset"}, {"offset_param", name}});
        }
        return {};
    }

private:
    /// Nothing where the answer is no list, or shares only some rows with the first page, as it does after an edit.
    std::optional<bool> changesRows(const char* name, qint64 value)
    {
        Source asked = m_source;
        if (!asked.endpoint.params.isObject())
            asked.endpoint.params = Json::object();
        asked.endpoint.params.set(name, value);
        PageQuery query{.size = asked.paging.size};
        if (asked.bounds != Source::Bounds::None)
            query.window = Window{earliestTime, m_reader.client().sourceTime()};
        const int callsBefore = m_reader.recorder().callsMade();
        std::ignore = m_reader.fetch(asked, query); // The draft may not know where its rows are yet.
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
    const auto setsPaging = [](const Proposal& proposal) { return !proposal.sourcePatch["paging"].isNull(); };
    if (job.source.paging.style != Paging::Style::None || firstRows.items().empty() ||
        std::ranges::any_of(preview.proposals, setsPaging))
        return preview;

    const Json paging = PagingTrial(reader, job.source, FieldPath(*rowsPath), firstRows).find();
    TM_CHECK(reader.checkCancelled());
    if (paging.isNull())
        return preview;
    const Message label = paging.find("page_param") ? Message::tr("Page number: %1").arg(paging["page_param"].text())
                                                    : Message::tr("Offset: %1").arg(paging["offset_param"].text());
    preview.proposals.push_back({label, Json::object({{"paging", paging}})});
    if (preview.note == lackOfPaging())
        preview.note = {};
    return preview;
}

} // namespace probes

} // namespace tidemark
