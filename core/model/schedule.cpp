#include "core/model/schedule.h"

namespace tidemark {

Result<QTimeZone> findZone(const QString& name)
{
    if (QTimeZone zone(name.toUtf8()); !name.isEmpty() && zone.isValid())
        return zone;
    return fail(Error::Kind::Config, Message::tr("\"%1\" is not a zone such as Asia/Shanghai or UTC+08:00").arg(name));
}

Result<QTimeZone> Schedule::zone(const QString& connectionZone) const
{
    return findZone(timeZone.isEmpty() ? connectionZone : timeZone);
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
            reader.reject("hours", Message::tr("only a compensation reads back a number of hours"));
    }
    return schedule;
}

Json Schedule::toJson() const
{
    Json json = Json::object({{"action", nameOf(scheduleActionNames, action)}, {"cron", cron}});
    if (!timeZone.isEmpty())
        json.set("time_zone", timeZone);
    if (hours)
        json.set("hours", *hours);
    return json;
}

} // namespace tidemark
