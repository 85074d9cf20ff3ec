#include "core/demo/sandbox/crm/auth.h"

namespace tidemark::sandbox::crm {
namespace {

/// Empty where the Authorization header is of another scheme.
QString credentials(const Request& request, QStringView scheme)
{
    const QString header = request.header("Authorization");
    return header.section(u' ', 0, 0).compare(scheme, Qt::CaseInsensitive) == 0 ? header.section(u' ', 1) : QString();
}

Reply oauthError(int status, const char* code, const char* description)
{
    return Reply::json(Json::object({{"error", code}, {"error_description", description}}), status);
}

} // namespace

Reply error(int status, const QString& message)
{
    return Reply::json(Json::object({{"code", status}, {"message", message}}), status);
}

Auth::Auth(quint32 seed, const Conditions& conditions)
    : m_conditions(conditions), m_secret(secretFor(System::Rest, seed))
{
}

bool Auth::accepts(const Request& request)
{
    const QString bearer = credentials(request, u"Bearer");
    return isSecret(bearer) || hasBasicCredentials(request) || isSecret(request.header("X-Api-Key")) ||
           isSecret(request.query.value("api_key")) ||
           m_tokens.accepts(bearer, m_conditions.has(Fault::ExpiringTokens));
}

Reply Auth::issueToken(const Request& request)
{
    const QMap<QString, QString> form = decodeForm(request.body);
    const bool inForm = form.value("client_id") == account::restUser && isSecret(form.value("client_secret"));
    if (!inForm && !hasBasicCredentials(request))
        return oauthError(401, "invalid_client", "The client id or secret is wrong.");
    if (form.value("grant_type") != u"client_credentials")
        return oauthError(400, "unsupported_grant_type", "Only client_credentials is supported.");
    return Reply::json(
        Json::object({{"access_token", m_tokens.issue()}, {"token_type", "Bearer"}, {"expires_in", 3600}}));
}

bool Auth::hasBasicCredentials(const Request& request) const
{
    const QByteArray pair = QByteArray::fromBase64(credentials(request, u"Basic").toLatin1());
    return pair == QByteArray(account::restUser) + ':' + m_secret.reveal();
}

} // namespace tidemark::sandbox::crm
