#include "core/base/format.h"

#include <QLocale>

namespace tidemark {

QString countText(qint64 count)
{
    return QLocale().toString(count);
}

Message durationWords(Millis duration)
{
    const qint64 seconds = std::chrono::round<Seconds>(duration).count();
    if (duration < 10s && duration % 1s != 0s)
        return Message::tr("%1 s").arg(QLocale().toString(static_cast<double>(duration.count()) / 1000, 'f', 1));
    if (seconds < 60)
        return Message::tr("%1 s").arg(seconds);
    if (seconds < 3600 && seconds % 60 == 0)
        return Message::tr("%1 min").arg(seconds / 60);
    if (seconds < 3600)
        return Message::tr("%1 min %2 s").arg(seconds / 60, seconds % 60);
    if (seconds <= 86'400 && seconds % 3600 == 0)
        return Message::tr("%1 h").arg(seconds / 3600);
    if (seconds < 86'400)
        return Message::tr("%1 h %2 min").arg(seconds / 3600, seconds / 60 % 60);
    return Message::tr("%1 d %2 h").arg(seconds / 86'400, seconds / 3600 % 24);
}

QString durationText(Millis duration)
{
    return durationWords(duration).text();
}

QString windowText(const std::optional<Window>& window)
{
    if (!window)
        return Message::tr("No time filter").text();
    if (window->from <= earliestTime)
        return Message::tr("All before %1").arg(localText(window->to)).text();
    return Message::tr("%1 to %2").arg(localText(window->from), localText(window->to)).text();
}

} // namespace tidemark
