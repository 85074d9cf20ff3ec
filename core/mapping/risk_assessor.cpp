#include "core/mapping/risk_assessor.h"

#include "core/base/json_diff.h"
#include "core/base/json_parser.h"
#include "core/hub/delivery/attempt_store.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/record_store.h"
#include "core/project/variables/variables.h"

namespace tidemark {
namespace {

/// Before the path of a field that is the source's own, and not a mapped one.
constexpr QLatin1String ofSource("source.");

bool hasValue(const FieldPath& path, const Json& row)
{
    return std::ranges::any_of(path.findAll(row), [](const Json* value) { return hasContent(*value); });
}

QString shortText(const Json& value)
{
    constexpr qsizetype longest = 200;
    const QString text = value.plainText();
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

QString changedFields(const Json& before, const Json& after)
{
    QStringList places;
    for (const Difference& difference : differences(before, after))
        places.append(difference.place);
    return places.join(", ");
}

} // namespace

struct RiskAssessor::Change {
    DeliveryAttempt accepted;
    Json before;
    Record record;
    /// The record as it was then.
    std::optional<Version> then;
    /// The source's row then and now, where it has changed since.
    std::optional<std::pair<Json, Json>> atSource;
};

RiskAssessor::RiskAssessor(Database& database, const Project& project, const Route& route)
    : m_database(database), m_route(route), m_mapper(database, project, route), m_duplicates(database, project, route),
      m_similar(route), m_fieldsRead(sourceFieldsOf(route))
{
}

std::optional<RiskAssessor::Change> RiskAssessor::changeOf(const Output& output)
{
    std::optional<DeliveryAttempt> accepted =
        AttemptStore(m_database, m_route.strategy.id).lastAccepted(output.recordId);
    if (!accepted)
        return std::nullopt;
    Change change{*accepted, parseStoredJson(accepted->body), *loadRecord(m_database, output.recordId)};
    change.then = accepted->versionBatch == change.record.current.batch
                      ? change.record.current
                      : loadVersion(m_database, output.recordId, accepted->versionBatch);
    if (change.then && change.then->batch != change.record.current.batch)
        change.atSource = {change.then->row(), change.record.current.row()};
    return change;
}

std::optional<DuplicateFinder::Twin> RiskAssessor::duplicateOf(const Output& output)
{
    return m_duplicates.of(*loadRecord(m_database, output.recordId), output);
}

/// What the row would be now if its record had not changed since it was accepted. Nothing where no edit has touched it.
std::optional<Output::Mapped> RiskAssessor::byEditAlone(const Output& output, const Change& change)
{
    if (!output.edit)
        return std::nullopt;
    if (!change.then || change.then->batch == output.versionBatch)
        return output.mapped;
    Record former = change.record;
    former.current = *change.then;
    if (!m_route.codeField.isEmpty())
        former.number = FieldPath(m_route.codeField).in(former.current.row()).text();
    return m_mapper.map(former).mapped;
}

QStringList RiskAssessor::blanked(const Json& before, const QByteArray& after) const
{
    Json row = parseStoredJson(after);
    // A table keeps a column that is no longer mapped, where an API may empty it.
    for (const Json::Member& member : before.members()) {
        if (m_route.target->keepsUnsentFields() && !row.find(member.key))
            row.set(member.key, member.value);
    }
    return blankedFields(before, row);
}

/// A default, a dictionary or a text around it can hide that a value is gone.
QStringList RiskAssessor::emptiedAtSource(const Change& change, const QStringList& blankedAlready) const
{
    if (!change.atSource)
        return {};
    const auto& [before, after] = *change.atSource;
    QStringList fields;
    for (const SourceField& field : m_fieldsRead) {
        const QString filled = field.place.section(u'.', 1, 1);
        const auto isIt = [&](const QString& one) { return one.section(u'.', 0, 0).section(u'[', 0, 0) == filled; };
        if (field.use == SourceField::Use::Mapped && hasValue(field.path, before) && !hasValue(field.path, after) &&
            std::ranges::none_of(blankedAlready, isIt))
            fields.append(ofSource + field.path.text());
    }
    fields.removeDuplicates();
    return fields;
}

QStringList RiskAssessor::droppedFromBody(const Output& output, const Change& change)
{
    if (!output.edit || output.edit->kind != DefinitionEdit::Kind::Strategy || output.edit->version < 2)
        return {};
    if (m_versions.empty())
        m_versions = ProjectStore(m_database).versions(m_route.strategy.id);
    const TargetDefinition former(m_versions.at(output.edit->version - 2).definition["target"]);
    QStringList fields;
    for (const Json::Member& field : change.before.members()) {
        if (hasContent(field.value) && former.carries(field.key) && !m_route.strategy.target.carries(field.key))
            fields.append(field.key);
    }
    return fields;
}

std::optional<std::pair<QString, QString>> RiskAssessor::replacementIn(const Change& change) const
{
    return change.atSource ? m_similar.replacement(change.atSource->first, change.atSource->second) : std::nullopt;
}

std::vector<Risk> RiskAssessor::risksOf(const Output& output)
{
    using Kind = Risk::Kind;
    if (output.owed() == WriteAction::Create) {
        const std::optional<DuplicateFinder::Twin> twin = duplicateOf(output);
        return twin ? std::vector{twin->risk} : std::vector<Risk>();
    }
    const std::optional<Change> change = changeOf(output);
    const bool wasDisabled = change && change->accepted.action == WriteAction::Disable;
    const std::optional<Output::Mapped> edited = change ? byEditAlone(output, *change) : std::nullopt;
    const auto editIf = [&](bool isCause) { return isCause ? output.edit : std::nullopt; };
    if (output.owed() == WriteAction::Disable) {
        const LedgerRules* ledger = m_route.target->ledger();
        const bool reverses = ledger && ledger->holdsDocuments;
        if (wasDisabled && !reverses)
            return {};
        return {{reverses ? Kind::Reversal : Kind::Disabling,
                 {},
                 editIf(edited && edited->wish == Output::Wish::Withdraw)}};
    }
    if (!change || (wasDisabled && m_route.target->deletes()))
        return {};

    std::vector<Risk> risks;
    const bool isSent = edited && edited->wish == Output::Wish::Send;
    const QStringList emptied = blanked(change->before, output.mapped.body);
    for (const QString& field : emptiedAtSource(*change, emptied))
        risks.push_back({Kind::Blanking, field});
    for (const QString& field : droppedFromBody(output, *change)) {
        if (!emptied.contains(field))
            risks.push_back({Kind::Blanking, field, output.edit});
    }
    for (const QString& field : emptied)
        risks.push_back(
            {Kind::Blanking, field, editIf(isSent && blanked(change->before, edited->body).contains(field))});
    if (replacementIn(*change))
        risks.push_back({Kind::Replacement});
    // After a disabling or an adoption, the accepted digest is not that of the accepted row.
    const bool hasOtherBody =
        isSent && !wasDisabled && change->accepted.digest != 0 && edited->digest != change->accepted.digest;
    const QString rewritten = isSent ? changedFields(change->before, parseStoredJson(edited->body)) : QString();
    if (!rewritten.isEmpty() || hasOtherBody)
        risks.push_back({Kind::Rewrite, rewritten, output.edit});
    return risks;
}

BrakePlan::Sample RiskAssessor::sampleOf(const Output& output, const Risk& risk)
{
    const Record record = *loadRecord(m_database, output.recordId);
    BrakePlan::Sample sample{record.number.isEmpty() ? record.sourceId : record.number};
    const Json after = parseStoredJson(output.mapped.body);
    if (risk.isOfAnotherRow())
        return {
            sample.number, {}, shortText(duplicateOf(output).value_or(DuplicateFinder::Twin()).row), shortText(after)};
    const std::optional<Change> change = changeOf(output);
    if (risk.kind == Risk::Kind::Reversal) {
        return {sample.number,
                {},
                shortText(change ? change->before : after),
                (m_route.target->deletes() ? Message::tr("(unaudited, then deleted)")
                                           : Message::tr("(unaudited, then voided)"))
                    .text()};
    }
    if (!change)
        return sample;
    if (risk.kind == Risk::Kind::Disabling) {
        sample.before = shortText(change->before);
        sample.after = (m_route.target->deletes() ? Message::tr("(deleted)") : Message::tr("(disabled)")).text();
    } else if (risk.kind == Risk::Kind::Replacement) {
        std::tie(sample.before, sample.after) = replacementIn(*change).value_or(std::pair<QString, QString>());
    } else {
        const std::vector<Difference> changed = differences(change->before, after);
        sample.field = risk.field.startsWith(ofSource) && !changed.empty()
                           ? changed.front().place
                           : risk.field.section(u',', 0, 0).section("[]", 0, 0);
        sample.before = shortText(FieldPath(sample.field).in(change->before));
        if (risk.kind == Risk::Kind::Rewrite || m_route.strategy.target.carries(sample.field.section(u'.', 0, 0)))
            sample.after = shortText(FieldPath(sample.field).in(after));
    }
    return sample;
}

} // namespace tidemark
