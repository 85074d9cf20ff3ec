#include "core/demo/sandbox/crm/parameters.h"

#include "core/base/json_parser.h"
#include "core/demo/sandbox/crm/auth.h"

namespace tidemark::sandbox::crm {
namespace {

constexpr auto cursorEncoding = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;
constexpr QByteArrayView cursorPrefix = "after:";

} // namespace

Parameters::Parameters(const Request& request)
{
    if (request.method == u"POST") {
        m_values = parseJson(request.body).value_or(Json());
        if (!m_values.isObject())
            m_wrong = "the JSON body";
        return;
    }
    for (const auto& [name, value] : request.query.asKeyValueRange())
        m_values.set(name, value);
}

template <typename T>
std::optional<T> Parameters::noted(const char* name, std::optional<T> value)
{
    if (!value && !m_values[name].text().isEmpty())
        m_wrong = name;
    return value;
}

std::optional<qint64> Parameters::count(const char* name, qint64 least)
{
    const std::optional<qint64> value = m_values[name].toInteger();
    const bool inRange = value && *value >= least && *value <= std::numeric_limits<int>::max();
    return noted(name, inRange ? value : std::nullopt);
}

std::optional<qint64> Parameters::id(const char* name)
{
    return noted(name, m_values[name].toInteger());
}

std::optional<qint64> Parameters::cursor(const char* name)
{
    const QByteArray clear = QByteArray::fromBase64(m_values[name].text().toLatin1(), cursorEncoding);
    const QString id = clear.startsWith(cursorPrefix) ? QString::fromLatin1(clear.mid(cursorPrefix.size())) : QString();
    return noted(name, Json(id).toInteger());
}

std::optional<Timestamp> Parameters::time(const char* name)
{
    const std::optional<qint64> seconds = m_values[name].toInteger();
    // parseTime takes no number before 1973 for a time, and a full read starts earlier than that.
    if (seconds && *seconds >= 0 && *seconds <= std::numeric_limits<int>::max())
        return fromEpochSeconds(*seconds);
    return noted(name, parseChinaTime(m_values[name].text()));
}

Reply Parameters::checked(const Reply& reply) const
{
    return m_wrong.isEmpty() ? reply : error(400, QString("Cannot read %1.").arg(m_wrong));
}

QString cursorAfter(qint64 id)
{
    return QString::fromLatin1((cursorPrefix.toByteArray() + QByteArray::number(id)).toBase64(cursorEncoding));
}

} // namespace tidemark::sandbox::crm
