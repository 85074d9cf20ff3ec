#include "core/demo/sandbox/credentials.h"

#include "core/base/clock.h"
#include "core/base/crypto.h"

#include <QUuid>

namespace tidemark::sandbox {
namespace {

constexpr int callsBeforeEarlyExpiry = 30;

} // namespace

Secret secretFor(System system, quint32 seed)
{
    const Secret key(QByteArray::number(seed));
    return Secret(hmacSha256(key, "sandbox " + QByteArray::number(static_cast<int>(system))).toHex().left(32));
}

QString Tokens::issue()
{
    const std::lock_guard lock(m_mutex);
    return *m_live.insert(QUuid::createUuid().toString(QUuid::Id128));
}

bool Tokens::accepts(const QString& token, bool expireEarly)
{
    const std::lock_guard lock(m_mutex);
    if (!m_live.contains(token))
        return false;
    const Micros now = systemClock().monotonic();
    if (!expireEarly || ++m_calls <= callsBeforeEarlyExpiry || now < m_safeUntil)
        return true;
    m_live.clear();
    m_calls = 0;
    m_safeUntil = now + m_respite;
    return false;
}

void Tokens::expireAll()
{
    const std::lock_guard lock(m_mutex);
    m_live.clear();
}

} // namespace tidemark::sandbox
