#include "core/project/target/reconcile_rules.h"

#include "core/base/json_parser.h"
#include "core/base/shown_text.h"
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

/// Text such as 1.10 may be a code. It is an amount where it is padded as 1.1000, or the other side has ¥1.10.
bool areAmounts(const QString& hub, const QString& theirs)
{
    static const QRegularExpression plain(R"(\A-?(0|[1-9]\d*)(\.\d+)?\z)");
    static const QRegularExpression padded(R"(\.\d+00\z)");
    return hub.contains(plain) && (looksLikeAmount(theirs) || hub.contains(padded));
}

/// A spreadsheet respells 2027-01-05 as 2027/1/5, and 08:30:00 as 8:30.
bool areTimes(const QString& hub, const QString& theirs)
{
    static const QRegularExpression form(R"(\A(\d{4}[-/.年]\d\d?[-/.月]\d\d?|\d\d?:\d\d(:\d\d)?\z))");
    static const QRegularExpression dateOrTime(R"(\A\d{4}[-/年]|:)");
    static const QRegularExpression fraction(R"(:\d\d\.(\d*?)0*(\D|\z))");
    const QString shown = fraction.match(theirs).captured(1);
    return hub.contains(dateOrTime) && hub.contains(form) && theirs.contains(form) &&
           (shown.isEmpty() || shown == fraction.match(hub).captured(1));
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
    if (isSheet)
        text = bareWholeNumber(withoutStrayMarks(text).replace(QChar::Nbsp, u' '));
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
    // The hub's own commas are not a number format's: 101,102 may be a list.
    if (!tolerance && hub.text().contains(u',') && !mine.contains(u',') && !other.text().contains(u','))
        return false;
    if (mine == theirs)
        return isFree || *this != FieldRule{.dictionary = dictionary};
    if (isFree && (withLineFeeds(mine) == withLineFeeds(theirs) || isSameInstant(mine, theirs)))
        return true;
    if (tolerance || (isFree && hub.type() == Json::Type::Number) ||
        (isSheet && areAmounts(hub.text(), other.text()))) {
        if (const auto one = readShownNumber(mine), two = readShownNumber(theirs); one && two)
            return *one == *two || one->distanceTo(*two) <= tolerance;
    }
    if ((isFree && hub.type() == Json::Type::Bool) || (isSheet && (mine == u"true" || mine == u"false")))
        return spellsFlag(theirs, mine == u"true");
    const QString respelled = isSheet ? withYearFirst(theirs) : theirs;
    const std::optional<Instant> time =
        readsDates || (isSheet && areTimes(mine, respelled)) ? readDate(mine, zone) : std::nullopt;
    return time && time == readDate(respelled, zone);
}

FieldRule ReconcileRules::ruleFor(const QString& field) const
{
    FieldRule rule = fields.value(field);
    rule.isSheet = isForSheet;
    return rule;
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
