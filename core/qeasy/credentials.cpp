#include "core/qeasy/credentials.h"

#include "core/base/json_parser.h"
#include "core/qeasy/keys.h"

#include <QRegularExpression>

namespace tidemark::qeasy {
namespace {

/// A switch or a reference to a variable gives nothing away.
bool isCredential(const QString& name, const Json& value)
{
    static const QRegularExpression reference(R"(\A\s*\{\{[\w.$]+\}\}\s*\z)");
    static const QRegularExpression scheme(R"(\A\s*(Bearer\s+\S+|Basic\s+[\w+/]{12,}=*)\s*\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    if (isBlank(value) || value.type() == Json::Type::Bool || value.text().contains(reference))
        return false;
    return namesCredential(name) || value.text().contains(scheme);
}

/// The name of a `{field, value}` pair, however it is spelt; empty for anything else.
QString pairName(const Json& json)
{
    if (isBlank(memberOf(json, "value")) && isBlank(memberOf(json, "children")))
        return {};
    for (const char* key : {"field", "name", "key"}) {
        if (const QString name = memberOf(json, key).text().trimmed(); !name.isEmpty())
            return name;
    }
    return {};
}

/// Text can hold them too: in an address, in header lines, or as JSON of its own.
Json cleanText(QString text, const QString& place, Report& report)
{
    static const QRegularExpression userInfo(R"((?<=://)[^/\s]*@)");
    static const QRegularExpression pair(R"((?:^|(?<=[?&;]))\s*([\w.-]+)=[^&;\s]+[&;]?)");
    static const QRegularExpression line(R"(^\s*([\w-]+):[^\n]+\n?)", QRegularExpression::MultilineOption);

    if (const Json inner = parseJson(text.toUtf8()).value_or(Json()); inner.isObject() || inner.isArray()) {
        const Json clean = withoutCredentials(inner, place, report);
        return clean == inner ? text : QString::fromUtf8(clean.toUtf8());
    }
    if (text.contains(userInfo)) {
        text.remove(userInfo);
        reportCredential(place, report);
    }
    for (const QRegularExpression& pattern : {pair, line}) {
        qsizetype removed = 0;
        for (const QRegularExpressionMatch& match : pattern.globalMatch(QString(text))) {
            if (!namesCredential(match.captured(1)))
                continue;
            reportCredential(placeIn(place, match.captured(1)), report);
            text.remove(match.capturedStart() - removed, match.capturedLength());
            removed += match.capturedLength();
        }
    }
    return text;
}

Json cleanList(const Json& list, const QString& place, Report& report)
{
    Json clean = Json::array();
    for (const Json& item : list.items()) {
        const QString name = pairName(item);
        const QString itemPlace = name.isEmpty() ? place : placeIn(place, name);
        if (isCredential(name, memberOf(item, "value")) || isCredential(name, memberOf(item, "children")))
            reportCredential(itemPlace, report);
        else
            clean.append(withoutCredentials(item, itemPlace, report));
    }
    return clean;
}

} // namespace

bool namesCredential(const QString& name)
{
    static const QRegularExpression secret(
        "secret|passw(or)?d|passphrase|pwd|authori[sz]ation|authentication|cookie|credential|signature|jwt|密码|密钥|"
        "秘钥|令牌|"
        "(?<!page|next|continuation)token|(api|app|access|auth|private|session|sign|subscription|license|client)key|"
        "sessionid|(^|\\.)(key|sign|sig|auth|pass|session|sid|ticket)$");
    static const QRegularExpression header(R"(\Ax-.*\b(key|auth|sign)\z)", QRegularExpression::CaseInsensitiveOption);
    return plainWord(name).contains(secret) || name.contains(header);
}

void reportCredential(const QString& place, Report& report)
{
    report.add(Outcome::Dropped, place,
               Message::tr("A credential is never stored in a strategy. The connection signs in with its own secret."));
}

Json withoutCredentials(const Json& json, const QString& place, Report& report)
{
    if (json.isString())
        return cleanText(json.text(), place, report);
    if (json.isArray())
        return cleanList(json, place, report);
    if (!json.isObject())
        return json;

    const QString name = pairName(json);
    Json clean = Json::object();
    for (const Json::Member& member : json.members()) {
        const bool isPairsName = !name.isEmpty() && member.value.text().trimmed() == name;
        const bool isPairsValue = !name.isEmpty() && sameWord(member.key, "value");
        const QString memberPlace = isPairsValue ? place : placeIn(place, member.key);
        if (!isPairsName && isCredential(isPairsValue ? name : member.key, member.value))
            reportCredential(memberPlace, report);
        else
            clean.addMember(member.key, withoutCredentials(member.value, memberPlace, report));
    }
    return clean;
}

} // namespace tidemark::qeasy
