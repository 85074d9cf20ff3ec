#include "core/sync/same_detail_check.h"

#include "core/hub/project/project_store.h"
#include "core/hub/records/detail_store.h"

namespace tidemark {
namespace {

constexpr qsizetype mostRowsInDoubt = 100;

Json unknownIdLike(const Json& id)
{
    constexpr int unlikelyNumber = 2'147'480'009;
    if (!id.isString())
        return unlikelyNumber;
    return id.toInteger() ? QString::number(unlikelyNumber) : "no-such-id";
}

Message sameDetailFinding()
{
    return Message::tr("The source returned the same detail for every row requested, and for an ID that does not "
                       "exist. Check how source.detail sends {{ID}}.");
}

} // namespace

Result<> SameDetailCheck::note(const Row& row)
{
    if (m_rows.isEmpty()) {
        m_id = row.id;
        m_detail = *row.detail;
    }
    if (row.detail != m_detail)
        m_state = State::Cleared;
    if (m_state == State::Cleared)
        return {};
    m_rows.insert(row.id.text());
    if (m_state == State::Untested && m_rows.size() > 1)
        TM_CHECK(test());
    return m_rows.size() < mostRowsInDoubt ? Result<>() : conclude();
}

bool SameDetailCheck::holdsBack() const
{
    return isInDoubt() || (m_state == State::Untested && !m_rows.isEmpty());
}

Result<> SameDetailCheck::conclude()
{
    if (m_state == State::Untested && !m_rows.isEmpty()) {
        // A single row costs no further call where this request has given another row something else.
        TM_TRY(const bool isAlone, m_database.read([this] {
            return DetailStore(m_database, datasetOf(m_database, m_job.strategy.id))
                .sampleRows(m_job.source.id, DetailStore::Age::Fresh, m_detail)
                .empty();
        }));
        if (isAlone)
            TM_CHECK(test());
    }
    if (!isInDoubt())
        return {};
    return fail(Error::Kind::BadData, sameDetailFinding(),
                Message::tr("If that is a default, which most rows get, set source.detail.rare."));
}

Message SameDetailCheck::warning() const
{
    return m_state == State::Suspect ? sameDetailFinding() : Message();
}

Result<> SameDetailCheck::test()
{
    TM_TRY(const bool isSuspect, ignoresId());
    m_state = isSuspect ? State::Suspect : State::Cleared;
    return {};
}

Result<bool> SameDetailCheck::ignoresId()
{
    TM_TRY(const std::optional<QByteArray> ofNobody, detailOf({unknownIdLike(m_id)}));
    if (ofNobody != m_detail)
        return false;
    TM_TRY(const qint64 dataset, m_database.read([this] { return datasetOf(m_database, m_job.strategy.id); }));
    DetailStore details(m_database, dataset);
    TM_TRY(const bool isDefault, m_database.read([&] { return details.isKnownDefault(m_detail); }));
    if (isDefault)
        return false;
    TM_TRY(const std::vector<Row> others,
           m_database.read([&] { return details.sampleRows(m_job.source.id, DetailStore::Age::Any, m_detail); }));
    for (const Row& other : others) {
        TM_TRY(const std::optional<QByteArray> detail, detailOf(other));
        if (detail && detail != m_detail)
            return false;
    }
    return true;
}

Result<std::optional<QByteArray>> SameDetailCheck::detailOf(Row row)
{
    const Result<DetailReply> reply = m_api.tryDetail(row);
    if (!reply && reply.error().kind == Error::Kind::Cancelled)
        return fail(reply.error());
    return reply == DetailReply::Given ? row.detail : std::nullopt;
}

} // namespace tidemark
