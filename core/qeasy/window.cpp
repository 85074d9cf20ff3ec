#include "core/qeasy/window.h"

#include "core/project/variables/variables.h"

#include <QRegularExpression>

namespace tidemark::qeasy {
namespace {

const QRegularExpression& daysAgo()
{
    static const QRegularExpression pattern(R"(\bDAYS_AGO_(\d{1,6})\b)");
    return pattern;
}

Json replaced(const Json& json, const QRegularExpression& pattern, const QString& with)
{
    if (json.isString())
        return QString(json.text()).replace(pattern, with);
    if (json.isArray())
        return Json::arrayOf(json.items(), [&](const Json& item) { return replaced(item, pattern, with); });
    Json changed = json;
    for (const Json::Member& member : json.members())
        changed.set(member.key, replaced(member.value, pattern, with));
    return changed;
}

/// Qeasy's manual has two sets of names for the same variables.
void respell(Field& field)
{
    static const std::pair<QRegularExpression, QString> spellings[] = {
        {QRegularExpression(R"(\{\{\s*\$lastExecuteTime\b)"), "{{LAST_SYNC_TIME"},
        {QRegularExpression(R"(\{\{\s*\$now\b)"), "{{CURRENT_TIME"},
        {QRegularExpression(R"(\|\s*timestamp_ms\b)"), "|milliseconds"},
        {QRegularExpression(R"(\|\s*format:\s*(['"])(.*?)\1)"), "|format:\\2"},
    };
    for (const auto& spelling : spellings)
        field.value = replaced(field.value, spelling.first, spelling.second);
}

/// In Qeasy it may also be the highest id seen, for which a time cannot stand in.
void replaceLastValue(Field& field)
{
    static const QRegularExpression lastValue(R"(\bLAST_SYNC_VALUE\b)");
    static const QRegularExpression aboutTime("time|date|modif|updat|since|millis|000",
                                              QRegularExpression::CaseInsensitiveOption);
    if (!field.wholeText().contains(lastValue) || !(field.name() + field.wholeText()).contains(aboutTime))
        return;
    field.value = replaced(field.value, lastValue, variables::lastSyncTime);
    field.change = Message::tr(
        "LAST_SYNC_TIME is used, because the definition does not specify which field LAST_SYNC_VALUE comes from.");
}

} // namespace

std::optional<int> daysAgoIn(const Field& field)
{
    const QRegularExpressionMatch match = daysAgo().match(field.wholeText());
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

bool startsWindow(const Field& field)
{
    return field.wholeText().contains(variables::lastSyncTime);
}

bool boundsWindow(const Field& field)
{
    return startsWindow(field) || field.wholeText().contains(variables::currentTime);
}

bool namesAnEnd(const QString& name)
{
    static const QRegularExpression end(
        R"((?<![a-zA-Z])(?i:end|until|before|max|(to|lte?)(?-i)(?![a-z]))|[a-z](End|Until|Before|Max|To|Lte?)(?![a-z]))");
    return name.contains(end);
}

int adoptWindow(std::vector<Field>& fields)
{
    for (Field& field : fields) {
        respell(field);
        replaceLastValue(field);
    }
    if (std::ranges::any_of(fields, startsWindow))
        return 0;

    const auto isStart = [](const Field& field) { return daysAgoIn(field) && !namesAnEnd(field.name()); };
    auto start = std::ranges::find_if(fields, [&](const Field& field) {
        static const QRegularExpression modification("modif|updat", QRegularExpression::CaseInsensitiveOption);
        return isStart(field) && (field.name() + field.wholeText()).contains(modification);
    });
    if (start == fields.end())
        start = std::ranges::find_if(fields, isStart);
    if (start == fields.end())
        return 0;

    const QString written = daysAgo().match(start->wholeText()).captured();
    const int days = std::min(daysAgoIn(*start).value_or(0), mostDaysBack);
    start->value = replaced(start->value, QRegularExpression(written + "\\b"), variables::lastSyncTime);
    start->change = Message::tr("%1 became LAST_SYNC_TIME with an overlap of %Ln day(s), so that a longer pause loses "
                                "no rows.",
                                nullptr, days)
                        .arg(written);

    const bool endsNow = std::ranges::any_of(
        fields, [](const Field& field) { return field.wholeText().contains(variables::currentTime); });
    for (Field& field : fields) {
        if (endsNow || !daysAgoIn(field) || (&field != &*start && !namesAnEnd(field.name())))
            continue;
        field.value = replaced(field.value, daysAgo(), variables::currentTime);
        if (field.change.isEmpty())
            field.change = Message::tr(
                "The time window ends at CURRENT_TIME; otherwise the watermark would move past unread rows.");
    }
    return days;
}

Message problemWith(const Field& field)
{
    if (field.wholeText().contains(u"_findCollection"))
        return Message::tr("_findCollection is not supported here");
    if (field.wholeText().contains(variables::lastSyncValue))
        return Message::tr("LAST_SYNC_VALUE can only be a time here");
    const Instant anyTime = fromEpochSeconds(1'700'000'000);
    const Result<Json> trial = renderJson(field.value, listScope(QTimeZone::utc(), {anyTime, anyTime}, {}));
    return trial ? Message() : trial.error().what;
}

} // namespace tidemark::qeasy
