#include "core/connectors/api/call.h"

namespace tidemark {
namespace {

Result<SplitJson> splitReply(const QByteArray& text, const Call& call)
{
    if (!call.list)
        return parseJson(text).map([](Json&& json) { return SplitJson{std::move(json), {}}; });
    TM_TRY(SplitJson split, splitJson(text, call.list->keys(), call.picked));
    if (!split.items.empty())
        return split;
    const Json opened = withTextOpened(split.envelope, *call.list);
    return opened == split.envelope ? split : splitJson(opened.toUtf8(), call.list->keys(), call.picked);
}

} // namespace

Json valueIn(const Answer& answer, const FieldPath& place)
{
    constexpr QLatin1String prefix("header:");
    if (!place.text().startsWith(prefix))
        return place.in(answer.body);
    return QString::fromUtf8(answer.reply.header(place.text().mid(prefix.size()).trimmed().toLatin1()));
}

Answer readAnswer(HttpReply reply, const Call& call)
{
    Answer answer{std::move(reply)};
    if (Result<SplitJson> parsed = splitReply(answer.reply.body, call)) {
        answer.body = std::move(parsed->envelope);
        answer.items = std::move(parsed->items);
    } else {
        answer.malformed = parsed.error().what;
    }
    return answer;
}

} // namespace tidemark
