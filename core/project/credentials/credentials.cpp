#include "core/project/credentials/credentials.h"

#include <QRegularExpression>
#include <QUrl>

namespace tidemark {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

QString runTogether(const QString& name)
{
    return name.toLower().remove(u'_').remove(u'-').remove(u' ');
}

bool hasCredentialWord(const QString& name)
{
    static const QRegularExpression word(
        "secret(?!ar)|passw(or)?d|passphrase|pwd|authori[sz]ation|authentication|cookie|credential|signature|jwt|"
        "passcode|userpass|mima|口令|授权码|密码|密钥|秘钥|令牌|(?<!page|paging|pagination|next|continuation|cursor|"
        "scroll|skip|sync|delta)token|"
        "(api|app|access|auth|private|session|sign|signing|subscription|license|client)key|sessionid");
    return runTogether(name).contains(word);
}

bool looksLikeToken(const QString& value)
{
    static const QRegularExpression token(R"(\A(?:(?=.*\d)(?=.*[A-Za-z])[!-~]{6,}|\d{12,}|[!-~]{20,})\z)");
    return value.contains(token);
}

bool isUuid(const QString& value)
{
    static const QRegularExpression uuid(R"(\A[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}\z)");
    return value.contains(uuid);
}

/// Long, and mixed as no words are: `9f8e7d6c5b4a3f2e`, but not `querySaleOrderListV2`.
bool looksRandom(const QString& value)
{
    static const QRegularExpression oneWord(R"(\A[\w+/=.:~%-]+\z)");
    static const QRegularExpression longRun("[[:alnum:]]{16,}");
    static const QRegularExpression besideDigit(R"(\d(?=\D)|\D(?=\d))");
    static const QRegularExpression hump("[a-z](?=[A-Z])");
    static const QRegularExpression word("[A-Z]?[a-z]{3,}");
    if (!value.contains(oneWord))
        return false;
    for (const QRegularExpressionMatch& match : longRun.globalMatch(value)) {
        const QString run = match.captured();
        const qsizetype turns = run.count(besideDigit);
        if (turns > 4 || (turns > 0 && run.count(hump) > 2 && QString(run).remove(word).size() * 2 > run.size()))
            return true;
    }
    return isUuid(value);
}

bool namesItself(const QString& value)
{
    static const QRegularExpression known(R"(\A(?:(?:[sr]k|gh[opsu]|github_pat|glpat|xox[abps]|shpat|whsec)[-_])"
                                          R"((?=.*\d)(?=.*[a-z])[\w-]{16,}|eyJ[\w-]{8,}\.[\w-]+\.[\w-]*)\z)");
    return value.contains(known);
}

const Json& memberInAnyCase(const Json& object, QLatin1String key)
{
    for (const Json::Member& member : object.members()) {
        if (member.key.trimmed().compare(key, Qt::CaseInsensitive) == 0)
            return member.value;
    }
    return object[key];
}

/// Where a value stands.
struct Spot {
    QString place;
    QString name;
    Suspicion suspicion = Suspicion::None;
    /// A variable's value is percent-encoded there.
    bool isInPath = false;

    /// What is inside a credential's object may be its parts, or only its user.
    Spot inside(const QString& key) const
    {
        const Suspicion inner = suspicion == Suspicion::IfRandom
                                    ? suspicionInRequest(key)
                                    : std::max(suspicionOf(key), std::min(suspicion, Suspicion::IfTokenLike));
        return {place + u'.' + key, key, inner, isInPath};
    }
};

QString replacement(const CredentialWalker& walker, const Json& typed, const Spot& spot)
{
    const QByteArray bytes = typed.text().toUtf8();
    return walker.replace(
        {spot.place, spot.name, typed, Secret(spot.isInPath ? QByteArray::fromPercentEncoding(bytes) : bytes)});
}

/// A template is no credential, but may name a variable that is one, or have one beside its placeholders.
QString walkTemplate(const CredentialWalker& walker, const QString& text, const Spot& spot)
{
    static const QRegularExpression part(R"(\{\{\s*([^{}|]*?)\s*(?:\|[^{}]*)?\}\}|[\w+/.~%-]+(?:=+(?![\w{]))?)");
    const Suspicion ofVariables =
        text.count(u"{{") > 1 ? std::min(spot.suspicion, Suspicion::IfTokenLike) : spot.suspicion;
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        if (match.hasCaptured(1)) {
            walker.noteVariable(match.captured(1), ofVariables);
        } else if (isCredential(match.captured(), std::min(spot.suspicion, Suspicion::IfTokenLike))) {
            result += text.mid(done, match.capturedStart() - done) + replacement(walker, match.captured(), spot);
            done = match.capturedEnd();
        }
    }
    return result + text.mid(done);
}

QString walkText(const CredentialWalker& walker, const QString& text, Spot spot)
{
    static const QRegularExpression scheme(R"(\A\s*(Bearer|Basic|Token)\s+(?=\S))", anyCase);
    static const QRegularExpression onePlaceholder(R"(\A\{\{[^{}]*\}\}\z)");
    const QString prefix = scheme.match(text).captured();
    const QString rest = text.mid(prefix.size());
    const bool isTemplate = rest.contains(u"{{");
    if (hasAuthScheme(text))
        spot.suspicion = std::max(spot.suspicion, isTemplate ? Suspicion::Certain : Suspicion::IfTokenLike);
    if (isTemplate && (spot.suspicion > Suspicion::IfRandom || rest.contains(onePlaceholder)))
        return prefix + walkTemplate(walker, rest, spot);
    if (isCredential(rest, spot.suspicion))
        return prefix + replacement(walker, rest, spot);

    QString result;
    qsizetype done = 0;
    // In a query, any parameter may be one. In other text, a name that says nothing may hide one that does.
    const auto isSuspect = [&](const QString& name) {
        return (spot.isInPath && spot.name.isEmpty() ? suspicionInRequest(name) : suspicionOf(name)) != Suspicion::None;
    };
    for (const NamedText& named : namedTextsIn(text, isSuspect)) {
        const QString value = text.mid(named.valueStart, named.valueLength);
        const Spot inner = spot.inside(named.name);
        result += text.mid(done, named.valueStart - done);
        // What is no credential is not searched again, which keeps the depth at two.
        result +=
            value.contains(u"{{") || isCredential(value, inner.suspicion) ? walkText(walker, value, inner) : value;
        done = named.valueStart + named.valueLength;
    }
    return result + text.mid(done);
}

QString walkPath(const CredentialWalker& walker, const QString& path, const QString& place)
{
    const QString beforeQuery = path.section(u'?', 0, 0);
    QStringList segments = beforeQuery.split(u'/');
    for (QString& segment : segments) {
        segment = walkText(walker, segment, {.place = place, .name = "path", .isInPath = true});
        // A UUID is how a path names a company or a list, unless it is a webhook's.
        if (!isUuid(segment) || beforeQuery.contains(u"hook", Qt::CaseInsensitive))
            segment = walkTemplate(walker, segment, {place, "path", Suspicion::IfRandom, true});
    }
    return segments.join(u'/') + walkText(walker, path.mid(beforeQuery.size()), {place, {}, Suspicion::IfRandom, true});
}

Json walkValue(const CredentialWalker& walker, const Json& json, const Spot& spot)
{
    if (json.isString())
        return walkText(walker, json.text(), spot);
    if (json.type() == Json::Type::Number && isCredential(json.text(), spot.suspicion))
        return replacement(walker, json, spot);
    if (json.isArray())
        return Json::arrayOf(json.items(), [&](const Json& item) { return walkValue(walker, item, spot); });
    if (!json.isObject())
        return json;

    const QString pair = pairName(json);
    Json result = Json::object();
    for (const Json::Member& member : json.members()) {
        const bool isPairsName = !pair.isEmpty() && member.value.text().trimmed() == pair;
        const bool isPairsValue = !pair.isEmpty() && &member.value == &memberInAnyCase(json, QLatin1String("value"));
        result.addMember(member.key,
                         isPairsName ? member.value
                                     : walkValue(walker, member.value, spot.inside(isPairsValue ? pair : member.key)));
    }
    return result;
}

} // namespace

bool namesCredential(const QString& name)
{
    static const QRegularExpression word("(^|\\.)(key|sign|sig|auth|pass|session|sid|ticket)$");
    static const QRegularExpression header(R"(\Ax-.*\b(key|auth|sign)\z)", anyCase);
    return hasCredentialWord(name) || runTogether(name).contains(word) || name.contains(header);
}

bool hasAuthScheme(const QString& value)
{
    static const QRegularExpression scheme(R"(\A\s*(Bearer\s+(\S+|\{\{[^{}]*\}\})|Basic\s+[\w+/]{12,}=*)\s*\z)",
                                           anyCase);
    return value.contains(scheme);
}

QString pairName(const Json& json)
{
    const auto isEmpty = [&](const char* key) {
        const Json& member = memberInAnyCase(json, QLatin1String(key));
        return member.text().trimmed().isEmpty() && member.items().empty() && member.members().empty();
    };
    if (isEmpty("value") && isEmpty("children"))
        return {};
    for (const char* key : {"field", "name", "key"}) {
        if (QString name = memberInAnyCase(json, QLatin1String(key)).text().trimmed(); !name.isEmpty())
            return name;
    }
    return {};
}

std::vector<NamedText> namedTextsIn(const QString& text, const std::function<bool(const QString&)>& isWanted)
{
    constexpr auto anyScript = QRegularExpression::UseUnicodePropertiesOption;
    // Each has the name, and then the value.
    static const QRegularExpression forms[] = {
        QRegularExpression(R"((?<=://)()(?:[^/\s:@]*:)?([^/\s]*)@)"),
        QRegularExpression(R"re((?:^|(?<=[?&;]))\s*([\w.-]+)="?((?:\{\{[^{}]*\}\}|[^&;\s"])++)"?[&;]?)re", anyScript),
        QRegularExpression(R"(^[ \t]*([\w-]+):[ \t]*([^\r\n]+)\r?\n?)", QRegularExpression::MultilineOption),
        QRegularExpression(R"re("([\w.-]+)"\s*:\s*"((?:[^"\\]|\\.)++)"\s*,?)re", anyScript),
        QRegularExpression(R"(<(?:\w+:)?([\w.-]+)(?:\s[^<>]*)?>([^<>]+)</[\w:.-]+>)", anyScript)};

    std::vector<NamedText> all;
    for (const QRegularExpression& form : forms) {
        for (const QRegularExpressionMatch& match : form.globalMatch(text)) {
            const QString name = match.capturedLength(1) > 0 ? match.captured(1) : "password";
            if (isWanted(name))
                all.push_back({name, match.capturedStart(), match.capturedLength(), match.capturedStart(2),
                               match.capturedLength(2)});
        }
    }
    std::ranges::stable_sort(all, {}, &NamedText::start);
    std::vector<NamedText> outermost;
    for (const NamedText& named : all) {
        if (outermost.empty() || named.start >= outermost.back().start + outermost.back().length)
            outermost.push_back(named);
    }
    return outermost;
}

Suspicion suspicionOf(const QString& name)
{
    static const QRegularExpression describesOne(
        "(type|method|version|mode|scheme|alg|algorithm|url|uri|endpoint|name|field|header|status|state|required|"
        "enabled|ttl|expir[a-z]*|time|timestamp|date|count|length|maxtokens)$");
    static const QRegularExpression otherKey("(idempotency|partition|sort|order|search|form|primary|page|next|start|"
                                             "last|row|field|entity|entry|filter|group|cache|routing)key$");
    static const QRegularExpression vagueEnd("(key|auth|session|ticket|authcode|licen[sc]e|login)$");
    static const QRegularExpression shortEnd(R"((\A|[-_.])(sk|tk|access)\z)", anyCase);
    static const QRegularExpression shortPassword(R"((\A|[-_.])(pw|psw|pin)\z|\Ax-pass\z)", anyCase);
    const QString word = runTogether(name);
    if (word.contains(describesOne) || word.contains(otherKey))
        return Suspicion::None;
    if (hasCredentialWord(name) || name.contains(shortPassword))
        return Suspicion::Certain;
    const bool isVague = namesCredential(name) || word.contains(vagueEnd) || name.contains(shortEnd);
    return isVague ? Suspicion::IfTokenLike : Suspicion::None;
}

Suspicion suspicionInRequest(const QString& name)
{
    static const QRegularExpression namesAThing("(ids?|no|number|tenant|ledger|org|company|shop|store|account|cursor|"
                                                "token|key|hash|md5|etag|agent|version)$");
    const Suspicion byName = suspicionOf(name);
    return byName != Suspicion::None || runTogether(name).contains(namesAThing) ? byName : Suspicion::IfRandom;
}

bool isCredential(const QString& value, Suspicion suspicion)
{
    static const QRegularExpression mereSwitch(R"(\A\s*(\S{0,3}|true|false|none|null)\s*\z)", anyCase);
    switch (suspicion) {
    case Suspicion::Certain:
        return !value.contains(mereSwitch);
    case Suspicion::IfTokenLike:
        return looksLikeToken(value);
    default:
        return namesItself(value) || (suspicion == Suspicion::IfRandom && looksRandom(value));
    }
}

Json CredentialWalker::requests(const Json& json, const QString& place) const
{
    static const QStringList otherRequests{"passes", "detail", "update", "disable", "list"};
    if (json.isArray())
        return Json::arrayOf(json.items(), [&](const Json& item) { return requests(item, place); });
    Json result = json;
    for (const Json::Member& member : json.members()) {
        const QString inner = place + u'.' + member.key;
        if (member.key == u"path" && member.value.isString())
            result.set(member.key, walkPath(*this, member.value.text(), inner));
        else if (member.key == u"params" || member.key == u"headers")
            result.set(member.key, walkValue(*this, member.value, {.place = inner, .suspicion = Suspicion::IfRandom}));
        else if (member.key == u"body" || member.key == u"item")
            result.set(member.key, values(member.value, inner));
        else if (otherRequests.contains(member.key))
            result.set(member.key, requests(member.value, inner));
    }
    return result;
}

Json CredentialWalker::values(const Json& json, const QString& place) const
{
    return walkValue(*this, json, {place});
}

} // namespace tidemark
