#include "core/probe/fields.h"

#include <QRegularExpression>
#include <QSet>
#include <QTimeZone>

namespace tidemark::probes {
namespace {

constexpr Named<Role> roleKeys[] = {{Role::Rows, "rows"},
                                    {Role::Total, "total"},
                                    {Role::Id, "id"},
                                    {Role::Number, "number"},
                                    {Role::Name, "name"},
                                    {Role::Modified, "modified"},
                                    {Role::ModifiedFallback, "modified_fallback"}};

Message labelOf(Role role)
{
    const Message labels[] = {Message::tr("Rows: %1"),         Message::tr("Total: %1"),
                              Message::tr("ID: %1"),           Message::tr("Code: %1"),
                              Message::tr("Name: %1"),         Message::tr("Modification time: %1"),
                              Message::tr("Fallback time: %1")};
    return labels[static_cast<int>(role)];
}

/// next_cursor gives cursor, and nextPageToken gives pageToken.
QString cursorParamFor(QString key)
{
    static const QRegularExpression prefix("^(next|end)[_-]?", QRegularExpression::CaseInsensitiveOption);
    key.remove(prefix);
    return key.isEmpty() ? "cursor" : key.left(1).toLower() + key.mid(1);
}

} // namespace

Fields fieldsOf(const Json& json)
{
    Fields found;
    Fields objects{{{}, {}, &json}};
    for (std::size_t i = 0; i < objects.size(); ++i) {
        const Field parent = objects[i];
        for (const Json::Member& member : parent.value->members()) {
            const QString path = i == 0 ? member.key : parent.path + u'.' + member.key;
            // A key with dots or brackets in it may be beyond what a path can say.
            if (member.value.isObject() || FieldPath(path).find(json) == &member.value)
                (member.value.isObject() ? objects : found).push_back({path, member.key, &member.value});
        }
    }
    return found;
}

Fields named(const Fields& fields, const QStringList& patterns)
{
    static const QRegularExpression separators(R"([_\-\s$@])");
    Fields found;
    for (const QString& pattern : patterns) {
        const QRegularExpression whole(QRegularExpression::anchoredPattern(pattern));
        std::ranges::copy_if(fields, std::back_inserter(found), [&](const Field& field) {
            return whole.match(field.key.toLower().remove(separators)).hasMatch();
        });
    }
    return found;
}

Proposal bindAs(Role role, const QString& path)
{
    const QString key = nameOf(roleKeys, role);
    if (path.isEmpty())
        return {labelOf(role).arg(Message::tr("the whole response")), Json::object({{key, Json()}})};
    return {labelOf(role).arg(path), Json::object({{key, path}})};
}

Proposal bindAsSuccess(const QString& path, const Json& value)
{
    return {Message::tr("Success: %1 = %2").arg(path, value.text()),
            Json::object({{"ok_when", Json::object({{"field", path}, {"equals", value.text()}})}})};
}

Proposal bindAsNext(const Field& field, const QString& cursorParam)
{
    const bool isUnsetLink = field.value->text().isEmpty() && named({field}, {".*(cursor|token|after).*"}).empty();
    // OData's may be a bare path.
    if (isLink(*field.value) || isUnsetLink || !named({field}, {".*next(link|url|uri|pageurl)"}).empty()) {
        return {Message::tr("Next link: %1").arg(field.path),
                Json::object({{"paging", Json::object({{"style", "link"}, {"next", field.path}})}})};
    }
    const QString param = cursorParam.isEmpty() ? cursorParamFor(field.key) : cursorParam;
    return {
        Message::tr("Next cursor: %1, sent back as %2").arg(field.path, param),
        Json::object({{"paging", Json::object({{"style", "cursor"}, {"next", field.path}, {"cursor_param", param}})}})};
}

bool isScalar(const Json& value)
{
    return value.isString() || value.type() == Json::Type::Number;
}

bool isLink(const Json& value)
{
    static const QRegularExpression start(R"(^(https?://|[\w./-]*\?\S*=))");
    return start.match(value.text()).hasMatch();
}

bool isTime(const Json& value)
{
    return parseTime(value.text(), QTimeZone::utc()).has_value();
}

bool isKeyOf(const std::vector<Json>& rows, const QString& path)
{
    const FieldPath field(path);
    QSet<QString> seen;
    for (const Json& row : rows) {
        if (const Json& value = field.in(row); isScalar(value) && !value.text().trimmed().isEmpty())
            seen.insert(value.text());
    }
    return seen.size() == std::ssize(rows);
}

bool servesAsId(std::vector<Json> rows, const FieldPath& path)
{
    std::erase_if(rows, [&](const Json& row) { return path.in(row).text().trimmed().isEmpty(); });
    return !rows.empty() && isKeyOf(rows, path.text());
}

} // namespace tidemark::probes
