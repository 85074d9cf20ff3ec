#include "core/project/target/reconcile_rules.h"

#include "core/base/json_parser.h"
#include "core/base/time.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

namespace tidemark {
namespace {

constexpr std::pair<const char*, bool FieldRule::*> flags[] = {{"ignore", &FieldRule::ignores},
                                                               {"trim", &FieldRule::trims},
                                                               {"ignore_case", &FieldRule::foldsCase},
                                                               {"ignore_width", &FieldRule::foldsWidth},
                                                               {"date", &FieldRule::readsDates}};

FieldRule readRule(ObjectReader&& reader)
{
    FieldRule rule;
    for (const auto& [key, flag] : flags)
        rule.*flag = reader.flag(key);
    rule.dictionary = reader.text("dictionary").trimmed();
    if (reader.has("tolerance")) {
        rule.tolerance = Decimal::parse(reader.text("tolerance"));
        if (rule.tolerance < Decimal::parse("0"))
            reader.reject("tolerance", Message::tr("must be a number of 0 or more, such as 0.01"));
    }
    return rule;
}

/// Also as a spreadsheet shows it: with commas between thousands, or a decimal comma that cannot be one of those.
std::optional<Decimal> readNumber(QString text)
{
    static const QRegularExpression grouped(R"(\A\s*-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?\s*\z)");
    static const QRegularExpression decimalComma(R"(\A\s*-?\d+,\d\d?\s*\z)");
    if (text.contains(decimalComma))
        return Decimal::parse(text.replace(u',', u'.'));
    return Decimal::parse(text.contains(grouped) ? text.remove(u',') : text);
}

std::optional<Instant> readDate(QString text, const QTimeZone& zone)
{
    static const QRegularExpression timeOfDay(R"(\A\d\d?:\d\d)");
    if (text.contains(timeOfDay))
        text.prepend(QDateTime::currentDateTime().toTimeZone(zone).toString(u"yyyy-MM-dd "));
    return parseTime(text, zone);
}

/// Both must say their offsets, so that no zone has to be assumed.
bool isSameInstant(const QString& one, const QString& other)
{
    static const QRegularExpression form(R"(:\d\d(?:[.,](\d*?)0*)? ?(?:Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)\z)");
    const QRegularExpressionMatch mine = form.match(one);
    const QRegularExpressionMatch theirs = form.match(other);
    const std::optional<Instant> time = mine.hasMatch() ? parseTime(one, QTimeZone::utc()) : std::nullopt;
    return time && theirs.hasMatch() && mine.captured(1) == theirs.captured(1) &&
           time == parseTime(other, QTimeZone::utc());
}

QString withLineFeeds(QString text)
{
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

bool spellsFlag(const QString& text, bool flag)
{
    static const QStringList yes{"true", "t", "1", "yes", "y", "是"};
    static const QStringList no{"false", "f", "0", "no", "n", "否"};
    return (flag ? yes : no).contains(text, Qt::CaseInsensitive);
}

} // namespace

QString FieldRule::normalised(QString text) const
{
    if (foldsWidth)
        text = text.normalized(QString::NormalizationForm_KC);
    if (foldsCase)
        text = text.toCaseFolded();
    return trims ? text.trimmed() : text;
}

bool FieldRule::equates(const Json& hub, const Json& other, Spelling spelling, const QTimeZone& zone) const
{
    const bool isFree = spelling == Spelling::Free;
    if (ignores || hub == other)
        return true;
    if (hub.isObject() || hub.isArray()) {
        const Json theirs = isFree && other.isString() ? parseJson(other.text().toUtf8()).value_or(Json()) : other;
        const auto same = [&](const Json& one, const Json& two) { return equates(one, two, spelling, zone); };
        // A target adds members of its own to nested rows, such as the id of a line.
        return hub.type() == theirs.type() && (isFree || hub.members().size() == theirs.members().size()) &&
               std::ranges::equal(hub.items(), theirs.items(), same) &&
               std::ranges::all_of(hub.members(),
                                   [&](const Json::Member& own) { return same(own.value, theirs[own.key]); });
    }
    const QString mine = normalised(hub.text());
    const QString theirs = normalised(other.plainText());
    if (mine == theirs)
        return isFree || *this != FieldRule{.dictionary = dictionary};
    if (isFree && (withLineFeeds(mine) == withLineFeeds(theirs) || isSameInstant(mine, theirs)))
        return true;
    if (tolerance || (isFree && hub.type() == Json::Type::Number)) {
        if (const auto one = readNumber(mine), two = readNumber(theirs); one && two)
            return *one == *two || one->distanceTo(*two) <= tolerance;
    }
    if (isFree && hub.type() == Json::Type::Bool)
        return spellsFlag(theirs, hub.isTrue());
    const std::optional<Instant> time = readsDates ? readDate(mine, zone) : std::nullopt;
    return time && time == readDate(theirs, zone);
}

ReconcileRules ReconcileRules::read(const Json& json, const QString& place, Problems& problems)
{
    ReconcileRules rules;
    ObjectReader reader(json, place, problems);
    const Json& key = reader.value("key");
    for (const Json& field : key.isArray() || key.isNull() ? key.items() : std::vector{key}) {
        rules.key.append(field.text());
        if (field.text().isEmpty())
            reader.reject("key", Message::tr("must list field names"));
    }
    ObjectReader columns = reader.child("columns");
    for (const Json::Member& column : json["columns"].members())
        rules.columns.insert(column.key, columns.text(column.key));
    ObjectReader fields = reader.child("fields");
    for (const Json::Member& field : json["fields"].members())
        rules.fields.insert(field.key, readRule(fields.child(field.key)));
    return rules;
}

ReconcileRules ReconcileRules::of(const Json& json)
{
    Problems checkedOnSaving;
    return read(json, {}, checkedOnSaving);
}

Json ReconcileRules::withRenamedDictionary(Json json, const QString& name, const QString& newName)
{
    const ReconcileRules rules = of(json);
    for (auto rule = rules.fields.begin(); rule != rules.fields.end(); ++rule) {
        if (rule->dictionary == name)
            json = json.merged(
                Json::object({{"fields", Json::object({{rule.key(), Json::object({{"dictionary", newName}})}})}}));
    }
    return json;
}

Json ReconcileRules::toJson() const
{
    Json pairs = Json::object();
    for (auto it = columns.begin(); it != columns.end(); ++it)
        pairs.set(it.key(), it.value());
    Json rules = Json::object();
    for (auto it = fields.begin(); it != fields.end(); ++it) {
        Json rule = Json::object();
        for (const auto& [name, flag] : flags) {
            if (it.value().*flag)
                rule.set(name, true);
        }
        if (!it->dictionary.isEmpty())
            rule.set("dictionary", it->dictionary);
        if (it->tolerance)
            rule.set("tolerance", it->tolerance->text());
        if (!rule.members().empty())
            rules.set(it.key(), rule);
    }
    Json json = Json::object();
    for (const Json::Member& part : {Json::Member{"key", Json::arrayOf(key)}, {"columns", pairs}, {"fields", rules}}) {
        if (!part.value.items().empty() || !part.value.members().empty())
            json.set(part.key, part.value);
    }
    return json.members().empty() ? Json() : json;
}

} // namespace tidemark
