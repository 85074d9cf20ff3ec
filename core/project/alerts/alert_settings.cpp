#include "core/project/alerts/alert_settings.h"

namespace tidemark {
namespace {

struct MinutesSetting {
    const char* key;
    std::chrono::minutes AlertSettings::*member;
    int least;
};

constexpr MinutesSetting minutesSettings[] = {{"silence_minutes", &AlertSettings::silence, 1},
                                              {"lag_minutes", &AlertSettings::lag, 1},
                                              {"remind_minutes", &AlertSettings::reminder, 0}};

} // namespace

Message title(AlertRule rule)
{
    const Message titles[] = {Message::tr("Silent source"),
                              Message::tr("Nothing written"),
                              Message::tr("Failed run"),
                              Message::tr("Incomplete read"),
                              Message::tr("Missed run"),
                              Message::tr("Lag"),
                              Message::tr("Held rows"),
                              Message::tr("Refused rows"),
                              Message::tr("Rows set aside"),
                              Message::tr("Drift"),
                              Message::tr("Rows blocked by a brake"),
                              Message::tr("Persistent throttling"),
                              Message::tr("Refused credentials"),
                              Message::tr("Unproven read"),
                              Message::tr("Unchanged source")};
    static_assert(std::size(titles) == std::size(alertRuleNames));
    return titles[static_cast<int>(rule)];
}

bool isUsuallyOn(AlertRule rule)
{
    return rule != AlertRule::Unproven && rule != AlertRule::Quiet;
}

AlertSettings AlertSettings::read(ObjectReader& reader)
{
    AlertSettings settings;
    for (const MinutesSetting& one : minutesSettings) {
        std::chrono::minutes& value = settings.*one.member;
        value = reader.integer(one.key, static_cast<int>(value.count()), one.least, mostMinutes) * 1min;
    }
    for (const Named<AlertRule>& rule : alertRuleNames) {
        if (reader.has(rule.name) && reader.flag(rule.name) != isUsuallyOn(rule.value))
            settings.switched.insert(rule.value);
    }
    return settings;
}

Json AlertSettings::toJson() const
{
    Json json = Json::object();
    for (const MinutesSetting& one : minutesSettings) {
        if (this->*one.member != AlertSettings().*one.member)
            json.set(one.key, (this->*one.member).count());
    }
    for (const AlertRule rule : switched)
        json.set(nameOf(alertRuleNames, rule), watches(rule));
    return json;
}

} // namespace tidemark
