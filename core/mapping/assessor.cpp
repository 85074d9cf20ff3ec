#include "core/mapping/assessor.h"

#include "core/base/json_diff.h"
#include "core/base/json_parser.h"
#include "core/hub/record_store.h"
#include "core/hub/sending_store.h"

namespace tidemark {
namespace {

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

struct Assessor::Change {
    Sending accepted;
    Json before;
    Record record;
    /// The record as it was then.
    std::optional<Version> then;
};

Assessor::Assessor(Database& database, const Project& project, const Route& route)
    : m_database(database), m_route(route), m_mapper(database, project, route), m_likeness(route)
{
}

std::optional<Assessor::Change> Assessor::changeOf(const Output& output)
{
    std::optional<Sending> accepted = SendingStore(m_database, m_route.strategy.id).lastAccepted(output.recordId);
    if (!accepted)
        return std::nullopt;
    Change change{*accepted, parseStoredJson(accepted->body), *loadRecord(m_database, output.recordId)};
    change.then = accepted->versionBatch == change.record.current.batch
                      ? change.record.current
                      : loadVersion(m_database, output.recordId, accepted->versionBatch);
    return change;
}

/// What the row would be now if its record had not changed since it was accepted. Nothing where no edit has touched it.
std::optional<Output::Mapped> Assessor::byEditAlone(const Output& output, const Change& change)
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

QStringList Assessor::blanked(const Json& before, const QByteArray& after) const
{
    Json row = parseStoredJson(after);
    // A table keeps a column that is no longer mapped, where an API may empty it.
    for (const Json::Member& member : before.members()) {
        if (std::holds_alternative<TableTarget>(m_route.target->kind) && !row.find(member.key))
            row.set(member.key, member.value);
    }
    return blankedFields(before, row);
}

std::optional<std::pair<QString, QString>> Assessor::replacementIn(const Change& change) const
{
    if (!change.then || change.then->batch == change.record.current.batch)
        return std::nullopt;
    return m_likeness.replacement(change.then->row(), change.record.current.row());
}

std::vector<Risk> Assessor::risksOf(const Output& output)
{
    using Kind = Risk::Kind;
    const std::optional<Change> change = changeOf(output);
    const bool wasDisabled = change && change->accepted.action == Sending::Action::Disable;
    const std::optional<Output::Mapped> edited = change ? byEditAlone(output, *change) : std::nullopt;
    const auto editIf = [&](bool isCause) { return isCause ? output.edit : std::nullopt; };
    if (output.owed() == Sending::Action::Disable) {
        if (wasDisabled)
            return {};
        return {{Kind::Disabling, {}, editIf(edited && edited->wish == Output::Wish::Withdraw)}};
    }
    if (!change || (wasDisabled && m_route.target->deletes()))
        return {};

    std::vector<Risk> risks;
    const bool isSent = edited && edited->wish == Output::Wish::Send;
    for (const QString& field : blanked(change->before, output.mapped.body))
        risks.push_back(
            {Kind::Blanking, field, editIf(isSent && blanked(change->before, edited->body).contains(field))});
    if (replacementIn(*change))
        risks.push_back({Kind::Replacement});
    // A row that comes back after a disabling has the digest of no row.
    const QString rewritten = isSent ? changedFields(change->before, parseStoredJson(edited->body)) : QString();
    if (!rewritten.isEmpty() || (isSent && !wasDisabled && edited->digest != change->accepted.digest))
        risks.push_back({Kind::Rewrite, rewritten, output.edit});
    return risks;
}

BrakePlan::Sample Assessor::sampleOf(const Output& output, const Risk& risk)
{
    const Record record = *loadRecord(m_database, output.recordId);
    BrakePlan::Sample sample{record.number.isEmpty() ? record.sourceId : record.number};
    const std::optional<Change> change = changeOf(output);
    if (!change)
        return sample;
    const Json after = parseStoredJson(output.mapped.body);
    if (risk.kind == Risk::Kind::Disabling) {
        sample.before = shortText(change->before);
        sample.after = (m_route.target->deletes() ? Message::tr("(deleted)") : Message::tr("(disabled)")).text();
    } else if (risk.kind == Risk::Kind::Replacement) {
        std::tie(sample.before, sample.after) = replacementIn(*change).value_or(std::pair<QString, QString>());
    } else {
        sample.field = risk.field.section(u',', 0, 0).section("[]", 0, 0);
        sample.before = shortText(FieldPath(sample.field).in(change->before));
        sample.after = shortText(FieldPath(sample.field).in(after));
    }
    return sample;
}

} // namespace tidemark
