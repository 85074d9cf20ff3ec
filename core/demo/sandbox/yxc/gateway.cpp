#include "core/demo/sandbox/yxc/gateway.h"

#include "core/base/clock.h"
#include "core/base/crypto.h"
#include "core/demo/sandbox/yxc/cipher.h"

namespace tidemark::sandbox::yxc {
namespace {

constexpr const char* appKey = "sBx7Kq2m";
/// Only ever a header value. The name cannot resolve, should a client take it for a host.
constexpr const char* routerAddress = "https://ledger.sandbox.invalid";
constexpr Millis timestampTolerance = 5min;
constexpr qsizetype signaturesKept = 20'000;

} // namespace

Reply gatewayError(int code, const char* english, const char* chinese)
{
    return Reply::json(Json::object({{"errcode", code}, {"description", english}, {"description_cn", chinese}}), 519);
}

Reply businessError(qint64 code, const QString& description)
{
    return Reply::json(Json::object({{"errcode", code}, {"description", description}}));
}

Reply tooManyCalls()
{
    return Reply::json(Json::object({{"errcode", 429}, {"description", "调用过于频繁，请稍后再试"}}), 429);
}

Json success(const Json& data)
{
    return Json::object({{"errcode", 0}, {"description", "success"}, {"data", data}});
}

bool Quota::admit()
{
    if (m_limit <= 0)
        return true;
    const std::lock_guard lock(m_mutex);
    const Micros now = systemClock().monotonic();
    while (!m_arrivals.empty() && now - m_arrivals.front() >= 1min)
        m_arrivals.pop_front();
    if (std::ssize(m_arrivals) >= m_limit) {
        ++m_refused;
        return false;
    }
    m_arrivals.push_back(now);
    return true;
}

Gateway::Gateway(const Options& options, const Conditions& conditions)
    : m_conditions(conditions), m_clientSecret(secretFor(System::Yxc, options.seed)),
      m_callQuota(options.callsPerMinute), m_tokenQuota(options.tokenCallsPerMinute),
      m_tokens(options.tokenCallsPerMinute > 0 ? 65s : 0s)
{
}

std::optional<Reply> Gateway::checkSignature(const Request& request)
{
    if (request.header("X-Api-ClientID") != account::yxcClientId)
        return gatewayError(4003, "Unknown client id", "应用 ID 不存在");
    QStringList signedHeaders = request.header("X-Api-SignHeaders").toLower().split(u',');
    signedHeaders.sort(); // Kingdee's manual and its SDK name them in different orders.
    if (request.header("X-Api-Auth-Version") != u"2.0" || request.header("X-Api-Nonce").toULongLong() == 0 ||
        signedHeaders != QStringList{"x-api-nonce", "x-api-timestamp"})
        return gatewayError(4001, "A signing header is missing or malformed", "签名请求头缺失或格式有误");

    const qint64 sent = request.header("X-Api-TimeStamp").toLongLong();
    const Timestamp now = m_conditions.now();
    if (sent < epochMillis(now - timestampTolerance) || sent > epochMillis(now + timestampTolerance))
        return gatewayError(4006, "The timestamp is more than five minutes off", "时间戳已失效");

    const QString signature = request.header("X-Api-Signature");
    if (signature != requestSignature(request, m_clientSecret))
        return gatewayError(4008, "The signature does not match", "签名校验失败");
    if (isRepeat(signature))
        return gatewayError(4007, "This request was already received", "重复的请求");
    return std::nullopt;
}

std::optional<Reply> Gateway::checkAccess(const Request& request)
{
    if (request.header("X-GW-Router-Addr") != routerAddress)
        return gatewayError(4002, "X-GW-Router-Addr is not the ledger's domain", "路由地址缺失或有误");
    if (!m_callQuota.admit())
        return tooManyCalls();
    if (!m_tokens.accepts(request.header("app-token"), m_conditions.has(Fault::ExpiringTokens)))
        return businessError(1020002008, "app-token 已失效，请重新获取");
    return std::nullopt;
}

Reply Gateway::authorize(const Request& request)
{
    if (request.query.value("outerInstanceId") != account::yxcInstanceId)
        return businessError(1030002003, "没有找到该实例的授权记录");
    const Json grant = Json::object({
        {"accountName", "沙箱演示账套"},
        {"appKey", appKey},
        {"appSecret", QString::fromLatin1(appSecret().reveal())},
        {"domain", routerAddress},
        {"outerInstanceId", account::yxcInstanceId},
        {"status", 1},
    });
    return Reply::json(Json::object({{"code", 200}, {"data", Json::array({grant})}}));
}

Reply Gateway::issueToken(const Request& request)
{
    if (!m_tokenQuota.admit())
        return tooManyCalls();
    if (request.query.value("app_key") != appKey ||
        request.query.value("app_signature") != appSignature(appKey, appSecret()))
        return businessError(1030002006, "app_signature 校验失败，appSecret 可能已更新");
    const qint64 expires = epochMillis(m_conditions.now() + 24h);
    return Reply::json(success(Json::object({{"app-token", m_tokens.issue()}, {"expires", expires}})));
}

void Gateway::expireTokens()
{
    ++m_rotations;
    m_tokens.expireAll();
}

bool Gateway::isRepeat(const QString& signature)
{
    const quint64 mark = digest(signature.toUtf8());
    const std::lock_guard lock(m_mutex);
    if (m_signatures.contains(mark) || m_olderSignatures.contains(mark))
        return true;
    if (m_signatures.size() == signaturesKept)
        m_olderSignatures = std::exchange(m_signatures, {});
    m_signatures.insert(mark);
    return false;
}

Secret Gateway::appSecret() const
{
    return Secret(hmacSha256(m_clientSecret, QByteArray::number(m_rotations.load())).toHex().left(40));
}

} // namespace tidemark::sandbox::yxc
