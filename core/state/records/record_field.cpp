#include "core/state/records/record_field.h"

#include "core/base/decimal.h"
#include "core/project/mapping/row_filter.h"
#include "core/state/delivery/outbox.h"
#include "core/state/records/record.h"
#include "core/state/records/run_text.h"

#include <QRegularExpression>
#include <QTimeZone>

namespace tidemark {

namespace {

using FieldKind = RecordField::Kind;
using Logic = FieldTest::Logic;

constexpr Named<FieldKind> fieldKindNames[] = {
    {FieldKind::HubId, "hub_id"},  {FieldKind::Code, "code"},          {FieldKind::Name, "name"},
    {FieldKind::SourceId, "id"},   {FieldKind::State, "state"},        {FieldKind::StoredAt, "stored"},
    {FieldKind::Batch, "batch"},   {FieldKind::Modified, "modified"},  {FieldKind::Delivery, "delivery"},
    {FieldKind::Reason, "reason"}, {FieldKind::TargetId, "target_id"}, {FieldKind::Source, "source"},
    {FieldKind::Mapped, "mapped"}};

constexpr Named<Logic> testLogicNames[] = {{Logic::OneOf, "one_of"},      {Logic::NoneOf, "none_of"},
                                           {Logic::Contains, "contains"}, {Logic::Range, "range"},
                                           {Logic::Empty, "empty"},       {Logic::NotEmpty, "not_empty"}};

/// All that the State and Delivery columns can say.
QStringList stateWords()
{
    QStringList words;
    for (const Named<Output::State>& state : outputStateNames)
        words.append(title(state.value));
    for (unsigned flags = 0; flags < 32; ++flags) {
        const auto has = [flags](unsigned bit) { return (flags >> bit & 1U) != 0; };
        words.append(stateText({.undated = has(0),
                                .missing = has(1),
                                .sharesNumber = has(2),
                                .current = {.enabled = has(3), .deleted = has(4)}}));
    }
    return words;
}

QString factOf(const RecordField& field, const Record& record)
{
    switch (field.kind) {
    case FieldKind::HubId:
        return QString::number(record.id);
    case FieldKind::Code:
        return record.number;
    case FieldKind::Name:
        return record.name;
    case FieldKind::SourceId:
        return record.sourceId;
    case FieldKind::State:
        return stateText(record);
    case FieldKind::StoredAt:
        return localText(record.current.storedAt);
    case FieldKind::Batch:
        return QString::number(record.current.batch);
    case FieldKind::Modified:
        return record.modified ? localText(*record.modified) : QString();
    case FieldKind::Delivery:
        return record.output ? title(record.output->state()) : QString();
    case FieldKind::Reason:
        return record.output ? record.output->why().text() : QString();
    default:
        return record.targetIdIn(field.name);
    }
}

QStringList textsAt(const FieldPath& path, const Json& row)
{
    if (const Json* only = path.find(row))
        return {only->plainText()};
    QStringList texts;
    for (const Json* value : path.findAll(row))
        texts.append(value->plainText());
    return texts.isEmpty() ? QStringList(QString()) : texts;
}

bool isInRange(const QString& value, const QString& lowest, const QString& highest, const QTimeZone& zone)
{
    // A day as the upper end means all of that day.
    static const QRegularExpression day(R"(\A\d{4}([-/.])\d\d?\1\d\d?\z)");
    const QString end = highest.contains(day) ? highest + " 23:59:59" : highest;
    const auto lies = [&](const QString& bound, bool (*isInside)(std::partial_ordering)) {
        // A word is neither above nor below a number.
        const bool isComparable = !Decimal::parse(bound) || Decimal::parse(value) || parseTime(value, zone);
        return bound.isEmpty() || (isComparable && isInside(compareValues(value, bound, zone)));
    };
    return lies(lowest, [](std::partial_ordering order) { return std::is_gteq(order); }) &&
           lies(end, [](std::partial_ordering order) { return std::is_lteq(order); });
}

bool isBlank(const QString& value)
{
    return QStringView(value).trimmed().isEmpty() || value == u"[]" || value == u"{}";
}

} // namespace

std::optional<RecordField> RecordField::parse(const QString& key)
{
    const std::optional<Kind> kind = valueNamed(fieldKindNames, key.section(u'.', 0, 0));
    const QString name = key.section(u'.', 1);
    if (!kind || name.isEmpty() != (*kind < Kind::TargetId))
        return std::nullopt;
    return RecordField{*kind, name};
}

QString RecordField::key() const
{
    return nameOf(fieldKindNames, kind) + (name.isEmpty() ? name : u'.' + name);
}

bool RecordField::mayContain(const QString& text) const
{
    static const QRegularExpression smallNumber(R"(\A[1-9]\d{0,5}\z)");
    static const QRegularExpression partOfTime(R"(\A(?!.*\d{5})\d*[-: ][-: \d]*\z)");
    switch (kind) {
    case Kind::Batch:
        return text.contains(smallNumber);
    case Kind::StoredAt:
    case Kind::Modified:
        return text.contains(partOfTime);
    case Kind::State:
    case Kind::Delivery:
        return !stateWords().filter(text, Qt::CaseInsensitive).isEmpty();
    default:
        return true;
    }
}

FieldReader::FieldReader(std::vector<RecordField> fields) : m_fields(std::move(fields))
{
    std::vector<FieldPath> ofSource;
    std::vector<FieldPath> ofMapping;
    for (const RecordField& field : m_fields) {
        m_paths.emplace_back(field.name);
        if (field.isInJson())
            (field.kind == FieldKind::Source ? ofSource : ofMapping).push_back(m_paths.back());
    }
    m_sourceMembers = MemberPicker(membersReached(ofSource));
    m_mappedMembers = MemberPicker(membersReached(ofMapping));
}

bool FieldReader::readsOnlyJson() const
{
    return std::ranges::all_of(m_fields, &RecordField::isInJson);
}

bool FieldReader::reads(FieldKind kind) const
{
    return std::ranges::find(m_fields, kind, &RecordField::kind) != m_fields.end();
}

std::vector<QStringList> FieldReader::valuesOf(const Record& record) const
{
    const Json source = m_sourceMembers.isEmpty() ? Json() : record.current.row(m_sourceMembers);
    const Json mapped =
        record.output && !m_mappedMembers.isEmpty() ? m_mappedMembers.from(record.output->mapped.body) : Json();
    std::vector<QStringList> values;
    values.reserve(m_fields.size());
    for (const RecordField& field : m_fields) {
        values.push_back(field.isInJson()
                             ? textsAt(m_paths[values.size()], field.kind == FieldKind::Source ? source : mapped)
                             : QStringList(factOf(field, record)));
    }
    return values;
}

QStringList FieldReader::cellsOf(const Record& record) const
{
    QStringList cells;
    for (const QStringList& values : valuesOf(record))
        cells.append(values.join(", "));
    return cells;
}

bool FieldTest::holdsFor(const QStringList& found, const QTimeZone& zone) const
{
    const auto any = [&](const auto& holds) { return std::ranges::any_of(found, holds); };
    switch (logic) {
    case Logic::OneOf:
    case Logic::NoneOf:
        return any([this](const QString& value) { return values.contains(value); }) == (logic == Logic::OneOf);
    case Logic::Contains:
        return any([this](const QString& value) { return value.contains(values.value(0), Qt::CaseInsensitive); });
    case Logic::Range:
        return any([&](const QString& value) { return isInRange(value, values.value(0), values.value(1), zone); });
    default:
        return std::ranges::all_of(found, isBlank) == (logic == Logic::Empty);
    }
}

Message FieldTest::text() const
{
    switch (logic) {
    case Logic::OneOf:
        return Message::verbatim("= " + values.join(", "));
    case Logic::NoneOf:
        return Message::verbatim("≠ " + values.join(", "));
    case Logic::Contains:
        return Message::tr("contains \"%1\"").arg(values.value(0));
    case Logic::Range:
        if (values.value(0).isEmpty() || values.value(1).isEmpty())
            return Message::verbatim((values.value(0).isEmpty() ? "≤ " : "≥ ") + values.join(QString()));
        return Message::verbatim(values.join(" – "));
    default:
        return logic == Logic::Empty ? Message::tr("is empty") : Message::tr("has a value");
    }
}

std::optional<FieldTest> FieldTest::fromJson(const Json& json)
{
    const std::optional<RecordField> field = RecordField::parse(json["field"].text());
    const std::optional<Logic> logic = valueNamed(testLogicNames, json["logic"].text());
    if (!field || !logic)
        return std::nullopt;
    return FieldTest{*field, *logic, json["values"].texts()};
}

Json FieldTest::toJson() const
{
    return Json::object(
        {{"field", field.key()}, {"logic", nameOf(testLogicNames, logic)}, {"values", Json::arrayOf(values)}});
}

} // namespace tidemark
