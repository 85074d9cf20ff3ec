#include "core/connectors/page.h"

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

/// Gives whether the reply is vague.
Result<bool> checkList(const Source& source, const PageQuery& query, const Json& body, std::optional<qint64> total)
{
    const Json* list = source.rows.find(body);
    if (list && list->isArray())
        return false;
    const std::optional<QString> elsewhere = findList(body, {});
    const bool mayBeEmpty = total ? *total == 0 || !query.isFirst() : (list || source.okWhen);
    if (isMerelyAbsent(body, source.rows) && mayBeEmpty && !elsewhere)
        return !total && !list;
    return fail(Error::Kind::BadData, Message::tr("The reply has no list at \"%1\".").arg(source.rows.text()),
                elsewhere ? Message::tr("There is one at \"%1\"; set source.rows to that.").arg(*elsewhere)
                          : Message::tr("Check source.rows, and set source.ok_when so that an error is told as one."));
}

Row readRow(const Source& source, const QTimeZone& zone, const Pass& pass, RawItem&& item)
{
    const auto textAt = [&](const FieldPath& path) { return path.isEmpty() ? QString() : path.in(item.picked).text(); };
    const auto timeAt = [&](const FieldPath& path) {
        const QString text = textAt(path);
        const std::optional<Instant> time = text.isEmpty() ? std::nullopt : parseTime(text, zone);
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

Json readNext(const Paging& paging, const Answer& answer)
{
    if (paging.style != Paging::Style::Cursor && paging.style != Paging::Style::Link)
        return {};
    const Json next = paging.next.isEmpty() ? Json(answer.reply.nextLink()) : paging.next.in(answer.body);
    const bool isEnd = next.type() == Json::Type::Bool || (next.isString() && next.text().isEmpty());
    return isEnd ? Json() : next;
}

} // namespace

QStringList indexedKeys(const Source& source)
{
    return membersReached({source.id, source.number, source.name, source.modified, source.modifiedFallback,
                           source.enabled ? source.enabled->field : FieldPath()});
}

Result<Page> readPage(const Source& source, const QTimeZone& zone, const PageQuery& query, Answer answer)
{
    Page page;
    if (answer.absent)
        return page;
    if (!source.total.isEmpty())
        page.total = source.total.in(answer.body).toInteger();
    if (page.total < 0)
        page.total.reset();
    TM_TRY(page.isVague, checkList(source, query, answer.body, page.total));

    if (!source.total.isEmpty() && !page.total && query.isFirst()) {
        if (!answer.items.empty()) {
            return fail(Error::Kind::BadData, Message::tr("The reply has no count at \"%1\".").arg(source.total.text()),
                        Message::tr("Correct source.total, or leave it out if the API gives none."));
        }
        page.total = 0;
    }
    page.next = readNext(source.paging, answer);
    page.rows.reserve(answer.items.size());
    for (RawItem& item : answer.items)
        page.rows.push_back(readRow(source, zone, source.passes[query.pass], std::move(item)));
    return page;
}

} // namespace tidemark
