#include "core/reconcile/row_comparator.h"

#include "core/base/json_parser.h"
#include "core/hub/delivery/attempt_store.h"
#include "core/hub/delivery/identity_store.h"
#include "core/hub/delivery/output_store.h"
#include "core/hub/records/watermark_store.h"
#include "core/reconcile/diagnosis.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

using Counterpart = ComparedRow::Counterpart;
using Spelling = FieldRule::Spelling;

/// As the source lists it, and with its detail where that is compared too.
QByteArray sourceText(const Record& record, bool withDetail)
{
    const Version& now = record.current;
    return withDetail ? Version{.payload = now.payload, .detail = now.detail}.row().toUtf8() : now.payload;
}

Json sourceRow(const Record& record, bool withDetail)
{
    Json row = parseStoredJson(sourceText(record, withDetail));
    row.set(variables::enabled, record.current.enabled);
    return row;
}

/// A formatted cell also stands for its number, unless it shows a code such as 007 or KH11 where the hub has text.
Json withNumbers(Json row, const Json& numbers, const Json& hub)
{
    static const QRegularExpression code(R"(\A(0\d|\p{L}))");
    for (const Json::Member& number : numbers.members()) {
        if (!hub[number.key].isString() || !row[number.key].text().contains(code))
            row.set(number.key, number.value);
    }
    return row;
}

bool isLeftOut(const QString& field, const Json& row, const Mapping& mapping)
{
    const auto mapped = std::ranges::find(mapping.root.children, field, &MappedField::name);
    return mapped != mapping.root.children.end() && mapped->omitsEmpty && !row.find(field);
}

bool hasAnotherId(const OwnRow& own, const Counterpart& other)
{
    return !own.targetId.isEmpty() && !other.id.isEmpty() && other.id != own.targetId;
}

} // namespace

RowComparator::RowComparator(Database& database, const ReconcileJob& job, Snapshot* source,
                             const DownstreamRows* downstream, Timestamp started)
    : m_database(database), m_job(job), m_source(source), m_downstream(downstream), m_started(started),
      m_records(database, job.route.strategy.id), m_mapper(database, job.project, job.route),
      m_watermark(WatermarkStore(database, job.route.strategy.id).current()),
      m_fields(downstream ? downstream->layout.fields() : QStringList())
{
    const qint64 own = job.route.strategy.id;
    if (!job.route.target)
        return;
    const Identity target = job.route.target->identity(*job.project.findConnection(job.route.target->connection()));
    for (const Strategy& other : job.project.strategies) {
        const std::optional<Identity> theirs = IdentityStore(database, job.project, other).known(Move::End::Target);
        if (other.id != own && theirs && theirs->address() == target.address())
            m_neighbours.push_back(other.id);
    }
}

RowComparator::OwnSide RowComparator::takeOwnSide()
{
    const Layout& layout = m_downstream->layout;
    // A row that is not mapped is wide, and most of it is not compared.
    const MemberPicker members(membersReached(std::vector<FieldPath>(m_fields.begin(), m_fields.end())));

    OwnSide side;
    const RecordTally tally = m_records.tally();
    side.candidates.reserve(tally.live + tally.deleted);
    m_own.fill(m_job.route.strategy.id, [&](OwnRow& own, const Version& version) {
        const Json row = !own.json.isEmpty()             ? parseStoredJson(own.json)
                         : m_job.route.mapping.isEmpty() ? version.row(members)
                                                         : mappedRow(*m_records.load(own.recordId));
        if (own.json.isEmpty())
            own.json = row.toUtf8();
        own.key = keyOf(row, layout.key);
        side.recordIds.push_back(own.recordId);
        side.candidates.push_back(
            Candidate::of(keyOf(row, layout.key, &m_job.rules), own.targetId, row[layout.nameField].text()));
        side.candidates.back().isWanted = own.isWanted;
    });
    return side;
}

Json RowComparator::mappedRow(const Record& record)
{
    const bool isStored = record.output && !record.output->mapped.body.isEmpty();
    return isStored ? parseStoredJson(record.output->mapped.body) : m_mapper.map(record).fields.row;
}

Json RowComparator::mappedAsOf(Record record, const Version& version)
{
    record.number = FieldPath(m_job.route.codeField).in(version.row()).text();
    record.current = version;
    // As a deleted record, it is not held for having a code that is not its own today.
    record.current.deleted = true;
    return m_mapper.map(record).fields.row;
}

std::vector<std::string> RowComparator::formerKeys(qint64 recordId)
{
    std::vector<std::string> keys;
    const Record record = *loadRecord(m_database, recordId);
    const std::vector<Version> history = loadHistory(m_database, recordId);
    for (std::size_t i = 1; i < history.size(); ++i)
        keys.push_back(keyOf(mappedAsOf(record, history[i]), m_downstream->layout.key, &m_job.rules).toStdString());
    return keys;
}

std::optional<ComparedRow> RowComparator::compare(const Subject& subject)
{
    ComparedRow row;
    if (subject.recordId)
        row.recordId = subject.recordId;
    if (m_source) {
        const std::optional<Record> own = subject.recordId ? m_records.load(subject.recordId) : std::nullopt;
        const auto theirs = own                ? m_source->find(own->sourceId)
                            : subject.sighting ? std::optional(m_source->at(subject.sighting))
                                               : std::nullopt;
        row.hubNumber = own ? own->number : QString();
        row.others.push_back(atSource(own ? &*own : nullptr, theirs ? &*theirs : nullptr, row));
    }
    const auto own = m_downstream && subject.recordId ? std::optional(m_own.at(subject.recordId)) : std::nullopt;
    if (m_downstream)
        row.others.push_back(downstream(own ? &*own : nullptr, subject, row));

    // Another strategy may be pulling these records meanwhile.
    for (Counterpart& other : row.others) {
        if (isDrift(other.match) && row.recordId && loadRecord(m_database, *row.recordId)->current.storedAt > m_started)
            other.match = Match::InFlight;
    }
    if (!isDrift(row.match()))
        row.diagnosis = {};
    if (row.match() == Match::Same && own && !own->isWanted) {
        if (const std::optional<Output> output = OutputStore(m_database, m_job.route.strategy.id).find(own->recordId))
            row.diagnosis.evidence = Message::tr("It is excluded from delivery: %1.").arg(output->mapped.reason);
    }
    const auto saysNothing = [](const Counterpart& other) { return other.match == Match::Same && other.row.isEmpty(); };
    return std::ranges::all_of(row.others, saysNothing) ? std::nullopt : std::optional(std::move(row));
}

Counterpart RowComparator::atSource(const Record* own, const Snapshot::Sighting* theirs, ComparedRow& row)
{
    Counterpart other{Side::Source};
    const bool isLive = own && !own->current.deleted;
    if (isLive && !theirs && m_source->leavesOut(*own))
        return other;
    const bool hasDetail = theirs && !theirs->record.current.detail.isEmpty();
    const auto listRow = [&](const Record& record) { return sourceRow(record, hasDetail); };
    if (isLive)
        row.hub = sourceText(*own, hasDetail);
    if (theirs)
        other = {Side::Source, Match::Same, theirs->record.sourceId, theirs->record.number,
                 sourceText(theirs->record, hasDetail)};

    if (isLive != (theirs != nullptr)) {
        other.match = isLive ? Match::OnlyInHub : Match::OnlyInOther;
    } else if (isLive && (row.hub != other.row || own->current.enabled != theirs->record.current.enabled)) {
        const Json mine = listRow(*own);
        const Json now = listRow(theirs->record);
        QStringList members;
        addMembers(members, mine);
        addMembers(members, now);
        other.fields = differing(mine, now, members, Spelling::Exact);
        if (!other.fields.isEmpty())
            other.match = own->number == other.number ? Match::Changed : Match::Renumbered;
        if (other.fields.contains(variables::enabled))
            std::tie(row.hub, other.row) = std::pair(mine.toUtf8(), now.toUtf8());
    }
    if (other.match != Match::Same)
        other.noteValues(parseStoredJson(row.hub), parseStoredJson(other.row));
    if (other.match != Match::Same && theirs && theirs->isInFlight)
        other.match = Match::InFlight;
    else if (other.match != Match::Same)
        row.diagnosis = diagnoseSource(own, theirs, m_watermark);

    // Beside a target, all three are shown as mapped, and the evidence names what mapping hides.
    if (m_downstream && theirs) {
        Version version = theirs->record.current;
        if (own && !hasDetail)
            std::tie(version.detail, version.decrypted) = std::tie(own->current.detail, own->current.decrypted);
        const Json mapped = own && other.match == Match::Same
                                ? mappedRow(*own)
                                : mappedAsOf(own ? *own : Record{.sourceId = other.id}, version);
        other.row = mapped.toUtf8();
        for (const QString& field : isDrift(other.match) ? other.fields : QStringList()) {
            row.diagnosis.evidence =
                Message::tr("%1 %2: %3 → %4.")
                    .arg(row.diagnosis.evidence, field, QString::fromUtf8(listRow(*own)[field].toUtf8()),
                         QString::fromUtf8(listRow(theirs->record)[field].toUtf8()));
        }
        if (!other.fields.isEmpty())
            other.fields = differing(mappedRow(*own), mapped, m_fields, Spelling::Exact);
    }
    return other;
}

Counterpart RowComparator::downstream(const OwnRow* own, const Subject& subject, ComparedRow& row)
{
    const auto found = subject.pair.other >= 0 ? std::optional(m_theirs.at(subject.pair.other)) : std::nullopt;
    if (own) {
        row.hubNumber = own->key.isEmpty() ? own->number : own->key;
        row.hub = own->isDeleted ? QByteArray() : own->json;
    }
    row.isPairedByHand = subject.pair.isByHand;
    // Most rows are the same, and where their bytes are, neither is parsed.
    const bool isIdentical = own && found && found->json == own->json;
    Json mine = own && !isIdentical ? parseStoredJson(own->json) : Json();
    Json theirs = found && !isIdentical ? parseStoredJson(found->json) : Json();

    const bool isRespelt = own && found && !isIdentical && m_job.ledger();
    if (isRespelt)
        theirs = asCompared(m_job, mine, theirs);
    Counterpart other{m_downstream->side};
    if (found && ((own && own->isWanted) || !isNeighbours(*found))) {
        other = {m_downstream->side, Match::OnlyInOther, QString::fromUtf8(found->id),
                 isIdentical ? own->key : keyOf(theirs, m_downstream->layout.key),
                 isRespelt ? theirs.toUtf8() : found->json};
    }
    if (own && own->isWanted && found) {
        if (!isIdentical)
            other.fields = differing(mine, theirs, m_fields, Spelling::Free);
        if (!other.fields.isEmpty() && !found->numbers.isEmpty())
            other.fields = differing(mine, withNumbers(theirs, parseStoredJson(found->numbers), mine), other.fields,
                                     Spelling::Free);
        // No delivery would change such a field. Until the row is ours, it may show what the mapping has missed.
        if (own->presence == Output::Presence::Live)
            other.fields.removeIf([&](const QString& field) { return isLeftOut(field, mine, m_job.route.mapping); });
        other.match = matchOfPair(*own, other, *found);
        row.isUnlinked = !subject.pair.isDuplicate && isUnlinked(*own, other);
    } else if (own && own->isWanted) {
        other.match = Match::OnlyInHub;
    } else if (own && found && isDisabledThere(*own, *found)) {
        other.match = Match::Same;
    }
    if (subject.pair.isDuplicate && (own || !other.row.isEmpty()))
        other.match = Match::Duplicate;
    if (other.match != Match::Same && found && found->isInFlight)
        other.match = Match::InFlight;
    if (!isDrift(other.match))
        return other;

    if (isIdentical)
        mine = theirs = parseStoredJson(own->json);
    other.noteValues(mine, theirs);
    row.suggestion = suggestionFor(subject);
    if (row.others.empty() || !isDrift(row.others.front().match))
        row.diagnosis = own ? explain(*m_records.load(own->recordId), subject, other, row.isUnlinked)
                            : explainStranger(subject, theirs);
    if (own && found && own->isWanted && found->isEnabled == false)
        row.diagnosis.evidence = Message::tr("%1 It is disabled in the target.").arg(row.diagnosis.evidence);
    if (own && found && own->isWanted && found->isUnfinished)
        row.diagnosis.evidence =
            Message::tr("%1 It is not submitted or audited in the target.").arg(row.diagnosis.evidence);
    return other;
}

void RowComparator::addTo(TieOut& tieOut, const Subject& subject)
{
    const LedgerRules& ledger = *m_job.ledger();
    if (const auto own = subject.recordId ? std::optional(m_own.at(subject.recordId)) : std::nullopt;
        own && own->isWanted)
        tieOut.add(&TieOut::Day::hub, ledger, parseStoredJson(own->json));
    if (subject.pair.other < 0)
        return;
    if (const ForeignRow found = m_theirs.at(subject.pair.other); found.isEnabled != false)
        tieOut.add(&TieOut::Day::target, ledger, parseStoredJson(found.json));
}

bool RowComparator::isNeighbours(const ForeignRow& found)
{
    return std::ranges::any_of(m_neighbours, [&](qint64 id) {
        return !OutputStore(m_database, id).recordsWith(QString::fromUtf8(found.id)).empty();
    });
}

Match RowComparator::matchOfPair(const OwnRow& own, const Counterpart& other, const ForeignRow& found) const
{
    const QStringList& key = m_downstream->layout.key;
    const bool isKeyDifferent =
        std::ranges::any_of(key, [&](const QString& field) { return other.fields.contains(field); });
    if (isKeyDifferent && !own.key.isEmpty())
        return Match::Renumbered;
    return !other.fields.isEmpty() || hasAnotherId(own, other) || found.isEnabled == false || found.isUnfinished
               ? Match::Changed
               : Match::Same;
}

bool RowComparator::isUnlinked(const OwnRow& own, const Counterpart& other) const
{
    return m_job.route.target && own.presence &&
           (own.presence == Output::Presence::Absent || hasAnotherId(own, other) ||
            (own.targetId.isEmpty() && !other.id.isEmpty() && m_job.route.target->needsIds()));
}

bool RowComparator::isDisabledThere(const OwnRow& own, const ForeignRow& found) const
{
    if (found.isEnabled)
        return !*found.isEnabled;
    return m_job.route.target && !m_job.route.target->deletes() && own.presence == Output::Presence::Withdrawn;
}

Diagnosis RowComparator::explain(const Record& own, const Subject& subject, const Counterpart& other, bool isUnlinked)
{
    const std::optional<Version> superseding =
        subject.pair.hint == Pair::Hint::FormerCode
            ? supersedingVersion(own, parseStoredJson(m_theirs.at(subject.pair.suggested).json),
                                 m_downstream->layout.key)
            : supersedingVersion(own, parseStoredJson(other.row), other.fields);
    return diagnoseDownstream({own, other.match, AttemptStore(m_database, m_job.route.strategy.id).lastAccepted(own.id),
                               m_downstream->asOf, !other.row.isEmpty(), isUnlinked, superseding});
}

Diagnosis RowComparator::explainStranger(const Subject& subject, const Json& theirs)
{
    if (subject.pair.hint == Pair::Hint::FormerCode) {
        const Record owner = *m_records.load(subject.suggestedRecord);
        if (const std::optional<Version> since = supersedingVersion(owner, theirs, m_downstream->layout.key))
            return {DriftCause::RenumberedAtSource, Message::tr("\"%1\" had this code until batch %2, on %3.")
                                                        .arg(owner.number, since->batch, localText(since->storedAt))};
    }
    if (!m_job.route.target)
        return {};
    return {DriftCause::CreatedDownstream, subject.pair.isDuplicate
                                               ? Message::tr("Another row on that side has the same key or ID.")
                                               : Message::tr("No record in the hub has this key or ID.")};
}

std::optional<ComparedRow::Suggestion> RowComparator::suggestionFor(const Subject& subject)
{
    const Pair& pair = subject.pair;
    if (pair.hint == Pair::Hint::None)
        return std::nullopt;
    const Message reasons[] = {{},
                               Message::tr("that was its previous code"),
                               Message::tr("they differ only in leading zeros"),
                               Message::tr("they differ only in spaces, case or width"),
                               Message::tr("they have the same name")};
    const Record record = *m_records.load(pair.hub >= 0 ? subject.recordId : subject.suggestedRecord);
    const Json theirs = parseStoredJson(m_theirs.at(pair.hub >= 0 ? pair.suggested : pair.other).json);
    const QStringList& key = m_downstream->layout.key;
    return ComparedRow::Suggestion{record.id, keyOf(mappedRow(record), key), keyOf(theirs, key),
                                   reasons[static_cast<int>(pair.hint)]};
}

std::optional<Version> RowComparator::supersedingVersion(const Record& record, const Json& theirs,
                                                         const QStringList& fields)
{
    const std::vector<Version> history = fields.isEmpty() ? std::vector<Version>() : loadHistory(m_database, record.id);
    for (std::size_t i = 1; i < history.size(); ++i) {
        if (differing(mappedAsOf(record, history[i]), theirs, fields, Spelling::Free).isEmpty())
            return history[i - 1];
    }
    return std::nullopt;
}

QStringList RowComparator::differing(const Json& mine, const Json& theirs, const QStringList& fields,
                                     Spelling spelling) const
{
    QStringList found;
    for (const QString& field : fields) {
        const Json* own = mine.find(field);
        const Json* other = theirs.find(field);
        FieldRule rule = m_job.rules.ruleFor(field);
        rule.readsDates |= spelling == Spelling::Free && m_downstream && m_downstream->timeFields.contains(field);
        const bool isEqual = own && other
                                 ? rule.equates(*own, *other, spelling, m_job.route.zone)
                                 : rule.equates(FieldPath(field).gatheredFrom(mine),
                                                FieldPath(field).gatheredFrom(theirs), spelling, m_job.route.zone);
        if (!isEqual)
            found.append(field);
    }
    return found;
}

} // namespace tidemark
