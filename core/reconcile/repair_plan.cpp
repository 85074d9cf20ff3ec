#include "core/reconcile/repair_plan.h"

#include "core/base/json_parser.h"
#include "core/hub/delivery/attempt_store.h"
#include "core/hub/project/inbox_store.h"
#include "core/hub/reconcile/comparison_store.h"
#include "core/hub/records/record_store.h"
#include "core/sync/deletions.h"

namespace tidemark {
namespace {

using Counterpart = ComparedRow::Counterpart;
using Presence = Output::Presence;
using State = Output::State;
using Wish = Output::Wish;

constexpr std::size_t mostUnmappedValues = 8;

class Planner {
public:
    Planner(Database& database, const Route& route, const Comparison& comparison, const RepairRequest& request)
        : m_database(database), m_route(route), m_comparison(comparison), m_request(request),
          m_records(database, route.strategy.id)
    {
        // A field that nobody has seen downstream may be anything there.
        const ReconcileRules rules = ReconcileRules::of(route.strategy.reconcile);
        m_comparesAll = std::ranges::all_of(route.mapping.root.children, [&](const MappedField& field) {
            return comparison.fields.contains(field.name) || rules.fields.value(field.name).ignores;
        });
    }

    RepairActions plan()
    {
        m_plan.adopts = m_request.adopts;
        m_plan.forwards = m_comparison.against.has(Side::Target);
        if (m_request.adopts) {
            forEach(m_request.rows, [this](const ComparedRow& row) { repairDownstream(row); });
            forEach(RowChoice::drift(), [this](const ComparedRow& row) { doubtIfAmbiguous(row); });
        } else {
            forEach(m_request.rows, [this](const ComparedRow& row) { mend(row); });
            if (m_plan.forwards && m_request.rows.isWhole() && m_request.rows.matches == RowChoice::drift().matches)
                forEach({.matches = {Match::Same}, .onlyUnlinked = true},
                        [this](const ComparedRow& row) { repairDownstream(row); });
        }
        applyBrakes();
        m_plan.pulls = m_actions.pulls.size();
        m_plan.links = std::ssize(m_actions.links);
        return m_actions;
    }

private:
    void forEach(const RowChoice& choice, const std::function<void(const ComparedRow&)>& visit)
    {
        ComparisonStore store(m_database);
        for (const RowMark& mark : store.marks(m_request.batch, choice))
            visit(*store.row(m_request.batch, mark.position));
    }

    void mend(const ComparedRow& row)
    {
        if (!isDrift(row.match()) || ComparisonStore(m_database).noteFor(m_route.strategy.id, row))
            return;
        const Counterpart& first = row.others.front();
        const bool pulls = first.side == Side::Source && isDrift(first.match);
        if (pulls)
            first.match == Match::OnlyInHub ? m_actions.deletions.push_back(*row.recordId)
                                            : m_actions.pulls.append(first.id);
        const bool isSeenTo =
            row.others.back().side != Side::Source && isDrift(row.others.back().match) && repairDownstream(row);
        m_plan.beyondRepair += !pulls && !isSeenTo;
    }

    /// Nothing where there is no target, or where the row has been sent since and the comparison says nothing of it.
    std::optional<Output> outputOf(const ComparedRow& row)
    {
        if (!row.recordId || !m_route.target)
            return std::nullopt;
        const std::vector<DeliveryAttempt> log = AttemptStore(m_database, m_route.strategy.id).ofRecord(*row.recordId);
        return log.empty() || log.front().batch < m_comparison.run.batch ? m_records.load(*row.recordId)->output
                                                                         : std::nullopt;
    }

    /// Gives whether the plan has anything to do or to say about it.
    bool repairDownstream(const ComparedRow& row)
    {
        const Counterpart& other = row.others.back();
        const bool isHeld = !m_request.adopts && row.recordId && noteIfHeld(*row.recordId);
        const std::optional<Output> output = outputOf(row);
        if (!output || other.match == Match::Duplicate)
            return isHeld;
        if (row.suggestion) {
            ++m_plan.ambiguous;
            return true;
        }
        if (row.isUnlinked && other.id.isEmpty() && idInTable(other).isEmpty() && m_route.target->needsIds()) {
            ++m_plan.withoutIds;
            return true;
        }
        const bool isOwed = row.isUnlinked ? !link(row, other, *output) : reopen(other, *output);
        if (isOwed && !m_request.adopts) {
            m_actions.deliveries.push_back(output->recordId);
            m_plan.sends += !isHeld;
        }
        return isHeld || isOwed || row.isUnlinked;
    }

    void doubtIfAmbiguous(const ComparedRow& row)
    {
        const std::optional<Output> output =
            row.suggestion || row.others.back().match == Match::Duplicate ? outputOf(row) : std::nullopt;
        if (output && output->owed() == WriteAction::Create && output->state() == State::Waiting) {
            m_actions.doubts.push_back(output->recordId);
            ++m_plan.ambiguous;
        }
    }

    QString idInTable(const Counterpart& other) const
    {
        const TargetKey* key = m_route.target->key();
        return key ? key->idOf(parseStoredJson(other.row)) : QString();
    }

    /// Gives whether the target has just the row that the hub would send.
    bool link(const ComparedRow& row, const Counterpart& other, const Output& output)
    {
        const bool isEqual = m_comparesAll && other.match == Match::Same &&
                             parseStoredJson(row.hub) == parseStoredJson(output.mapped.body);
        m_actions.links.push_back(
            {output.recordId, other.id.isEmpty() ? idInTable(other) : other.id, isEqual ? output.mapped.digest : 0});
        m_plan.equal += isEqual;
        return isEqual;
    }

    /// Makes the row owed, unless sending it could create it twice or would remove it from the target.
    bool reopen(const Counterpart& other, const Output& output)
    {
        if (output.mapped.wish == Wish::Leave || (output.mapped.wish == Wish::Withdraw &&
                                                  (m_route.target->deletes() || output.presence == Presence::Absent)))
            return false;
        const State state = output.state();
        const bool isLacking = other.row.isEmpty() && (output.presence != Presence::Absent ||
                                                       state == State::Unanswered || state == State::InDoubt);
        // A file may be old or partial, and so may a list with no proof. Neither shows that the target lacks a row.
        const bool isLost = isLacking && other.side == Side::Target && m_comparison.run.verdict == Verdict::Complete;
        if (isLacking && !isLost && !m_route.target->isIdempotent(WriteAction::Create))
            return false;
        (isLost ? m_actions.recreations : m_actions.resends).push_back(output.recordId);
        return true;
    }

    bool noteIfHeld(qint64 recordId)
    {
        if (m_records.load(recordId)->output.value_or(Output()).mapped.wish != Wish::Hold)
            return false;
        ++m_plan.held;
        for (const UnmappedValue& value : InboxStore(m_database).ofRecord(m_route.strategy.id, recordId)) {
            const auto isSame = [&](const UnmappedValue& known) {
                return known.dictionary == value.dictionary && known.key == value.key;
            };
            if (value.holdsRows && value.kind == UnmappedValue::Kind::Unknown &&
                m_plan.unmapped.size() < mostUnmappedValues && std::ranges::none_of(m_plan.unmapped, isSame))
                m_plan.unmapped.push_back(value);
        }
        return true;
    }

    void applyBrakes()
    {
        const auto isMass = [this](qint64 rows) {
            return rows > 0 && brakeHolds(rows, m_records.tally().live, m_route.strategy.deletionBrakePercent);
        };
        m_plan.deletions = std::ssize(m_actions.deletions);
        m_actions.mayBeUnread = m_comparison.run.verdict != Verdict::Complete || m_comparison.run.counts.failed > 0;
        m_plan.brakeHolds = m_plan.deletions > 0 && m_request.confirmedDeletions != m_plan.deletions &&
                            (m_actions.mayBeUnread || isMass(m_plan.deletions));

        std::vector<qint64>& lost = m_actions.recreations;
        if (!isMass(std::ssize(lost)) || m_request.confirmedRecreations == std::ssize(lost) ||
            m_route.target->isIdempotent(WriteAction::Create))
            return;
        m_plan.brakedRecreations = std::ssize(lost);
        m_plan.sends = std::max<qint64>(m_plan.sends - std::ssize(lost), 0);
        std::ranges::sort(lost);
        std::erase_if(m_actions.deliveries, [&](qint64 id) { return std::ranges::binary_search(lost, id); });
        lost.clear();
    }

    Database& m_database;
    const Route& m_route;
    const Comparison& m_comparison;
    const RepairRequest& m_request;
    RecordStore m_records;
    bool m_comparesAll = false;
    RepairActions m_actions;
    RepairPlan& m_plan = m_actions.plan;
};

} // namespace

Result<RepairActions> RepairActions::of(Database& database, const Route& route, const Comparison& comparison,
                                        const RepairRequest& request)
{
    if (!comparison.isNewest)
        return invalid(Message::tr("A newer comparison has replaced this one."),
                       Message::tr("Repair from the newer comparison."));
    return Planner(database, route, comparison, request).plan();
}

} // namespace tidemark
