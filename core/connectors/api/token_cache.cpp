#include "core/connectors/api/token_cache.h"

#include "core/base/crypto.h"
#include "core/base/file_lock.h"
#include "core/base/files.h"
#include "core/platform/files.h"

#include <QFile>

namespace tidemark {
namespace {

Json toJson(const Token& token)
{
    return Json::object({{"value", QString::fromUtf8(token.value.reveal())},
                         {"expires", epochMillis(token.expires)},
                         {"ledger", token.ledger},
                         {"route", token.route},
                         {"refresh", QString::fromUtf8(token.refresh.reveal())}});
}

Token fromJson(const Json& json)
{
    return {Secret(json["value"].text().toUtf8()), fromEpochMillis(json["expires"].toInteger().value_or(0)),
            json["ledger"].text(), json["route"].text(), Secret(json["refresh"].text().toUtf8())};
}

} // namespace

TokenCache::TokenCache(QString path, Secret secret, Clock& clock)
    : m_path(std::move(path)), m_secret(std::move(secret)), m_clock(clock)
{
}

bool TokenCache::isFresh(const Token& token) const
{
    return !token.value.isEmpty() && m_clock.now() < token.expires;
}

Attempt<Token> TokenCache::obtain(const Secret& refused, const SignIn& signIn, std::stop_token stop)
{
    Result<FileLock> file = FileLock::tryAcquire(m_path);
    while (!file && file.error().kind == Error::Kind::Busy) {
        TM_CHECK(m_clock.sleep(50ms, stop));
        file = FileLock::tryAcquire(m_path);
    }
    if (!file)
        return fail(file.error());

    QFile sealed(m_path + ".sealed");
    const QByteArray bytes = sealed.open(QIODevice::ReadOnly) ? sealed.readAll() : QByteArray();
    sealed.close();
    Token kept = fromJson(parseStoredJson(unseal(bytes, m_secret).value_or(QByteArray())));
    if (isFresh(kept) && kept.value != refused)
        return kept;

    TM_TRY(Token token, signIn(kept.refresh));
    // Renewed with a tenth of its life to spare, so that no call leaves with one that dies on the way.
    token.expires -= (token.expires - m_clock.now()) / 10;
    TM_CHECK(writeFile(sealed.fileName(), seal(toJson(token).toUtf8(), m_secret)));
    platform::makePrivate(sealed.fileName());
    return token;
}

} // namespace tidemark
