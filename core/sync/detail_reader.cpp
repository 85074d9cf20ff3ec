#include "core/sync/detail_reader.h"

#include "core/hub/project/project_store.h"
#include "core/hub/records/detail_store.h"
#include "core/hub/records/record_store.h"

#include <deque>

namespace tidemark {

bool listHidesEdits(const Source& source, const Row& row)
{
    // With open_when, the details that may still change are known.
    if (!source.detail || source.detail->openWhen || (row.modified && !source.modified.isEmpty()))
        return false;
    return source.detail->isRequired || (row.number.isEmpty() && row.name.isEmpty());
}

Result<> DetailReader::addTo(std::span<Row> rows, const OnEach& onEach)
{
    std::deque<std::unique_ptr<PagedSource::AskedDetail>> asked;
    for (std::size_t place = 0; place < rows.size(); ++place) {
        // One at a time until a detail has come, so that a wrong request costs few calls.
        const std::size_t atOnce = m_answered ? m_job.connection.parallelCalls : 1;
        while (asked.size() < atOnce && place + asked.size() < rows.size()) {
            TM_TRY(auto next, m_api.askDetail(rows[place + asked.size()]));
            asked.push_back(std::move(next));
        }
        TM_TRY(const bool wasGiven, receive(*asked.front(), rows[place]));
        asked.pop_front();
        if (onEach)
            TM_CHECK(onEach(place, wasGiven));
    }
    return {};
}

Result<bool> DetailReader::receive(PagedSource::AskedDetail& asked, Row& row)
{
    TM_TRY(DetailReply reply, m_api.awaitDetail(asked, row));
    if (reply == DetailReply::NotFound || reply == DetailReply::WebPage) {
        TM_CHECK(checkOthers(row, reply == DetailReply::WebPage));
        TM_TRY(reply, m_api.addDetail(row));
    }
    if (reply == DetailReply::Given) {
        m_answered = Row{row.id};
        m_unexplained = 0;
        return true;
    }
    TM_CHECK(m_database.read([&] {
        const std::optional<qint64> id = RecordStore(m_database, m_job.strategy.id).find(row.id.text());
        if (const QByteArray stored = id ? loadRecord(m_database, *id)->current.detail : QByteArray();
            !stored.isEmpty())
            row.detail = stored;
    }));
    return false;
}

Result<> DetailReader::checkPath() const
{
    if (!doubtsPath())
        return {};
    return fail(Error::Kind::Rejected,
                Message::tr("\"%1\" returned HTTP 404 for the details of %Ln row(s), and has never returned a detail.",
                            nullptr, m_unexplained)
                    .arg(m_job.connection.name),
                Message::tr("Check source.detail.path. If few rows have a detail, set source.detail.rare."));
}

Result<> DetailReader::checkOthers(const Row& row, bool wasWebPage)
{
    constexpr int mostAsked = 3; // Any one of them may have been deleted.
    constexpr int mostUnexplained = 100;
    std::vector<Row> others;
    if (m_answered)
        others.push_back(*m_answered);
    TM_CHECK(m_database.read([&] {
        for (const qint64 id :
             DetailStore(m_database, datasetOf(m_database, m_job.strategy.id)).someDetailed(mostAsked))
            others.push_back(loadRecord(m_database, id)->listRow(m_job.source.id));
    }));
    m_unexplained += others.empty() && !m_job.source.detail->isRare;
    std::erase_if(others, [&](const Row& other) { return other.id.text() == row.id.text(); });
    if (others.empty() && !wasWebPage)
        return m_unexplained < mostUnexplained ? Result<>() : checkPath();
    for (Row& other : others) {
        TM_TRY(const DetailReply reply, m_api.addDetail(other));
        if (reply == DetailReply::Given)
            return {};
    }
    return fail(
        Error::Kind::Rejected,
        Message::tr("\"%1\" returns HTTP 404 for the detail of %2, and returns no details for other rows either.")
            .arg(m_job.connection.name, row.id.text()),
        Message::tr("Check source.detail.path. If it is correct, a gateway cannot reach the API; try again later."));
}

} // namespace tidemark
