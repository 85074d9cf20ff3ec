#include "core/connectors/api/page_reader.h"

#include "core/connectors/api/reply_status.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

/// At a path of the body, or in the header that `header:NAME` names.
Json valueIn(const Answer& answer, const FieldPath& place)
{
    constexpr QLatin1String prefix("header:");
    if (!place.text().startsWith(prefix))
        return place.in(answer.body);
    return QString::fromUtf8(answer.reply.header(place.text().mid(prefix.size()).trimmed().toLatin1()));
}

/// The path of the first list of objects in `json`.
std::optional<QString> findList(const Json& json, const QString& path)
{
    if (!json.items().empty() && json.items().front().isObject())
        return path;
    for (const Json::Member& member : json.members()) {
        if (std::optional<QString> found =
                findList(member.value, path.isEmpty() ? member.key : path + u'.' + member.key))
            return found;
    }
    return std::nullopt;
}

/// Whether the way to the list ends at an object that lacks the next key, or at a null, and not at some other value.
bool isMerelyAbsent(const Json& body, const FieldPath& path)
{
    const Json* value = &body;
    for (const QString& key : path.keys()) {
        if (!value->isObject())
            break;
        value = &(*value)[key];
    }
    return value->isNull();
}

/// Replies that were made from XML or by PHP have one row bare, rows under their ids, and {} or "" for none.
/// Nothing where the place of the list holds none of these.
std::optional<std::vector<Json::Member>> rowsOutsideList(const Source& source, const PageQuery& query, const Json& body,
                                                         std::optional<qint64> total)
{
    const Json& place = source.rows.in(body);
    if (!place.isObject())
        return place == Json("") && !source.rows.isEmpty() ? std::optional(place.members()) : std::nullopt;
    // A path that is wrong may lead to an envelope, which can have an id and objects of its own.
    const bool mayBeEnvelope = findList(place, {}) && (source.rows.isEmpty() || (!total && query.isFirst()));
    if (!source.id.isEmpty() && !source.id.in(place).text().isEmpty()) {
        const bool fits = total ? *total == 1 || query.size == 1 || !query.isFirst()
                                : !mayBeEnvelope || source.number.in(place).isString();
        return fits && !isShapedLikeError(source, place) ? std::optional(std::vector<Json::Member>{{{}, place}})
                                                         : std::nullopt;
    }
    static const QRegularExpression likeAnId(R"(\d|^-)");
    const bool isKeyed = std::ranges::all_of(place.members(), [&](const Json::Member& row) {
        return row.value.isObject() && (row.key.contains(likeAnId) || source.id.in(row.value).text() == row.key);
    });
    return isKeyed && (!place.members().empty() || !source.rows.isEmpty()) ? std::optional(place.members())
                                                                           : std::nullopt;
}

/// Gives whether the reply is vague.
Result<bool> checkList(const Source& source, const PageQuery& query, const Json& body, std::optional<qint64> total)
{
    const Json* list = source.rows.find(body);
    if (list && list->isArray())
        return false;
    const std::optional<QString> elsewhere = findList(body, {});
    const bool mayBeEmpty =
        total ? *total == 0 || !query.isFirst() : (list || source.okWhen || ReplySign::of(body, {}, {}).isPlainYes);
    if (isMerelyAbsent(body, source.rows) && mayBeEmpty && !elsewhere)
        return !total && !list;
    return fail(Error::Kind::BadData, Message::tr("The response has no list at \"%1\".").arg(source.rows.text()),
                elsewhere
                    ? Message::tr("A list was found at \"%1\"; set source.rows to that path.").arg(*elsewhere)
                    : Message::tr("Check source.rows, and set source.ok_when so that error responses are recognised."));
}

Row readRow(const Source& source, const QTimeZone& zone, const Pass& pass, RawItem&& item, bool& hasUnreadTime)
{
    const auto textAt = [&](const FieldPath& path) { return path.isEmpty() ? QString() : path.in(item.picked).text(); };
    const auto timeAt = [&](const FieldPath& path) {
        const QString text = textAt(path);
        const std::optional<Instant> time = text.isEmpty() ? std::nullopt : parseTime(text, zone);
        hasUnreadTime |= !time && text.size() > 4 && !text.startsWith(u"0000");
        return time >= earliestTime ? time : std::nullopt; // Databases write 1900 or 1970 for "never".
    };
    Row row{source.id.in(item.picked), textAt(source.number), textAt(source.name)};
    if (pass.enabled)
        row.enabled = *pass.enabled;
    else if (source.enabled && source.enabled->field.find(item.picked))
        row.enabled = source.enabled->holdsFor(item.picked);
    row.modified = timeAt(source.modified);
    if (!row.modified)
        row.modified = timeAt(source.modifiedFallback);
    row.payload = std::move(item.text);
    return row;
}

/// By a flag or a link, in the envelope's first levels.
bool tellsOfMore(const Json& envelope, int levels)
{
    static const QRegularExpression flag("(?i)^((has|is)_?)?(more|next)(_?(page|data))?$");
    static const QRegularExpression last("(?i)^(is_?)?last(_?page)?$");
    static const QRegularExpression link(R"((?i)^(@odata\.|__)?next(_?(page))?(_?(link|url))?$)");
    return levels > 0 && std::ranges::any_of(envelope.members(), [&](const Json::Member& member) {
               const Json& value = member.value;
               if (value.type() == Json::Type::Bool)
                   return member.key.contains(value.isTrue() ? flag : last);
               return (value.text().contains(u'?') && member.key.contains(link)) || tellsOfMore(value, levels - 1);
           });
}

Json readNext(const Paging& paging, const Answer& answer)
{
    if (paging.style != Paging::Style::Cursor && paging.style != Paging::Style::Link)
        return {};
    const Json next = paging.next.isEmpty() ? Json(answer.reply.nextLink()) : valueIn(answer, paging.next);
    const bool isEnd = next.type() == Json::Type::Bool || (next.isString() && next.text().isEmpty());
    return isEnd ? Json() : next;
}

} // namespace

QStringList indexedKeys(const Source& source)
{
    return membersReached({source.id, source.number, source.name, source.modified, source.modifiedFallback,
                           source.enabled ? source.enabled->field : FieldPath()});
}

Result<Page> readPage(const Source& source, const QTimeZone& zone, const PageQuery& query, Answer& answer)
{
    Page page;
    const auto addRow = [&](RawItem&& item) {
        page.rows.push_back(readRow(source, zone, source.passes[query.pass], std::move(item), page.hasUnreadTime));
    };
    if (!answer.absent) {
        if (!source.total.isEmpty())
            page.total = valueIn(answer, source.total).toInteger();
        if (page.total < 0)
            page.total.reset();
        const auto unlisted = rowsOutsideList(source, query, answer.body, page.total);
        TM_TRY(page.isVague, unlisted ? false : checkList(source, query, answer.body, page.total));
        page.hasListOrTotal = page.total || !source.rows.in(answer.body).isNull();
        page.next = readNext(source.paging, answer);
        page.saysMore = !unlisted && (tellsOfMore(answer.body, 2) || !answer.reply.nextLink().isEmpty());
        page.rows.reserve(answer.items.size());
        for (RawItem& item : answer.items)
            addRow(std::move(item));
        for (const Json::Member& row : unlisted.value_or(std::vector<Json::Member>())) {
            addRow({row.value.toUtf8(), row.value});
            // The places of a list with holes are no ids, and nor are keys beside an id that the strategy misnames.
            if (!source.id.find(row.value) && !row.value.find("id") && unlisted->front().key != u"0")
                page.rows.back().id = row.key;
        }
    }
    if (!source.total.isEmpty() && !page.total && query.isFirst()) {
        if (!page.rows.empty()) {
            return fail(Error::Kind::BadData,
                        Message::tr("The response has no total at \"%1\".").arg(source.total.text()),
                        Message::tr("Correct source.total, or remove it if the API returns no total."));
        }
        page.total = 0;
    }
    return page;
}

} // namespace tidemark
