#include "core/demo/sandbox/shape.h"

#include "core/base/crypto.h"

#include <QDateTime>
#include <QTimeZone>

#include <array>

namespace tidemark::sandbox {
namespace {

constexpr Seconds chinaOffset = 8h;

} // namespace

int Facts::roll(QByteArrayView purpose, int bound) const
{
    const std::array<quint64, 3> input{seed, static_cast<quint64>(serial), digest(purpose)};
    const quint64 mixed = digest({reinterpret_cast<const char*>(input.data()), sizeof input});
    return static_cast<int>(mixed % static_cast<quint64>(bound));
}

QString Facts::code(const char* prefix, int digits) const
{
    return prefix + QString::number(serial + 1).rightJustified(digits, u'0');
}

QString Facts::remark() const
{
    return revision == 0 ? QString() : QString("第 %1 次修订").arg(revision);
}

Json chinaTime(std::optional<Timestamp> time, QStringView format)
{
    if (!time)
        return {};
    return QDateTime::fromMSecsSinceEpoch(epochMillis(*time + chinaOffset), Qt::UTC).toString(format);
}

std::optional<Timestamp> parseChinaTime(const QString& text)
{
    static const QTimeZone china(static_cast<int>(chinaOffset.count()));
    return parseTime(text, china);
}

} // namespace tidemark::sandbox
