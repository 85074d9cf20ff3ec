#include "core/cron/cron_wording.h"

#include "core/cron/gaps.h"

#include <QDateTime>
#include <QLocale>

namespace tidemark {
namespace {

using Kind = CronField::Kind;
using Span = CronField::Span;
using std::chrono::minutes;

Message clockText(minutes time)
{
    return Message::verbatim(QTime(0, 0).addSecs(static_cast<int>(Seconds(time).count())).toString(u"HH:mm"));
}

Message listed(const std::vector<Message>& items)
{
    Message list = items.front();
    for (std::size_t i = 1; i < items.size(); ++i)
        list = (i + 1 < items.size() ? Message::tr("%1, %2") : Message::tr("%1 and %2")).arg(list, items[i]);
    return list;
}

Message valueText(Kind kind, int value)
{
    if (kind == Kind::Weekday)
        return Message::verbatim(QLocale().dayName(value == 0 ? Qt::Sunday : value));
    return Message::verbatim(kind == Kind::Month ? QLocale().standaloneMonthName(value) : QString::number(value));
}

/// "1, 2 and 10 to 15". A week is told from Monday on.
Message valuesText(const CronField& field)
{
    CronField told = field;
    if (field.kind() == Kind::Weekday)
        told.set(0, false);
    std::vector<Span> spans = told.spans();
    if (told != field && told.has(Qt::Saturday))
        spans.back().last = Qt::Sunday;
    else if (told != field)
        spans.push_back({Qt::Sunday, Qt::Sunday});

    std::vector<Message> items;
    for (const Span& span : spans) {
        const Message first = valueText(field.kind(), span.first);
        const Message last = valueText(field.kind(), span.last);
        items.push_back(span.last - span.first > 1 ? Message::tr("%1 to %2").arg(first, last) : first);
        if (span.last - span.first == 1)
            items.push_back(last);
    }
    return listed(items);
}

/// Only a step that also holds from one hour into the next may be called "every".
bool isSteady(const CronField& minute)
{
    return minute.step().value_or(0) * minute.count() == 60;
}

Message withinAnHour(const CronField& minute)
{
    if (minute.allowsAll())
        return Message::tr("Every minute");
    if (isSteady(minute))
        return Message::tr("Every %1 minutes").arg(60 / minute.count());
    return (minute.count() == 1 ? Message::tr("At minute %1 of each hour") : Message::tr("At minutes %1 of each hour"))
        .arg(valuesText(minute));
}

Message timesText(const Cron& cron)
{
    constexpr std::size_t mostListed = 4;
    const CronField& minute = cron.field(Kind::Minute);
    const CronField& hour = cron.field(Kind::Hour);
    const std::vector<minutes> times = cron.timesOfDay();
    if (minute.count() == 1 && times.size() > mostListed && hour.step().value_or(1) > 1) {
        return Message::tr("Every %1 hours from %2 to %3")
            .arg(hour.step().value_or(1), clockText(times.front()), clockText(times.back()));
    }
    if (times.size() <= mostListed || (minute.count() == 1 && hour.spans().size() > 2)) {
        std::vector<Message> items;
        std::ranges::transform(times, std::back_inserter(items), clockText);
        return Message::tr("At %1").arg(listed(items));
    }
    if (hour.allowsAll() && (minute.has(0) || !isSteady(minute)))
        return withinAnHour(minute);

    const std::vector<int> values = minute.values();
    std::vector<Message> parts;
    for (const Span& span : hour.spans()) {
        const Message first = clockText(minutes(span.first * 60 + values.front()));
        const Message last = clockText(minutes(span.last * 60 + values.back()));
        parts.push_back(first == last ? Message::tr("at %1").arg(first)
                                      : Message::tr("from %1 to %2").arg(first, last));
    }
    return Message::tr("%2 %1").arg(listed(parts), withinAnHour(minute));
}

Message daysText(const Cron& cron)
{
    const CronField& day = cron.field(Kind::Day);
    const CronField& weekday = cron.field(Kind::Weekday);
    const Message byDate =
        (day.count() == 1 ? Message::tr("on day %1 of the month") : Message::tr("on days %1 of the month"))
            .arg(valuesText(day));
    const Message byWeekday = Message::tr("every %1").arg(valuesText(weekday));
    if (day.allowsAll())
        return weekday.allowsAll() ? Message::tr("every day") : byWeekday;
    return weekday.allowsAll() ? byDate : Message::tr("%1 and also %2").arg(byDate, byWeekday);
}

} // namespace

Message sentence(const Cron& cron)
{
    const CronField& month = cron.field(Kind::Month);
    if (month.allowsAll())
        return Message::tr("%1, %2.").arg(timesText(cron), daysText(cron));
    return Message::tr("%1, %2, only in %3.").arg(timesText(cron), daysText(cron), valuesText(month));
}

Message silenceSentence(const Cron& cron)
{
    const CronGap silence = longestSilence(cron);
    if (silence.length <= 1h || silence.length == shortestGap(cron).length || silence.length % 24h == 0h)
        return Message::tr("Longest interval: %1.").arg(lengthText(silence.length));
    return Message::tr("Longest interval: %1, from %2 to %3.")
        .arg(lengthText(silence.length), clockText(silence.from), clockText((silence.from + silence.length) % 24h));
}

Message lengthText(minutes length)
{
    Message text;
    const auto add = [&](const Message& unit, qint64 count) {
        if (count > 0)
            text = text.isEmpty() ? unit.arg(count)
                                  : Message::tr("%1 %2", "the parts of a duration").arg(text, unit.arg(count));
    };
    add(Message::tr("%1 d"), length / 24h);
    add(Message::tr("%1 h"), length % 24h / 1h);
    add(Message::tr("%1 min"), length % 1h / 1min);
    return text;
}

QString scheduledTimeText(Instant time, const QTimeZone& zone)
{
    return QLocale().toString(toDateTime(time, zone), u"ddd yyyy-MM-dd HH:mm");
}

} // namespace tidemark
