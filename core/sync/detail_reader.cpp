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

DetailReader::DetailReader(Database& database, const Job& job, PagedSource& api)
    : m_database(database), m_job(job), m_api(api), m_sameness(database, job, api)
{
}

Result<> DetailReader::addTo(std::span<Row> rows, const OnEach& onEach)
{
    std::vector<bool> wasGiven;
    std::size_t handedOn = 0;
    std::deque<std::unique_ptr<PagedSource::AskedDetail>> asked;
    for (std::size_t place = 0; place < rows.size(); ++place) {
        // One at a time until a detail has come, so that a wrong request costs few calls.
        const std::size_t atOnce = m_answered ? m_job.connection.parallelCalls : 1;
        while (asked.size() < atOnce && place + asked.size() < rows.size()) {
            TM_TRY(auto next, m_api.askDetail(rows[place + asked.size()]));
            asked.push_back(std::move(next));
        }
        TM_TRY(const bool isGiven, receive(*asked.front(), rows[place]));
        asked.pop_front();
        wasGiven.push_back(isGiven);
        if (place + 1 == rows.size())
            TM_CHECK(m_sameness.conclude());
        else if (m_sameness.holdsBack())
            continue;
        for (; onEach && handedOn <= place; ++handedOn)
            TM_CHECK(onEach(handedOn, wasGiven[handedOn]));
    }
    return {};
}

Result<bool> DetailReader::receive(PagedSource::AskedDetail& asked, Row& row)
{
    constexpr qsizetype mostUnexplained = 100;
    const bool isRare = m_job.source.detail->isRare;
    TM_TRY(DetailReply reply, m_api.awaitDetail(asked, row));
    TM_TRY(const QByteArray stored, reply != DetailReply::Given ? storedDetail(row) : QByteArray());
    const bool isExpected = reply == DetailReply::Gone || (isRare && stored.isEmpty() && reply != DetailReply::WebPage);
    if (reply != DetailReply::Given && !isExpected) {
        TM_TRY(std::vector<Row> others, rowsWithDetails());
        if (others.empty() && !isRare)
            m_unexplained.insert(row.id.text());
        if (m_unexplained.size() >= mostUnexplained)
            TM_CHECK(checkPath());
        if (reply != DetailReply::Empty) {
            TM_CHECK(checkOthers(row, std::move(others), reply == DetailReply::WebPage));
            TM_TRY(reply, m_api.addDetail(row));
        }
    }
    if (reply != DetailReply::Given) {
        if (!stored.isEmpty())
            row.detail = stored;
        return false;
    }
    TM_CHECK(m_sameness.note(row));
    m_answered = Row{row.id};
    m_unexplained.clear();
    return true;
}

Result<QByteArray> DetailReader::storedDetail(const Row& row)
{
    return m_database.read([&] {
        const std::optional<qint64> id = RecordStore(m_database, m_job.strategy.id).find(row.id.text());
        return id ? loadRecord(m_database, *id)->current.detail : QByteArray();
    });
}

Result<std::vector<Row>> DetailReader::rowsWithDetails()
{
    if (!m_detailedBefore) {
        TM_TRY(m_detailedBefore, m_database.read([this] {
            return DetailStore(m_database, datasetOf(m_database, m_job.strategy.id))
                .sampleRows(m_job.source.id, DetailStore::Age::Fresh);
        }));
    }
    std::vector<Row> rows = *m_detailedBefore;
    if (m_answered)
        rows.insert(rows.begin(), *m_answered);
    return rows;
}

Result<> DetailReader::finish(Journal& journal) const
{
    if (const Message warning = m_sameness.warning(); !warning.isEmpty())
        journal.warn(warning);
    return checkPath();
}

Result<> DetailReader::checkPath() const
{
    if (!doubtsPath())
        return {};
    return fail(Error::Kind::Rejected,
                Message::tr("\"%1\" had no detail for %Ln row(s), and has never returned one for this request.",
                            nullptr, m_unexplained.size())
                    .arg(m_job.connection.name),
                Message::tr("Check source.detail.path. If few rows have a detail, set source.detail.rare."));
}

Result<> DetailReader::checkOthers(const Row& row, std::vector<Row> others, bool wasWebPage)
{
    std::erase_if(others, [&](const Row& other) { return other.id.text() == row.id.text(); });
    if (others.empty() && !wasWebPage)
        return {};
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
