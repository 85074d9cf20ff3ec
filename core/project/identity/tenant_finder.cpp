#include "core/project/identity/tenant_finder.h"

#include "core/base/crypto.h"
#include "core/project/credentials/credential_mask.h"
#include "core/project/variables/variables.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

bool namesATenant(const QString& name)
{
    static const QRegularExpression pattern(
        "(?i)tenant|ledger|company|corp|org(ani[sz]ation)?[-_]?(id|no|code|number|$)|(acc(oun)?t|shop|store|book|site|"
        "project|instance|form|seller|merchant)[-_]?(id|no|code|set|$)|workspace|realm|database|^(db|env|sid|table)$|"
        "(^|[-_])client$|mandt|"
        "账套|帐套|租户|组织|店铺");
    return name.contains(pattern);
}

/// Any header may pick a tenant, but for those that are known not to.
bool mayPickATenant(const QString& header)
{
    static const QRegularExpression plumbing("(?i)^(accept|content-|user-agent|cache-control|pragma|prefer|connection|"
                                             "if-)|version|request[-_]?id|trace|correlation|idempoten|language|locale");
    return !header.contains(plumbing);
}

/// For what may be a credential or a tenant's id: it shows a change, and not the value.
QString markOf(const QString& value)
{
    return "***" + QString::number(digest(value.toUtf8()), 16).right(6);
}

} // namespace

QString TenantFinder::addPath(const QString& path)
{
    for (const QString& item : path.section(u'?', 1).split(u'&', Qt::SkipEmptyParts))
        addParameter(item.section(u'=', 0, 0), item.section(u'=', 1));
    const CredentialWalker marker{[](const CredentialWalker::Found& found) { return markOf(found.typed.text()); }};
    return marker.requests(Json::object({{"path", filledIn(path.section(u'?', 0, 0))}}), {})["path"].text();
}

void TenantFinder::addHeaders(const Json& headers)
{
    for (const Json::Member& header : headers.members()) {
        if (mayPickATenant(header.key))
            add(header.key.toLower(), header.value.text());
    }
}

void TenantFinder::addParameter(const QString& name, const Json& value)
{
    for (const Json::Member& member : value.members())
        addParameter(member.key, member.value);
    if (namesATenant(name) || !variablesUsedIn(value.text(), m_variables).empty())
        add(name, value.text());
}

void TenantFinder::addBody(const Json& body)
{
    for (const Json::Member& member : body.members()) {
        const Variables used = variablesUsedIn(member.value.text(), m_variables);
        if (namesATenant(member.key) || std::ranges::any_of(used, namesATenant, &Variable::name))
            add(member.key, member.value.text());
        addBody(member.value);
    }
}

void TenantFinder::addLogin(const Connection& connection)
{
    for (const Setting& setting : connection.type->settings) {
        const QString name = setting.key.section(u'.', -1);
        const QString value = setting.valueIn(connection.settings);
        if (setting.role == Setting::Role::None || value.isEmpty())
            continue;
        // A ledger's id is never a secret, however random it looks.
        setting.role == Setting::Role::Ledger ? m_found.append(name + ": " + value) : add(name, value);
    }
}

void TenantFinder::addVariablesOf(const QString& otherPath, const QString& mainPath)
{
    const Variables shown = variablesUsedIn(mainPath, m_variables);
    for (const Variable& variable : variablesUsedIn(otherPath, m_variables)) {
        if (std::ranges::count(shown, variable) == 0)
            add(variable.name, variable.value);
    }
}

QStringList TenantFinder::found() const
{
    QStringList sorted = m_found;
    sorted.removeDuplicates();
    sorted.sort();
    return sorted;
}

/// What changes from call to call picks no tenant, and what is secret cannot be kept.
void TenantFinder::add(const QString& name, const QString& written)
{
    const QString value = filledIn(written);
    if (!value.isEmpty() && !value.contains(u"{{") && !isCredential(value, suspicionOf(name)) &&
        maskedText(value) == value)
        m_found.append(name + ": " + (isCredential(value, suspicionInRequest(name)) ? markOf(value) : value));
}

QString TenantFinder::filledIn(const QString& text) const
{
    static const QRegularExpression placeholder(R"(\{\{.*?\}\})");
    Scope scope;
    for (const Variable& variable : m_variables) {
        if (!variable.isSecret() && !CredentialMask().covers(variable))
            scope.values.insert(variable.name, Json(variable.value));
    }
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        filled += text.mid(done, match.capturedStart() - done) +
                  renderJson(match.captured(), scope).value_or(match.captured().remove(u' ')).plainText();
        done = match.capturedEnd();
    }
    return filled + text.mid(done);
}

} // namespace tidemark
