#include "core/connectors/api/token_cache.h"

#include "core/base/crypto.h"
#include "core/base/file_lock.h"

namespace tidemark {
namespace {

Json toJson(const Token& token)
{
    return Json::object({{"value", QString::fromUtf8(token.value.reveal())},
                         {"expires", epochMillis(token.expires)},
                         {"ledger", token.ledger},
                         {"route", token.route}});
}

Token fromJson(const Json& json)
{
    return {Secret(json["value"].text().toUtf8()), fromEpochMillis(json["expires"].toInteger().value_or(0)),
            json["ledger"].text(), json["route"].text()};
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

Attempt<Token> TokenCache::obtain(const Secret& refused, const std::function<Attempt<Token>()>& signIn,
                                  std::stop_token stop)
{
    Result<FileLock> file = FileLock::tryAcquire(m_path);
    while (!file && file.error().kind == Error::Kind::Busy) {
        TM_CHECK(m_clock.sleep(50ms, stop));
        file = FileLock::tryAcquire(m_path);
    }
    if (!file)
        return fail(file.error());

    Token kept = fromJson(parseStoredJson(unseal(file->read(), m_secret).value_or(QByteArray())));
    if (isFresh(kept) && kept.value != refused)
        return kept;

    TM_TRY(Token token, signIn());
    // Renewed with a tenth of its life to spare, so that no call leaves with one that dies on the way.
    token.expires -= (token.expires - m_clock.now()) / 10;
    TM_CHECK(file->write(seal(toJson(token).toUtf8(), m_secret)));
    return token;
}

} // namespace tidemark
