#include "core/qeasy/credentials.h"

#include "core/base/json_parser.h"
#include "core/project/credentials/credentials.h"
#include "core/qeasy/keys.h"

#include <QRegularExpression>

namespace tidemark::qeasy {
namespace {

/// A switch or a reference to a variable gives nothing away.
bool givesAway(const QString& name, const Json& value)
{
    static const QRegularExpression reference(R"(\A\s*\{\{[\w.$]+\}\}\s*\z)");
    if (isBlank(value) || value.type() == Json::Type::Bool || value.text().contains(reference))
        return false;
    return namesCredential(name) || hasAuthScheme(value.text());
}

/// Text can hold them too: in an address, in header lines, or as JSON of its own.
Json cleanText(QString text, const QString& place, Report& report)
{
    if (const Json inner = parseJson(text.toUtf8()).value_or(Json()); inner.isObject() || inner.isArray()) {
        const Json clean = withoutCredentials(inner, place, report);
        return clean == inner ? text : QString::fromUtf8(clean.toUtf8());
    }
    qsizetype removed = 0;
    for (const NamedText& named : namedTextsIn(text, namesCredential)) {
        reportCredential(placeIn(place, named.name), report);
        text.remove(named.start - removed, named.length);
        removed += named.length;
    }
    return text;
}

Json cleanList(const Json& list, const QString& place, Report& report)
{
    Json clean = Json::array();
    for (const Json& item : list.items()) {
        const QString name = pairName(item);
        const QString itemPlace = name.isEmpty() ? place : placeIn(place, name);
        if (givesAway(name, memberOf(item, "value")) || givesAway(name, memberOf(item, "children")))
            reportCredential(itemPlace, report);
        else
            clean.append(withoutCredentials(item, itemPlace, report));
    }
    return clean;
}

} // namespace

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
        if (!isPairsName && givesAway(isPairsValue ? name : member.key, member.value))
            reportCredential(memberPlace, report);
        else
            clean.addMember(member.key, withoutCredentials(member.value, memberPlace, report));
    }
    return clean;
}

} // namespace tidemark::qeasy
