#include "core/mapping/mapper.h"

#include "core/base/crypto.h"
#include "core/base/json_parser.h"
#include "core/hub/delivery/missing_field_tracker.h"
#include "core/hub/delivery/output_store.h"
#include "core/hub/project/dictionary_store.h"
#include "core/hub/project/project_store.h"
#include "core/project/mapping/key_index.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

using Filter = FilterStep::Filter;
using Wish = Output::Wish;

tl::unexpected<Error> hold(const Message& why)
{
    return fail(Error::Kind::BadData, why);
}

Message waitingForRecord()
{
    return Message::tr("waiting for %1 to have a record with %2 \"%3\"");
}

bool matters(const SourceField& field, bool isRowWanted)
{
    return field.use == SourceField::Use::Filtered || (field.use != SourceField::Use::Enabled && isRowWanted);
}

void sortUnique(std::vector<qint64>& links)
{
    std::ranges::sort(links);
    links.erase(std::unique(links.begin(), links.end()), links.end());
}

void noteUse(Mapper::Outcome& outcome, const Dictionary& dictionary, const QString& key)
{
    outcome.links.needs.push_back(entryLink(dictionary.id, key));
    std::vector<DictionaryStamp>& stamps = outcome.mapped.dictionaries;
    if (std::ranges::find(stamps, dictionary.name, &DictionaryStamp::name) == stamps.end())
        stamps.push_back({dictionary.name, dictionary.version});
}

/// Every name that is asked of a row, also one that is meant as a variable, since a field of that name comes first.
std::optional<MemberPicker> pickerFor(const Route& route, const QList<LookupKey>& lookedUpBy)
{
    if (route.mapping.isEmpty() || !route.grouping.isEmpty())
        return std::nullopt;
    QStringList names{route.enabledField};
    for (const Mapping::Use& use : route.mapping.uses())
        names.append(use.placeholder.variable);
    for (const std::vector<Clause>& group : route.filter.groups) {
        for (const Clause& clause : group) {
            names.append(clause.field.text());
            if (clause.formula)
                std::ranges::transform(clause.formula->parsed.placeholders(), std::back_inserter(names),
                                       &Template::Placeholder::variable);
        }
    }
    for (const LookupKey& key : lookedUpBy)
        names << key.fields << key.list();
    names.removeAll(QString());
    const std::vector<FieldPath> paths(names.cbegin(), names.cend());
    if (std::ranges::any_of(paths, &FieldPath::isEmpty))
        return std::nullopt;
    return MemberPicker(membersReached(paths));
}

} // namespace

Mapper::Mapper(Database& database, const Project& project, Route route)
    : m_database(database), m_project(project), m_route(std::move(route)),
      m_dataset(datasetOf(database, project.ownerOf(m_route.strategy).id)),
      m_bodyDigest(m_route.target ? m_route.target->bodyDigest() : 0),
      m_fieldsRead(sourceFieldsOf(m_route)), m_constants{m_route.zone}
{
    for (const Variable& variable : m_route.variables)
        m_constants.values.insert(variable.name, Json(variable.value));
    for (const Strategy& other : project.strategies) {
        for (const Route::Reference& reference : referencesOf(other, Filter::Lookup)) {
            if (const Lookup lookup = Lookup::of(reference.step); lookup.strategy == m_route.strategy.name)
                m_lookedUpBy.insert(lookup.by.name(), lookup.by);
        }
    }
    for (const Route::Reference& reference : referencesOf(m_route.strategy, Filter::Lookup)) {
        const Strategy* other = project.findStrategy(Lookup::of(reference.step).strategy);
        if (other && other->id != m_route.strategy.id && project.zoneOfRows(*other) != m_route.zone)
            m_otherZones.insert(other->name, project.zoneOfRows(*other));
    }
    if (m_route.hasDetails && !m_route.fetchesDetails)
        m_fieldsOfDetails = MissingFieldTracker(database, m_route.strategy.id).fieldsOfDetails();
    m_membersRead = pickerFor(m_route, m_lookedUpBy.values());
}

void Mapper::suppose(const Dictionary& dictionary, const std::vector<EntryChange>& changes)
{
    m_supposed = {dictionary.id, dictionary.name, dictionary.unknown, dictionary.fallback};
    for (const EntryChange& change : changes)
        m_supposedEntries.insert(change.key, change.after);
}

bool Mapper::isNeeded() const
{
    return !m_route.mapping.isEmpty() || !m_route.filter.groups.empty() || m_route.target || !m_lookedUpBy.isEmpty();
}

QString Mapper::fingerprint() const
{
    Json parts = Json::object({{"condition", m_route.strategy.condition},
                               {"fields", m_route.strategy.fields},
                               {"zone", QString::fromUtf8(m_route.zone.id())},
                               {"code", m_route.codeField},
                               {"looked_up_by", Json::arrayOf(m_lookedUpBy.keys())}});
    writeVariables(parts, m_route.variables);
    if (m_bodyDigest != 0)
        parts.set("bodies", m_bodyDigest);
    for (const QTimeZone& zone : m_otherZones)
        parts.addMember("other_zone", QString::fromUtf8(zone.id()));
    if (m_route.hasDetails)
        parts.set("details", m_route.fetchesDetails);
    if (m_route.target) {
        for (const TargetPolicies::Policy policy : {m_policies.onDisabled, m_policies.onDeleted, m_policies.onFiltered})
            parts.addMember("policy", nameOf(policyNames, policy));
    }
    for (const Route::Reference& reference : referencesOf(m_route.strategy, Filter::Dictionary)) {
        const Dictionary& dictionary = dictionaryNamed(reference.step.argument());
        parts.addMember("dictionary", Json::array({dictionary.id, dictionary.toJson()}));
    }
    return QString::number(digest(parts.toUtf8()), 16);
}

bool Mapper::isOwnCode(const Record& record, const QString& variable) const
{
    return !record.current.deleted && !variable.isEmpty() &&
           (variable == m_route.codeField || variable == variables::code);
}

Mapper::Outcome Mapper::map(const Record& record)
{
    Outcome outcome;
    fill(outcome, record, [&](const QString& variable, const FilterStep& step, const QStringList& keys) {
        if (step.filter == Filter::Lookup)
            return lookUp(record, Lookup::of(step), keys, outcome);
        return translate(record, dictionaryNamed(step.argument()), keys.first(), isOwnCode(record, variable), outcome);
    });
    return outcome;
}

bool Mapper::loadIntoMemory()
{
    constexpr qint64 mostEntries = 10'000;
    if (!referencesOf(m_route.strategy, Filter::Lookup).empty())
        return false;
    DictionaryStore store(m_database);
    qint64 entries = 0;
    for (const Route::Reference& reference : referencesOf(m_route.strategy, Filter::Dictionary)) {
        const Dictionary& dictionary = dictionaryNamed(reference.step.argument());
        if (m_entries.contains(dictionary.id))
            continue;
        if ((entries += store.size(dictionary.id)) > mostEntries)
            return false;
        QHash<QString, QString>& values = m_entries[dictionary.id];
        for (const DictionaryEntry& entry : store.whole(dictionary).entries)
            values.insert(entry.key, entry.value);
    }
    return true;
}

std::optional<Mapper::Outcome> Mapper::mapInMemory(const Record& record) const
{
    Outcome outcome;
    bool needsHub = false;
    fill(outcome, record,
         [&](const QString& variable, const FilterStep& step, const QStringList& keys) -> Result<Json> {
             const Dictionary& dictionary = dictionaryNamed(step.argument());
             const QHash<QString, QString>& entries = *m_entries.constFind(dictionary.id);
             const auto entry = entries.constFind(keys.first());
             needsHub |= entry == entries.cend() || isOwnCode(record, variable);
             noteUse(outcome, dictionary, keys.first());
             return needsHub ? Json() : Json(*entry);
         });
    return needsHub ? std::nullopt : std::optional(std::move(outcome));
}

void Mapper::fill(Outcome& outcome, const Record& record, decltype(Scope::lookUp) lookUp) const
{
    Output::Mapped& mapped = outcome.mapped;
    const Json row = m_membersRead ? record.current.row(*m_membersRead) : record.current.row();
    Scope scope = m_constants;
    scope.computed = [&](const QString& name) { return hubValue(record, name); };
    scope.lookUp = std::move(lookUp);
    if (!record.current.deleted)
        outcome.filter = m_route.filter.apply(row, scope);
    std::tie(mapped.wish, mapped.reason) = wishFor(record, outcome.filter);
    const std::size_t unmappedByFilter = outcome.unmapped.size();
    outcome.fields = m_route.mapping.apply(row, scope);

    const bool isWanted = mapped.wish == Wish::Keep || mapped.wish == Wish::Send;
    if (!isWanted)
        outcome.unmapped.resize(unmappedByFilter);
    const Message lack = isWanted && !m_route.grouping.isEmpty() ? m_route.grouping.faultOf(row)
                         : m_route.readsTable                    ? lackOfColumn(record, row, isWanted)
                                                                 : lackOfDetail(record, row, isWanted);
    if (!lack.isEmpty()) {
        mapped.wish = Wish::Hold;
        mapped.reason = lack;
        outcome.unmapped.clear();
    } else if (!outcome.fields.problems.empty() && isWanted) {
        const Problem& first = outcome.fields.problems.front();
        mapped.wish = Wish::Hold;
        mapped.reason = Problem{first.place.section(u'.', 1), first.what}.message();
    } else if (outcome.fields.problems.empty() && outcome.filter.passes.has_value() &&
               (m_route.target || !m_route.mapping.isEmpty())) {
        mapped.body = outcome.fields.row.toUtf8();
        mapped.digest = static_cast<qint64>(digest(outcome.fields.row.sorted().toUtf8()) | 1U) ^ m_bodyDigest;
    }

    for (auto key = m_lookedUpBy.cbegin(); key != m_lookedUpBy.cend(); ++key) {
        for (const QString& text : keyTextsOf(record, row, *key)) {
            const qint64 link = lookupLink(m_route.strategy.id, key.key(), text);
            outcome.links.provides.push_back(record.current.deleted ? ofDeleted(link) : link);
        }
    }
    sortUnique(outcome.links.needs);
    sortUnique(outcome.links.provides);
}

std::pair<Wish, Message> Mapper::wishFor(const Record& record, const RowFilter::Outcome& filter) const
{
    const auto under = [](TargetPolicies::Policy policy, const Message& why) {
        return std::pair(policy == TargetPolicies::Policy::Disable ? Wish::Withdraw : Wish::Leave, why);
    };
    if (record.current.deleted)
        return under(m_policies.onDeleted, Message::tr("deleted at the source"));
    if (!filter.passes.has_value())
        return {Wish::Hold, Message::tr("row filter: %1").arg(filter.passes.error().what)};
    if (!*filter.passes)
        return under(m_policies.onFiltered, RowFilter::reason());
    if (!record.current.enabled && m_policies.onDisabled != TargetPolicies::Policy::Send)
        return under(m_policies.onDisabled, Message::tr("disabled at the source"));
    return {m_route.target ? Wish::Send : Wish::Keep, {}};
}

Message Mapper::lackOfDetail(const Record& record, const Json& row, bool isWanted) const
{
    if (!m_route.target || !m_route.hasDetails || !record.current.detail.isEmpty() || record.current.deleted)
        return {};
    if (m_route.fetchesDetails && m_route.mapping.isEmpty() && isWanted)
        return Message::tr("waiting for a pull to fetch its detail");
    for (const SourceField& field : m_fieldsRead) {
        if (!matters(field, isWanted) || !field.isMissingFrom(row))
            continue;
        if (m_route.fetchesDetails)
            return Message::tr("waiting for a pull to fetch its detail, which is needed for %1").arg(field.path.text());
        if (field.use == SourceField::Use::Lines || m_fieldsOfDetails.contains(field.path.text()))
            return Message::tr("its list row has no %1, and details are not fetched").arg(field.path.text());
    }
    return {};
}

Message Mapper::lackOfColumn(const Record& record, const Json& row, bool isWanted) const
{
    for (const SourceField& field : m_fieldsRead) {
        const QString column = field.path.keys().value(0);
        if (record.current.deleted || row.find(column) || field.isIn(row))
            continue;
        if (matters(field, isWanted))
            return Message::tr("was read without a column %1: correct that name, or validate if the column is new")
                .arg(column);
    }
    return {};
}

const Dictionary& Mapper::dictionaryNamed(const QString& name) const
{
    const Dictionary& stored = *m_project.findDictionary(name);
    return stored.id == m_supposed.id ? m_supposed : stored;
}

Result<Json> Mapper::translate(const Record& record, const Dictionary& dictionary, const QString& key, bool isOwn,
                               Outcome& outcome)
{
    noteUse(outcome, dictionary, key);
    const bool isSupposed = dictionary.id == m_supposed.id && m_supposedEntries.contains(key);
    std::optional<QString> value =
        isSupposed ? m_supposedEntries.value(key) : DictionaryStore(m_database).entry(dictionary.id, key);
    UnmappedValue unmapped{dictionary.name, key};
    // Filters may have made of the code something that many records share, such as its prefix.
    if (isOwn && !key.isEmpty() && (key == record.number || foldKey(key) == foldKey(record.number))) {
        InboxStore inbox(m_database);
        const std::vector<qint64> owners =
            isSupposed ? std::vector<qint64>() : inbox.ownersOf(dictionary.id, key, m_dataset);
        const bool isOwner = std::ranges::find(owners, record.id) != owners.end();
        if (value && (isOwner || owners.empty())) {
            outcome.claims.push_back({dictionary.id, key});
        } else {
            unmapped.formerKey = inbox.formerCode(dictionary.id, key, record.id);
            if (value || unmapped.formerKey)
                unmapped.kind = value ? UnmappedValue::Kind::Reused : UnmappedValue::Kind::Renamed;
        }
    }
    if (value && unmapped.kind == UnmappedValue::Kind::Unknown)
        return *value;

    value = unmapped.kind == UnmappedValue::Kind::Unknown ? dictionary.forUnknown(key) : std::nullopt;
    unmapped.holdsRows = !value;
    outcome.unmapped.push_back({dictionary.id, unmapped});
    return value ? Result<Json>(*value) : hold(unmapped.sentence());
}

Result<Json> Mapper::lookUp(const Record& asking, const Lookup& lookup, const QStringList& keys, Outcome& outcome)
{
    if (std::ranges::all_of(keys, &QString::isEmpty))
        return Json();
    // An edited strategy may look into itself under a name that the project does not have yet.
    const Strategy& other =
        lookup.strategy == m_route.strategy.name ? m_route.strategy : *m_project.findStrategy(lookup.strategy);
    const QString key = LookupKey::textOf(keys);
    outcome.links.needs.push_back(lookupLink(other.id, lookup.by.name(), key));

    const std::vector<Record> found = m_finder.find(other.id, lookup.by, key);
    if (found.size() != 1) {
        return hold((found.empty() ? waitingForRecord() : Message::tr("%1 has several records with %2 \"%3\""))
                        .arg(other.name, lookup.by.fields.join(" + "), keys.join(" + ")));
    }

    const Record& record = found.front();
    if (const std::optional<LineField> taken = LineField::of(lookup.sourceField())) {
        const std::vector<Json> lines = m_finder.linesOf(record, lookup.by, key);
        if (lines.size() == 1)
            return takenFrom(other, FieldPath(taken->field).in(lines.front()));
        // There is none where the record has changed, and its links have yet to follow.
        return hold((lines.empty() ? waitingForRecord() : Message::tr("%1 has several lines with %2 \"%3\""))
                        .arg(other.name, lookup.by.fields.join(" + "), keys.join(" + ")));
    }
    const Output output = OutputStore(m_database, other.id).find(record.id).value_or(Output());
    const FieldPath path(lookup.take);
    if (lookup.take == variables::targetId) {
        if (output.targetId.isEmpty() && record.id == asking.id && other.id == m_route.strategy.id)
            return hold(Message::tr("looks up its own target ID, which does not exist until the row is sent"));
        if (!output.targetId.isEmpty())
            return output.targetId;
        outcome.awaited = outcome.awaited.value_or(RecordReference{other.name, record.id});
        if (!isWantedDownstream(record.current.deleted, output.mapped.wish)) {
            return hold(Message::tr("needs the ID of \"%2\", which %1 will never send while it is %3")
                            .arg(other.name, record.label(), output.mapped.reason));
        }
        return hold(Message::tr("waiting for %1 to deliver \"%2\" and receive its ID").arg(other.name, record.label()));
    }
    if (lookup.takesMappedFieldOf(other)) {
        if (!output.mapped.body.isEmpty())
            return takenFrom(other, path.in(parseStoredJson(output.mapped.body)));
        outcome.awaited = outcome.awaited.value_or(RecordReference{other.name, record.id});
        return hold(Message::tr("waiting for %1 to map \"%2\"").arg(other.name, record.label()));
    }
    return takenFrom(other, sourceValue(record, record.current.row(), lookup.sourceField()));
}

Json Mapper::takenFrom(const Strategy& other, const Json& value) const
{
    // The years 0001, 1753, 1900 and 9999 stand for "never" or "always", in any zone.
    static const QRegularExpression clockTime(
        R"(\A(?!1900)(19|2\d)\d\d[-/]\d\d?[-/]\d\d?[ T]\d\d?:\d\d(:\d\d(\.\d+)?)?\z)");
    const auto zone = m_otherZones.find(other.name);
    if (zone == m_otherZones.end() || !value.text().contains(clockTime))
        return value;
    const std::optional<Instant> meant = parseTime(value.text(), *zone);
    if (!meant || meant == parseTime(value.text(), m_route.zone))
        return value;
    return QString(value.text() + offsetText(toDateTime(*meant, *zone).offsetFromUtc()));
}

} // namespace tidemark
