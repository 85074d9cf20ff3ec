#include "core/project/scheduling/schedule.h"

#include <QRegularExpression>

namespace tidemark {

std::vector<SchedulePreset> schedulePresets()
{
    using Action = Schedule::Action;
    return {{Message::tr("Pull every 15 minutes in the daytime"), daytimePulls()},
            {Message::tr("Pull at minutes 0, 16, 32 and 48 in the daytime"), {Action::Pull, "*/16 8-22 * * *"}},
            {Message::tr("Pull every 5 minutes in the daytime, from 08:02"), {Action::Pull, "2-59/5 8-20 * * *"}},
            {Message::tr("Pull at midnight and noon"), {Action::Pull, "0 0,12 * * *"}},
            {Message::tr("Compensate every night"), nightlyCompensation()},
            {Message::tr("Validate every Sunday"), weeklyValidation()},
            {Message::tr("Deliver every 5 minutes"), {Action::Deliver, "*/5 * * * *"}}};
}

Schedule daytimePulls()
{
    return {Schedule::Action::Pull, "*/15 8-22 * * *"};
}

Schedule weeklyValidation()
{
    return {Schedule::Action::Validate, "41 3 * * SUN"};
}

Schedule nightlyCompensation()
{
    return {Schedule::Action::Compensate, "23 2 * * *"};
}

Message title(Schedule::Action action)
{
    switch (action) {
    case Schedule::Action::Pull:
        return Message::tr("Pull");
    case Schedule::Action::Compensate:
        return Message::tr("Compensate");
    case Schedule::Action::Validate:
        return Message::tr("Validate");
    case Schedule::Action::Deliver:
        return Message::tr("Deliver");
    case Schedule::Action::Reconcile:
        break;
    }
    return Message::tr("Reconcile");
}

Result<QTimeZone> findZone(const QString& name)
{
    // QTimeZone takes any bare word, such as "Shanghai", for a POSIX rule that means UTC.
    static const QRegularExpression form(R"(\A(UTC([+-][\d:]+)?|[A-Za-z]+(/[\w+-]+)+)\z)");
    if (QTimeZone zone = zoneCalled(name); form.match(name).hasMatch() && zone.isValid())
        return zone;
    return invalid(Message::tr("\"%1\" is not a time zone such as Asia/Shanghai or UTC+08:00").arg(name));
}

Result<QTimeZone> Schedule::zone(const QString& connectionZone) const
{
    return timeZone.isEmpty() ? zoneCalled(connectionZone) : findZone(timeZone);
}

Schedule Schedule::read(ObjectReader& reader)
{
    Schedule schedule;
    schedule.action = reader.choice("action", scheduleActionNames, std::nullopt);
    schedule.cron = reader.requiredText("cron");
    if (const Result<Cron> parsed = Cron::parse(schedule.cron); !parsed && !schedule.cron.isEmpty())
        reader.reject("cron", parsed.error().what);
    schedule.timeZone = reader.text("time_zone").trimmed();
    if (const Result<QTimeZone> zone = schedule.zone("UTC"); !zone)
        reader.reject("time_zone", zone.error().what);
    if (reader.has("hours")) {
        schedule.hours = reader.integer("hours", usualHours, 1, mostHours);
        if (schedule.action != Action::Compensate)
            reader.reject("hours", Message::tr("only a compensation can set the hours to read back"));
    }
    schedule.against = reader.choice("against", scheduleSidesNames, Sides::Readable);
    if (reader.has("against") && schedule.action != Action::Reconcile)
        reader.reject("against", Message::tr("only a reconciliation can set what to compare with"));
    return schedule;
}

Json Schedule::toJson() const
{
    Json json = Json::object({{"action", nameOf(scheduleActionNames, action)}, {"cron", cron}});
    if (!timeZone.isEmpty())
        json.set("time_zone", timeZone);
    if (hours)
        json.set("hours", *hours);
    if (against != Sides::Readable)
        json.set("against", nameOf(scheduleSidesNames, against));
    return json;
}

std::optional<DailyHours> DailyHours::parse(const QString& text)
{
    static const QRegularExpression form(R"(\A\s*(\d\d?)[:：]([0-5]\d)\s*[-–~]\s*(\d\d?)[:：]([0-5]\d)\s*\z)");
    const QRegularExpressionMatch match = form.match(text);
    const auto timeAt = [&](int group) {
        return match.captured(group).toInt() * 1h + match.captured(group + 1).toInt() * 1min;
    };
    if (!match.hasMatch() || timeAt(1) >= 24h || timeAt(3) > 24h || timeAt(1) == timeAt(3) % 24h)
        return std::nullopt;
    return DailyHours{timeAt(1), timeAt(3) % 24h};
}

QString DailyHours::text() const
{
    const auto clock = [](std::chrono::minutes time) {
        return QTime(0, 0).addSecs(static_cast<int>(time / 1s)).toString(u"HH:mm");
    };
    return clock(from) + u'-' + clock(to);
}

Window DailyHours::around(Instant time, const QTimeZone& zone) const
{
    const auto daily = [](std::chrono::minutes at) {
        return *Cron::parse(QString("%1 %2 * * *").arg((at % 1h).count()).arg(at / 1h));
    };
    const Cron opening = daily(from);
    const Cron closing = daily(to);
    Window open{time - 50h, time - 50h};
    while (open.to <= time) {
        open.from = opening.next(open.from, zone);
        open.to = closing.next(open.from - 1s, zone);
    }
    return open;
}

} // namespace tidemark
