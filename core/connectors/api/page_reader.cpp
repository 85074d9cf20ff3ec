#include "core/connectors/api/page_reader.h"

#include "core/connectors/api/reply_status.h"
#include "core/project/variables/variables.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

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

/// A stray text among rows, or in the place of a row whose fields the source names, is damage and no id.
bool areBareIds(const Source& source, const std::vector<RawItem>& items)
{
    return (source.detail || (source.number.isEmpty() && source.name.isEmpty() && source.modified.isEmpty())) &&
           std::ranges::none_of(items, [](const RawItem& item) { return item.picked.isObject(); });
}

void makeRowOfId(const Source& source, RawItem& item)
{
    if (!item.picked.isString() && item.picked.type() != Json::Type::Number)
        return;
    Json row = Json::object();
    (source.id.isEmpty() ? FieldPath("id") : source.id.paths().back()).put(row, item.picked);
    item = {row.toUtf8(), row};
}

/// Opens what the source's shaping names, and adds the fields of the row's parent.
void reshape(const Source& source, const Parent* parent, RawItem& item)
{
    if (!item.picked.isObject() || (source.shaping.isEmpty() && !parent))
        return;
    Json row = source.shaping.applyTo(parseStoredJson(item.text));
    if (parent)
        row.set(variables::parent, parent->fields);
    item = {row.toUtf8(), row};
}

Row readRow(const Source& source, const QTimeZone& zone, int passIndex, RawItem&& item, bool& hasUnreadTime)
{
    reshape(source, source.parentAt(passIndex), item);
    const Pass& pass = source.passAt(passIndex);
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
    if (!source.paging.version.isEmpty())
        row.version = source.paging.version.in(item.picked);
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

/// The flag for more rows and the rows' versions, without which the paging would end early.
Result<> readPagingFields(const Source& source, const Answer& answer, Page& page)
{
    const Paging& paging = source.paging;
    if (!paging.version.isEmpty() &&
        std::ranges::any_of(page.rows, [](const Row& row) { return !row.version.toInteger(); }))
        return fail(Error::Kind::BadData,
                    Message::tr("A row has no whole number at \"%1\".").arg(paging.version.text()),
                    Message::tr("Check source.paging.version."));
    if (paging.more.isEmpty())
        return {};
    static const QStringList yes{"true", "1", "y", "yes"};
    static const QStringList no{"false", "0", "n", "no"};
    const QString flag = valueIn(answer, paging.more).text().toLower();
    if (!yes.contains(flag) && !no.contains(flag)) {
        if (page.rows.empty())
            return {};
        return fail(Error::Kind::BadData,
                    Message::tr("The response has no true or false at \"%1\".").arg(paging.more.text()),
                    Message::tr("Check source.paging.more."));
    }
    page.hasMore = page.saysMore = yes.contains(flag);
    if (!page.saysMore)
        page.nextPastEnd = std::exchange(page.next, {});
    return {};
}

} // namespace

QStringList indexedKeys(const Source& source)
{
    std::vector<FieldPath> paths = source.id.paths();
    paths.insert(paths.end(), {source.number, source.name, source.modified, source.modifiedFallback,
                               source.enabled ? source.enabled->field : FieldPath(), source.paging.version});
    return membersReached(paths);
}

Result<Page> readPage(const Source& source, const QTimeZone& zone, const PageQuery& query, Answer& answer)
{
    Page page;
    const auto addRow = [&](RawItem&& item) {
        page.rows.push_back(readRow(source, zone, query.pass, std::move(item), page.hasUnreadTime));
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
        const bool listsIds = areBareIds(source, answer.items);
        for (RawItem& item : answer.items) {
            if (listsIds)
                makeRowOfId(source, item);
            addRow(std::move(item));
        }
        for (const Json::Member& row : unlisted.value_or(std::vector<Json::Member>())) {
            addRow({row.value.toUtf8(), row.value});
            // The places of a list with holes are no ids, and nor are keys beside an id that the strategy misnames.
            if (source.id.paths().size() == 1 && !source.id.paths().front().find(row.value) && !row.value.find("id") &&
                unlisted->front().key != u"0")
                page.rows.back().id = row.key;
        }
    }
    if (!answer.absent)
        TM_CHECK(readPagingFields(source, answer, page));
    // Where only the first page is counted, the others may say 0.
    if (page.total == 0 && !query.isFirst())
        page.total.reset();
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
