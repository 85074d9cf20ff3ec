#include "core/connectors/detail.h"

#include "core/connectors/reply_status.h"

namespace tidemark {
namespace {

/// What shows that a reply with a good status is an error. Empty where nothing does.
QString failureInDetail(const Source& source, const Json& body, const QString& words, const Row& row)
{
    const FieldPath& place = source.detail->row;
    const Json& found = place.in(body);
    // A detail has codes, states and remarks of its own, so only what is too small to be one is judged.
    constexpr std::size_t largestError = 5;
    const bool mayBeError = place.isEmpty() ? found.members().size() <= largestError && !words.isEmpty() &&
                                                  source.id.in(found).text() != row.id.text()
                                            : found.members().empty() && found.items().empty();
    if (!mayBeError)
        return {};
    const ReplyStatus status(body, words, source.okWhen);
    return status.looksBad() && (!place.isEmpty() || status.hasCode()) ? status.text() : QString();
}

} // namespace

Result<DetailReply> readDetail(const Source& source, const QTimeZone& zone, const Dialect& dialect,
                               const Answer& answer, Row& row)
{
    const Detail& detail = *source.detail;
    if (answer.absent) {
        const bool isWebPage = !answer.malformed.isEmpty() && !answer.reply.body.isEmpty();
        return detail.missingWhen || answer.reply.status != 404 ? DetailReply::Gone
               : isWebPage                                      ? DetailReply::WebPage
                                                                : DetailReply::NotFound;
    }

    const QString words = dialect.wordsOf(answer);
    if (const QString failure = failureInDetail(source, answer.body, words, row); !failure.isEmpty()) {
        return fail(
            dialect.refused(Error::Kind::Rejected, failure, words,
                            Message::tr("That was its answer for the detail of %1. Try again later. If it means "
                                        "that there is none, set source.detail.missing_when.")
                                .arg(row.id.text())));
    }
    const Json& found = detail.row.in(answer.body);
    if (found == Json::object())
        return DetailReply::Gone;
    if (found.isNull()) {
        return fail(Error::Kind::BadData,
                    Message::tr("The detail of %1 has nothing at \"%2\".").arg(row.id.text(), detail.row.text()),
                    Message::tr("Check source.detail.row."));
    }
    row.detail = found.toUtf8();
    if (!row.modified && !detail.modified.isEmpty())
        row.modified = parseTime(detail.modified.in(found).text(), zone);
    return DetailReply::Given;
}

} // namespace tidemark
