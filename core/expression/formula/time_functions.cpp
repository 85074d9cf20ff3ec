#include "core/expression/formula/call.h"
#include "core/expression/formula/moment_format.h"
#include "core/expression/formula/time_unit.h"

namespace tidemark::formula {
namespace {

/// MySQL's TO_DAYS() counts from a year 0.
constexpr qint64 julianDayOfDayZero = 1'721'060;

Value written(Call& call, const Moment& moment)
{
    if (!moment.isInRange())
        return call.fail(
            Message::tr("\"%1\" is outside the years 1 to 9999").arg(call.evaluation().textOf(call.node())));
    return moment.text();
}

/// A number of seconds, to the microsecond.
Duration secondsAt(Call& call, int index)
{
    const Fraction seconds = call.number(index);
    const Decimal micros = seconds.rounded(6).shifted(6);
    if (micros.wholeDigits() <= 18)
        return {Micros(micros.text().toLongLong()), std::min(seconds.places(), 6)};
    call.reject(index, Message::tr("%1 is \"%2\", which is out of range"));
    return {};
}

Value inSeconds(const Duration& duration)
{
    return Decimal(duration.length.count()).shifted(-6).truncated(duration.places);
}

/// An amount for each part of a unit such as HOUR_MINUTE. Those that are left out are the largest.
std::vector<qint64> amountsAt(Call& call, int index, qsizetype parts)
{
    static const QRegularExpression form(R"(\A\s*(-?)(\d{1,15}(?:[-: ]+\d{1,15}){0,3})\s*\z)");
    static const QRegularExpression gap("[-: ]+");
    if (parts == 1)
        return {call.integer(index)};
    const QRegularExpressionMatch match = form.match(call.text(index));
    const QStringList numbers = match.captured(2).split(gap);
    std::vector<qint64> amounts(parts);
    if (!match.hasMatch() || numbers.size() > parts) {
        call.reject(index, Message::tr("%1 is \"%2\", which is not a time"));
        return amounts;
    }
    std::ranges::transform(numbers, amounts.end() - numbers.size(),
                           [&](const QString& number) { return (match.captured(1) + number).toLongLong(); });
    return amounts;
}

/// Its arguments are a time, an amount and a unit.
template <int Sign>
Value moved(Call& call)
{
    Moment moment = call.moment(0);
    if (call.text(2) == u"second") {
        const Duration amount = secondsAt(call, 1);
        return written(call, moment.plus({Sign * amount.length, amount.places}));
    }
    const std::vector<const TimeUnit*> parts = TimeUnit::partsOf(call.text(2));
    const std::vector<qint64> amounts = amountsAt(call, 1, std::ssize(parts));
    // In one step, since the 29th of February does not survive a whole year by itself.
    if (parts.size() == 2 && parts.back()->months > 0)
        return written(call, parts.back()->addedTo(moment, Sign * (amounts.front() * 12 + amounts.back())));
    for (std::size_t i = 0; i < parts.size() && moment.isInRange(); ++i)
        moment = parts[i]->addedTo(moment, Sign * amounts[i]);
    return written(call, moment);
}

Value partOfTime(Call& call, int index, const QString& unit)
{
    const std::vector<const TimeUnit*> parts = TimeUnit::partsOf(unit);
    const Moment moment =
        parts.front()->isOfClock() ? Moment{.time = Duration{abs(call.duration(index).length)}} : call.moment(index);
    qint64 number = 0;
    for (const TimeUnit* part : parts)
        number = number * 100 + part->in(moment);
    return number;
}

/// For a function that has the name of its unit.
Value namedPart(Call& call)
{
    return partOfTime(call, 0, call.node().function->name());
}

Week weekAt(Call& call, int modeBits)
{
    const QDate date = call.moment(0).date;
    return Week::of(date, static_cast<int>(call.integer(1) & 7) | modeBits);
}

Value yearAndWeek(Call& call)
{
    const Week week = weekAt(call, Week::spansYears);
    return week.year * 100 + week.number;
}

/// In MySQL, a format such as yyyy-MM-dd would itself be the value.
QString formatAt(Call& call, int index)
{
    if (!call.text(index).contains(u'%'))
        call.fail(Message::tr("\"%1\" is not a format of MySQL, such as %2")
                      .arg(call.text(index), QString("%Y-%m-%d %H:%i:%s")));
    return call.text(index);
}

Value formattedTime(Call& call)
{
    const Duration time = call.duration(0);
    return (time.length < 0s ? "-" : "") + formatted({.time = time}, formatAt(call, 1));
}

Value scannedTime(Call& call)
{
    if (call.text(0).trimmed().isEmpty())
        return {};
    const std::optional<QString> time = scanned(call.text(0), formatAt(call, 1));
    return time ? Value(*time)
                : call.reject(0, Message::tr("%1 is \"%2\", which is not a whole date or time in that format"));
}

QTimeZone zoneAt(Call& call, int index)
{
    static const QRegularExpression offset(R"(\A([-+])(0?\d|1[0-4]):([0-5]\d)\z)");
    static const QRegularExpression name(R"(\A[A-Za-z]{2,20}(/[\w+-]{1,30}){0,2}\z)");
    const QString text = call.text(index).trimmed();
    QTimeZone zone;
    if (const QRegularExpressionMatch match = offset.match(text); match.hasMatch())
        zone = QTimeZone((match.captured(2).toInt() * 60 + match.captured(3).toInt()) * (text[0] == u'-' ? -60 : 60));
    else if (text.compare(u"SYSTEM", Qt::CaseInsensitive) == 0)
        zone = call.zone();
    else if (text.contains(name))
        zone = zoneCalled(text);
    if (!zone.isValid())
        call.reject(index, Message::tr("%1 is \"%2\", which is not a time zone"));
    return zone.isValid() ? zone : call.zone();
}

Timestamp firstArgumentIn(Call& call, const QTimeZone& zone)
{
    const std::optional<Timestamp> time = call.moment(0).in(zone);
    if (!time)
        call.reject(0, Message::tr("%1 is \"%2\", which the clocks skip when summer time begins"));
    return time.value_or(Timestamp());
}

Value inOtherZone(Call& call)
{
    const Timestamp time = firstArgumentIn(call, zoneAt(call, 1));
    return written(call, Moment::at(time, zoneAt(call, 2), call.moment(0).timeOfDay().places));
}

Value toEpoch(Call& call)
{
    return inSeconds({firstArgumentIn(call, call.zone()).time_since_epoch(), call.moment(0).timeOfDay().places});
}

Value fromEpoch(Call& call)
{
    const Duration seconds = secondsAt(call, 0);
    const Moment moment = Moment::at(Timestamp(seconds.length), call.zone(), seconds.places);
    return call.count() > 1 && moment.isInRange() ? formatted(moment, formatAt(call, 1)) : written(call, moment);
}

Duration withPlaces(const Duration& duration, qint64 places)
{
    const int kept = static_cast<int>(std::clamp<qint64>(places, 0, 6));
    return {Micros(Decimal(duration.length.count()).truncated(kept - 6).text().toLongLong()), kept};
}

Value toDateTimeValue(Call& call)
{
    const Moment moment = call.moment(0);
    return Moment{moment.date, withPlaces(moment.timeOfDay(), call.integer(1))}.text();
}

template <int Sign>
Value plusTime(Call& call)
{
    const Duration amount = call.count() > 1 ? call.duration(1) : Duration();
    if (const std::optional<Duration> time = Duration::parse(call.text(0)))
        return Duration{time->length + Sign * amount.length, std::max(time->places, amount.places)}.text();
    return written(call, call.moment(0).plus({Sign * amount.length, amount.places}));
}

Value timeBetween(Call& call)
{
    const Duration one = call.duration(0);
    const Duration other = call.duration(1);
    const bool areTimes = Duration::parse(call.text(0)) && Duration::parse(call.text(1));
    const Micros length = areTimes ? one.length - other.length : call.moment(0).onClock() - call.moment(1).onClock();
    return Duration{length, std::max(one.places, other.places)}.text();
}

Value unitsBetween(Call& call)
{
    const Moment from = call.moment(1);
    return TimeUnit::partsOf(call.text(0)).front()->between(from, call.moment(2));
}

Value lastDayOfMonth(Call& call)
{
    const QDate date = call.moment(0).date;
    return Moment{date.addDays(date.daysInMonth() - date.day())}.text();
}

Value dayOfGivenYear(Call& call)
{
    const QDate first(static_cast<int>(std::clamp<qint64>(call.integer(0), 0, 10'000)), 1, 1);
    return written(call, {first.addDays(call.integer(1) - 1)});
}

} // namespace

std::span<const Function> timeFunctions()
{
    static constexpr Function all[] = {
        {"as date", [](Call& call) -> Value { return Moment{call.moment(0).date}.text(); }},
        {"as datetime", toDateTimeValue},
        {"as time", [](Call& call) -> Value { return withPlaces(call.duration(0), call.integer(1)).text(); }},
        {"date(time)", [](Call& call) -> Value { return Moment{call.moment(0).date}.text(); }},
        {"time(time)", [](Call& call) -> Value { return call.duration(0).text(); }},
        {"timestamp(time[, duration])", plusTime<1>},
        {"date_format(time, format)", [](Call& call) -> Value { return formatted(call.moment(0), formatAt(call, 1)); }},
        {"time_format(time, format)", formattedTime},
        {"str_to_date(text, format)", scannedTime},
        {"date_add(time, INTERVAL 1 DAY)", moved<1>},
        {"adddate(time, INTERVAL 1 DAY)", moved<1>},
        {"date_sub(time, INTERVAL 1 DAY)", moved<-1>},
        {"subdate(time, INTERVAL 1 DAY)", moved<-1>},
        {"timestampadd(DAY, count, time)", moved<1>},
        {"addtime(time, duration)", plusTime<1>},
        {"subtime(time, duration)", plusTime<-1>},
        {"datediff(later, earlier)",
         [](Call& call) -> Value { return call.moment(1).date.daysTo(call.moment(0).date); }},
        {"timediff(later, earlier)", timeBetween},
        {"timestampdiff(DAY, earlier, later)", unitsBetween},
        {"convert_tz(time, from_zone, to_zone)", inOtherZone},
        {"unix_timestamp(time)", toEpoch},
        {"from_unixtime(seconds[, format])", fromEpoch},
        {"extract(DAY FROM time)", [](Call& call) { return partOfTime(call, 1, call.text(0)); }},
        {"year(time)", namedPart},
        {"quarter(time)", namedPart},
        {"month(time)", namedPart},
        {"day(time)", namedPart},
        {"hour(time)", namedPart},
        {"minute(time)", namedPart},
        {"second(time)", namedPart},
        {"microsecond(time)", namedPart},
        {"dayofmonth(time)", [](Call& call) -> Value { return call.moment(0).date.day(); }},
        {"dayofyear(time)", [](Call& call) -> Value { return call.moment(0).date.dayOfYear(); }},
        {"dayofweek(time)", [](Call& call) -> Value { return call.moment(0).date.dayOfWeek() % 7 + 1; }},
        {"weekday(time)", [](Call& call) -> Value { return call.moment(0).date.dayOfWeek() - 1; }},
        {"dayname(time)", [](Call& call) -> Value { return formatted(call.moment(0), "%W"); }},
        {"monthname(time)", [](Call& call) -> Value { return formatted(call.moment(0), "%M"); }},
        {"week(time[, mode])", [](Call& call) -> Value { return weekAt(call, 0).number; }},
        {"weekofyear(time)", [](Call& call) -> Value { return call.moment(0).date.weekNumber(); }},
        {"yearweek(time[, mode])", yearAndWeek},
        {"last_day(time)", lastDayOfMonth},
        {"makedate(year, day)", dayOfGivenYear},
        {"to_days(time)", [](Call& call) -> Value { return call.moment(0).date.toJulianDay() - julianDayOfDayZero; }},
        {"from_days(count)",
         [](Call& call) { return written(call, {QDate::fromJulianDay(call.integer(0) + julianDayOfDayZero)}); }},
        {"time_to_sec(duration)", [](Call& call) { return inSeconds(call.duration(0)); }},
        {"sec_to_time(seconds)", [](Call& call) -> Value { return secondsAt(call, 0).text(); }},
    };
    return all;
}

} // namespace tidemark::formula
