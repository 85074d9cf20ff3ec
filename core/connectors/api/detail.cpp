#include "core/connectors/api/detail.h"

#include "core/connectors/api/reply_status.h"

namespace tidemark {
namespace {

/// What shows that a reply with a good status is an error. Empty where nothing does.
QString failureInDetail(const Source& source, const Json& body, const QString& words, const Row& row)
{
    const FieldPath& place = source.detail->row;
    const Json& found = place.in(body);
    const bool hasOwnId = source.id.in(found).text() == row.id.text();
    if (!place.isEmpty() && found.members().empty() && found.items().empty()) {
        const ReplyStatus status(body, words, source.okWhen);
        return status.looksBad() ? status.text() : QString();
    }
    // The place may be a part of the row, such as its lines. What is around it is then no envelope.
    const bool isInsideRow = words.isEmpty() && source.id.in(body).text() == row.id.text();
    if (const ReplyStatus around(envelopeAround(body, place), {}, source.okWhen);
        around.admitsTrouble() && !isInsideRow && !(hasOwnId && source.okWhen))
        return around.trouble();

    // A detail has codes, states and remarks of its own, so only what is too small to be one is judged.
    if (hasOwnId)
        return {};
    if (!place.isEmpty()) {
        const ReplyStatus inner(found, {}, std::nullopt);
        return isShapedLikeError(source, found) && inner.saysFailure() ? inner.text() : QString();
    }
    if (found.members().size() > largestError || words.isEmpty())
        return {};
    const ReplyStatus status(body, words, source.okWhen);
    return status.looksBad() && status.hasCode() ? status.text() : QString();
}

/// A detail with another id must name its row, in a field such as `order_id` that the list's own rows do not have.
bool isOtherRow(const Source& source, const Json& detail, const Row& row)
{
    const QString id = source.id.in(detail).text();
    if (id.isEmpty() || id == row.id.text() || source.detail->hasOwnIds)
        return false;
    const Json listed = row.payload.isEmpty() ? Json() : parseStoredJson(row.payload);
    return std::ranges::none_of(detail.members(), [&](const Json::Member& member) {
        return member.key.endsWith(u"id", Qt::CaseInsensitive) &&
               !member.key.contains(u"parent", Qt::CaseInsensitive) && member.value.text() == row.id.text() &&
               !listed.find(member.key);
    });
}

} // namespace

Result<DetailReply> readDetail(const Source& source, const QTimeZone& zone, const Dialect& dialect,
                               const Answer& answer, Row& row)
{
    const Detail& detail = *source.detail;
    if (answer.absent) {
        const bool isWebPage = !answer.malformed.isEmpty() && !answer.reply.body.isEmpty();
        return detail.missingWhen           ? DetailReply::Gone
               : answer.reply.status != 404 ? DetailReply::Empty
               : isWebPage                  ? DetailReply::WebPage
                                            : DetailReply::NotFound;
    }

    const QString words = dialect.wordsOf(answer);
    if (const QString failure = failureInDetail(source, answer.body, words, row); !failure.isEmpty()) {
        return fail(
            dialect.refused(Error::Kind::Rejected, failure, words,
                            Message::tr("This was the response to the detail request for %1. Try again later. If it "
                                        "means that the row has no detail, set source.detail.missing_when.")
                                .arg(row.id.text())));
    }
    const Json found = detail.row.in(withTextOpened(answer.body, detail.row));
    if (found == Json::object())
        return detail.missingWhen ? DetailReply::Gone : DetailReply::Empty;
    if (found.isNull()) {
        return fail(Error::Kind::BadData,
                    Message::tr("The detail of %1 has nothing at \"%2\".").arg(row.id.text(), detail.row.text()),
                    Message::tr("Check source.detail.row."));
    }
    if (isOtherRow(source, found, row)) {
        return fail(Error::Kind::BadData,
                    Message::tr("The detail of %1 was requested, but the source returned the detail of %2.")
                        .arg(row.id.text(), source.id.in(found).text()),
                    Message::tr("Check how the path or the parameters of source.detail send {{ID}}. If details have "
                                "IDs of their own, set source.detail.own_ids."));
    }
    row.detail = source.shaping.applyTo(found).toUtf8();
    if (!row.modified && !detail.modified.isEmpty())
        row.modified = parseTime(detail.modified.in(found).text(), zone);
    return DetailReply::Given;
}

} // namespace tidemark
