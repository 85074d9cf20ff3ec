#include "core/lint/fixed_times.h"

#include "core/base/time.h"

#include <QRegularExpression>
#include <QTimeZone>

namespace tidemark {

namespace {

/// The filter that writes a time as `example` is written. Nothing where there is none.
std::optional<QString> filterLike(const QString& example)
{
    static const std::pair<QRegularExpression, const char*> spellings[] = {
        {QRegularExpression(R"(\A\d{10}\z)"), ""},
        {QRegularExpression(R"(\A\d{13}\z)"), "|milliseconds"},
        {QRegularExpression(R"(\A\d{4}-\d\d-\d\d\z)"), "|date"},
        {QRegularExpression(R"(\A\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\z)"), "|datetime"},
        {QRegularExpression(R"(\A\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\z)"), "|format:yyyy-MM-ddTHH:mm:ss"},
        {QRegularExpression(R"(\A\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-][\d:]+)\z)"), "|iso"}};
    for (const auto& [form, filter] : spellings) {
        if (example.contains(form))
            return filter;
    }
    return std::nullopt;
}

/// Null where the parameter is to go.
Json boundFor(const QString& name, const Json& value)
{
    static const QRegularExpression ofChange("modif|updat|chang", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression isLower(R"((?i:from|since|start|begin|after|min|gte?\b))");
    static const QRegularExpression isUpper(R"((?i:until|end|before|max|lte?\b|_to\z)|[a-z]To\z)");
    // A time long past, or far ahead, is how a list is asked for everything.
    constexpr Instant longAgo{Seconds(1'000'000'000)};
    constexpr Instant farAhead{Seconds(4'000'000'000)};

    const std::optional<QString> filter = filterLike(value.text());
    const std::optional<Instant> time = parseTime(value.text(), QTimeZone::utc());
    if (!filter || !time || *time < longAgo || *time > farAhead || !name.contains(ofChange) ||
        name.contains(isLower) == name.contains(isUpper))
        return value;
    if (name.contains(isLower))
        return QString("{{LAST_SYNC_TIME" + *filter + "}}");
    return *filter == u"|date" ? Json() : Json(QString("{{CURRENT_TIME" + *filter + "}}"));
}

} // namespace

Json followingTheWindow(const Json& params)
{
    if (!params.isObject())
        return params;
    Json changed = Json::object();
    for (const Json::Member& member : params.members()) {
        const Json value =
            member.value.isObject() ? followingTheWindow(member.value) : boundFor(member.key, member.value);
        if (!value.isNull() || member.value.isNull())
            changed.addMember(member.key, value);
    }
    return changed;
}

} // namespace tidemark
