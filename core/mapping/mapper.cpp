#include "core/mapping/mapper.h"

#include "core/base/crypto.h"
#include "core/base/json_parser.h"
#include "core/hub/delivery/missing_field_tracker.h"
#include "core/hub/delivery/output_store.h"
#include "core/hub/project/dictionary_store.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/record_store.h"
#include "core/project/mapping/key_index.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

using Filter = FilterStep::Filter;
using Wish = Output::Wish;

// A preview is worked out on every keystroke.
constexpr int mostSearched = 20'000;

tl::unexpected<Error> hold(const Message& why)
{
    return fail(Error::Kind::BadData, why);
}

/// What the hub itself knows of a record, under the names that templates have for it.
std::optional<Json> hubValue(const Record& record, const QString& name)
{
    if (name == variables::hubId)
        return record.id;
    if (name == variables::sourceId)
        return record.sourceId;
    if (name == variables::code)
        return record.number;
    return name == variables::enabled ? std::optional<Json>(record.current.enabled) : std::nullopt;
}

Json sourceValue(const Record& record, const Json& row, const QString& name)
{
    const std::optional<Json> known = hubValue(record, name);
    return known ? *known : FieldPath(name).in(row);
}

/// A deleted record still answers for old rows that name it, unless a live one has taken its place. Two are as many as
/// it takes to know that the answer is not one.
std::vector<Record> answering(Database& database, const std::vector<qint64>& ids)
{
    std::vector<Record> live;
    std::vector<Record> deleted;
    for (auto id = ids.begin(); id != ids.end() && live.size() < 2; ++id) {
        Record record = *loadRecord(database, *id);
        (record.current.deleted ? deleted : live).push_back(std::move(record));
    }
    return live.empty() ? deleted : live;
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

} // namespace

Mapper::Mapper(Database& database, const Project& project, Route route)
    : m_database(database), m_project(project), m_route(std::move(route)),
      m_dataset(datasetOf(database, project.pullerOf(m_route.strategy).id)),
      m_bodyDigest(m_route.target ? m_route.target->bodyDigest() : 0), m_fieldsRead(sourceFieldsOf(m_route))
{
    for (const Strategy& other : project.strategies) {
        for (const Route::Reference& reference : referencesOf(other, Filter::Lookup)) {
            if (const Lookup lookup = Lookup::of(reference.step); lookup.strategy == m_route.strategy.name)
                m_lookedUpBy.append(lookup.by);
        }
    }
    for (const Route::Reference& reference : referencesOf(m_route.strategy, Filter::Lookup)) {
        const Strategy* other = project.findStrategy(Lookup::of(reference.step).strategy);
        if (other && other->id != m_route.strategy.id && project.zoneOfRows(*other) != m_route.zone)
            m_otherZones.insert(other->name, project.zoneOfRows(*other));
    }
    m_lookedUpBy.sort();
    m_lookedUpBy.removeDuplicates();
    if (m_route.hasDetails && !m_route.fetchesDetails)
        m_fieldsOfDetails = MissingFieldTracker(database, m_route.strategy.id).fieldsOfDetails();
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
                               {"looked_up_by", Json::arrayOf(m_lookedUpBy)}});
    writeVariables(parts, m_route.variables);
    if (m_bodyDigest != 0)
        parts.set("bodies", m_bodyDigest);
    for (const QTimeZone& zone : m_otherZones)
        parts.addMember("other_zone", QString::fromUtf8(zone.id()));
    if (m_route.hasDetails)
        parts.set("details", m_route.fetchesDetails);
    if (m_route.target) {
        const TargetPolicies& policies = m_route.target->policies();
        for (const TargetPolicies::Policy policy : {policies.onDisabled, policies.onDeleted, policies.onFiltered})
            parts.addMember("policy", nameOf(policyNames, policy));
    }
    for (const Route::Reference& reference : referencesOf(m_route.strategy, Filter::Dictionary)) {
        const Dictionary& dictionary = dictionaryNamed(reference.step.argument());
        parts.addMember("dictionary", Json::array({dictionary.id, dictionary.toJson()}));
    }
    return QString::number(digest(parts.toUtf8()), 16);
}

Mapper::Outcome Mapper::map(const Record& record)
{
    Outcome outcome;
    Output::Mapped& mapped = outcome.mapped;
    const Json row = record.current.row();
    std::tie(mapped.wish, mapped.reason) = wishFor(record, row);

    Scope scope{m_route.zone};
    for (const Variable& variable : m_route.variables)
        scope.values.insert(variable.name, Json(variable.value));
    scope.computed = [&](const QString& name) { return hubValue(record, name); };
    scope.lookUp = [&](const QString& variable, const FilterStep& step, const QString& key) {
        if (step.filter == Filter::Lookup)
            return lookUp(record, Lookup::of(step), key, outcome);
        const bool isOwnCode =
            !record.current.deleted && (variable == m_route.codeField || variable == variables::code);
        return translate(record, dictionaryNamed(step.argument()), key, isOwnCode, outcome);
    };
    outcome.fields = m_route.mapping.apply(row, scope);

    const bool isWanted = mapped.wish == Wish::Keep || mapped.wish == Wish::Send;
    if (!isWanted)
        outcome.unmapped.clear();
    if (const Message lack = m_route.readsTable ? lackOfColumn(record, row) : lackOfDetail(record, row);
        !lack.isEmpty()) {
        mapped.wish = Wish::Hold;
        mapped.reason = lack;
        outcome.unmapped.clear();
    } else if (!outcome.fields.problems.empty() && isWanted) {
        const Problem& first = outcome.fields.problems.front();
        mapped.wish = Wish::Hold;
        mapped.reason = Problem{first.place.section(u'.', 1), first.what}.message();
    } else if (outcome.fields.problems.empty() && (m_route.target || !m_route.mapping.isEmpty())) {
        mapped.body = outcome.fields.row.toUtf8();
        mapped.digest = static_cast<qint64>(digest(outcome.fields.row.sorted().toUtf8()) | 1U) ^ m_bodyDigest;
    }

    for (const QString& by : m_lookedUpBy)
        outcome.links.provides.push_back(lookupLink(m_route.strategy.id, by, sourceValue(record, row, by).plainText()));
    sortUnique(outcome.links.needs);
    sortUnique(outcome.links.provides);
    return outcome;
}

std::pair<Wish, Message> Mapper::wishFor(const Record& record, const Json& row) const
{
    const TargetPolicies policies = m_route.target ? m_route.target->policies() : TargetPolicies();
    const auto under = [](TargetPolicies::Policy policy, const Message& why) {
        return std::pair(policy == TargetPolicies::Policy::Disable ? Wish::Withdraw : Wish::Leave, why);
    };
    if (record.current.deleted)
        return under(policies.onDeleted, Message::tr("deleted at the source"));
    if (!m_route.filter.lets(row, m_route.zone))
        return under(policies.onFiltered, RowFilter::reason());
    if (!record.current.enabled && policies.onDisabled != TargetPolicies::Policy::Send)
        return under(policies.onDisabled, Message::tr("disabled at the source"));
    return {m_route.target ? Wish::Send : Wish::Keep, {}};
}

Message Mapper::lackOfDetail(const Record& record, const Json& row) const
{
    if (!m_route.target || !m_route.hasDetails || !record.current.detail.isEmpty() || record.current.deleted)
        return {};
    const bool isWanted = wishFor(record, row).first == Wish::Send;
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

Message Mapper::lackOfColumn(const Record& record, const Json& row) const
{
    for (const SourceField& field : m_fieldsRead) {
        const QString column = field.path.keys().value(0);
        if (record.current.deleted || row.find(column) || field.isIn(row))
            continue;
        if (const Wish wish = wishFor(record, row).first; matters(field, wish == Wish::Send || wish == Wish::Keep))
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

Result<Json> Mapper::translate(const Record& record, const Dictionary& dictionary, const QString& key, bool isOwnCode,
                               Outcome& outcome)
{
    outcome.links.needs.push_back(entryLink(dictionary.id, key));
    std::vector<DictionaryStamp>& stamps = outcome.mapped.dictionaries;
    if (std::ranges::find(stamps, dictionary.name, &DictionaryStamp::name) == stamps.end())
        stamps.push_back({dictionary.name, dictionary.version});

    const bool isSupposed = dictionary.id == m_supposed.id && m_supposedEntries.contains(key);
    std::optional<QString> value =
        isSupposed ? m_supposedEntries.value(key) : DictionaryStore(m_database).entry(dictionary.id, key);
    UnmappedValue unmapped{dictionary.name, key};
    // Filters may have made of the code something that many records share, such as its prefix.
    if (isOwnCode && !key.isEmpty() && (key == record.number || foldKey(key) == foldKey(record.number))) {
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

Result<Json> Mapper::lookUp(const Record& asking, const Lookup& lookup, const QString& key, Outcome& outcome)
{
    if (key.isEmpty())
        return Json();
    // An edited strategy may look into itself under a name that the project does not have yet.
    const Strategy& other =
        lookup.strategy == m_route.strategy.name ? m_route.strategy : *m_project.findStrategy(lookup.strategy);
    const qint64 link = lookupLink(other.id, lookup.by, key);
    outcome.links.needs.push_back(link);

    std::vector<qint64> ids;
    std::ranges::transform(LinkStore(m_database).providers(link), std::back_inserter(ids),
                           &LinkStore::Holder::recordId);
    const std::vector<Record> found =
        answering(m_database, ids.empty() && m_searches ? search(other, lookup.by, key) : ids);
    if (found.size() != 1) {
        return hold((found.empty() ? Message::tr("waiting for %1 to have a record with %2 \"%3\"")
                                   : Message::tr("%1 has several records with %2 \"%3\""))
                        .arg(other.name, lookup.by, key));
    }

    const Record& record = found.front();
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

std::vector<qint64> Mapper::search(const Strategy& other, const QString& by, const QString& key)
{
    RecordStore records(m_database, other.id);
    if (by == variables::code)
        return records.withCode(key);
    if (by == variables::sourceId) {
        const std::optional<qint64> id = records.find(key);
        return id ? std::vector{*id} : std::vector<qint64>();
    }
    const QString name = other.name + u'\n' + by;
    if (!m_searched.contains(name)) {
        QMultiHash<QString, qint64>& index = m_searched[name];
        for (const qint64 id : records.ids({}, mostSearched)) {
            const Record record = *loadRecord(m_database, id);
            index.insert(sourceValue(record, record.current.row(), by).plainText(), id);
        }
    }
    const QList<qint64> ids = m_searched[name].values(key);
    return {ids.begin(), ids.end()};
}

} // namespace tidemark
