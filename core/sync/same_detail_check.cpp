#include "core/sync/same_detail_check.h"

#include "core/base/json_parser.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

/// A default, such as a zero stock with a code and a message, has fewer.
constexpr qsizetype leastValuesOfRealDetail = 8;
constexpr qsizetype mostRowsInDoubt = 100;

struct DetailContent {
    QSet<QString> values;
    /// Those that may be the ID of a listed row.
    QSet<QString> ids;
    bool hasEmptyList = false;
    /// Other than the status and the paging that may stand around a list.
    bool hasOwnValues = false;

    void add(const Json& value, const QString& key = {}, bool isInList = false)
    {
        hasEmptyList |= value.isArray() && value.items().empty();
        for (const Json& item : value.items())
            add(item, key, true);
        for (const Json::Member& member : value.members())
            add(member.value, member.key, isInList);
        if (value.text().isEmpty() || value.text() == u"0" || value.type() == Json::Type::Bool)
            return;
        static const QRegularExpression envelope("(?i)^((err(or)?_?)?(code|msg|message)|status|page.*|size|limit)$");
        values.insert(value.text());
        hasOwnValues |= !key.contains(envelope);
        if (key.endsWith(u"id", Qt::CaseInsensitive) && (key.size() > 2 || !isInList))
            ids.insert(value.text());
    }
};

} // namespace

Result<> SameDetailCheck::note(const Row& row, const QByteArray& stored)
{
    if (m_rows.isEmpty())
        m_detail = *row.detail;
    if (row.detail != m_detail) {
        m_state = State::Cleared;
        return {};
    }
    m_rows.insert(row.id.text());
    if (!stored.isEmpty())
        m_stored.insert(stored);
    if (m_rows.size() < 2)
        return {};

    DetailContent content;
    content.add(parseStoredJson(m_detail));
    const bool isLarge = content.values.size() >= leastValuesOfRealDetail;
    if (m_state == State::Untested) {
        const bool meansNothing =
            content.values.isEmpty() || (content.hasEmptyList && !content.hasOwnValues && !isLarge);
        TM_TRY(const bool isSuspect, meansNothing ? false : ignoresId(row.id));
        m_state = isSuspect ? State::Suspect : State::Cleared;
    }
    if (m_state == State::Suspect && (isLarge || content.ids.intersects(m_rows) || m_stored.size() > 1))
        return fail(Error::Kind::BadData, finding());
    return m_rows.size() < mostRowsInDoubt ? Result<>() : conclude();
}

Result<> SameDetailCheck::conclude() const
{
    if (!isInDoubt())
        return {};
    return fail(Error::Kind::BadData, finding(),
                Message::tr("If that is a default, which most rows get, set source.detail.rare."));
}

Result<bool> SameDetailCheck::ignoresId(const Json& id)
{
    constexpr int unlikelyNumber = 2'147'480'009;
    const Row nobody{!id.isString()   ? Json(unlikelyNumber)
                     : id.toInteger() ? Json(QString::number(unlikelyNumber))
                                      : Json("no-such-id")};
    TM_TRY(const std::optional<QByteArray> ofNobody, detailOf(nobody));
    if (ofNobody != m_detail)
        return false;
    TM_TRY(const std::vector<Row> others, m_findOthers(m_detail));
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

Message SameDetailCheck::finding() const
{
    return Message::tr("The source returned the same detail for %Ln row(s) and for an ID that does not exist. Check "
                       "how source.detail sends {{ID}}.",
                       nullptr, m_rows.size());
}

} // namespace tidemark
