#include "core/reconcile/repair_plan.h"

#include "core/hub/comparison_store.h"
#include "core/hub/inbox_store.h"
#include "core/hub/record_store.h"
#include "core/hub/sending_store.h"
#include "core/sync/deletions.h"

namespace tidemark {
namespace {

using Counterpart = ComparedRow::Counterpart;
using Presence = Output::Presence;
using State = Output::State;
using Wish = Output::Wish;

class Planner {
public:
    Planner(Database& database, const Route& route, const Comparison& comparison, const RepairRequest& request)
        : m_database(database), m_route(route), m_comparison(comparison), m_request(request),
          m_records(database, route.strategy.id)
    {
    }

    Mending plan()
    {
        ComparisonStore store(m_database);
        for (const RowMark& mark : store.marks(m_request.batch, m_request.rows)) {
            const ComparedRow row = *store.row(m_request.batch, mark.position);
            bool isMended = false;
            for (const Counterpart& other : row.others) {
                if (m_request.adopts ? other.side != Side::Source && row.isUnlinked : isDrift(other.match) && !row.note)
                    isMended |= other.side == Side::Source ? pull(row, other) : mendDownstream(row, other);
            }
            m_mending.plan.beyondRepair += !isMended && (isDrift(row.match()) || m_request.adopts);
        }
        RepairPlan& plan = m_mending.plan;
        plan.forwards = m_comparison.against.has(Side::Target);
        plan.pulls = m_mending.pulls.size();
        plan.deletions = std::ssize(m_mending.deletions);
        plan.links = std::ssize(m_mending.links);
        plan.brakeHolds = m_request.confirmedDeletions != plan.deletions && plan.deletions > 0 &&
                          brakeHolds(plan.deletions, m_records.tally().live, m_route.strategy.deletionBrakePercent);
        return m_mending;
    }

private:
    bool pull(const ComparedRow& row, const Counterpart& other)
    {
        other.match == Match::OnlyInHub ? m_mending.deletions.push_back(*row.recordId)
                                        : m_mending.pulls.append(other.id);
        return true;
    }

    bool mendDownstream(const ComparedRow& row, const Counterpart& other)
    {
        const std::optional<Record> record = row.recordId ? m_records.load(*row.recordId) : std::nullopt;
        if (!record || !record->output || other.match == Match::Duplicate)
            return false;
        const Output& output = *record->output;
        const bool isHeld = output.mapped.wish == Wish::Hold;
        if (isHeld && !m_request.adopts)
            noteHeld(record->id);
        // What the comparison saw says nothing about a row that has been sent since.
        const std::vector<Sending> log = SendingStore(m_database, m_route.strategy.id).ofRecord(record->id);
        if (!m_route.target || (!log.empty() && log.front().batch > m_comparison.run.batch))
            return isHeld;

        if (row.isUnlinked) {
            if (!link(row, other, output))
                return false;
        } else if (!reopen(other, output)) {
            return isHeld;
        }
        const bool isEqual = row.isUnlinked && m_mending.links.back().equalDigest != 0;
        if (!m_request.adopts && !isEqual) {
            m_mending.deliveries.push_back(record->id);
            m_mending.plan.sends += !isHeld;
        }
        return true;
    }

    bool link(const ComparedRow& row, const Counterpart& other, const Output& output)
    {
        const auto* table = std::get_if<TableTarget>(&m_route.target->kind);
        const QString id = table && other.id.isEmpty() ? table->idOf(parseStoredJson(other.row)) : other.id;
        if (id.isEmpty() && m_route.target->needsIds())
            return false;
        const bool isEqual = other.match == Match::Same;
        const bool isStillSo = parseStoredJson(row.hub) == parseStoredJson(output.mapped.body);
        m_mending.links.push_back({output.recordId, id, isEqual && isStillSo ? output.mapped.digest : 0});
        m_mending.plan.equal += m_mending.links.back().equalDigest != 0;
        return true;
    }

    /// Makes the row owed, unless sending it could create it twice or would remove it from the target.
    bool reopen(const Counterpart& other, const Output& output)
    {
        if (output.mapped.wish == Wish::Leave || (output.mapped.wish == Wish::Withdraw &&
                                                  (m_route.target->deletes() || output.presence == Presence::Absent)))
            return false;
        const State state = output.state();
        const bool mayBeThere =
            output.presence != Presence::Absent || state == State::Unanswered || state == State::InDoubt;
        // A file may be old or partial, so it never proves that the target lacks a row.
        if (other.row.isEmpty() && mayBeThere && other.side == Side::File && output.presence == Presence::Absent)
            return false;
        const bool isLost = other.row.isEmpty() && mayBeThere && other.side == Side::Target;
        (isLost ? m_mending.recreations : m_mending.resendings).push_back(output.recordId);
        return true;
    }

    void noteHeld(qint64 recordId)
    {
        ++m_mending.plan.held;
        std::vector<UnmappedValue>& all = m_mending.plan.unmapped;
        for (const UnmappedValue& value : InboxStore(m_database).ofRecord(m_route.strategy.id, recordId)) {
            const auto isSame = [&](const UnmappedValue& known) {
                return known.dictionary == value.dictionary && known.key == value.key;
            };
            if (value.holdsRows && value.kind == UnmappedValue::Kind::Unknown && all.size() < mostValues &&
                std::ranges::none_of(all, isSame))
                all.push_back(value);
        }
    }

    static constexpr std::size_t mostValues = 8;

    Database& m_database;
    const Route& m_route;
    const Comparison& m_comparison;
    const RepairRequest& m_request;
    RecordStore m_records;
    Mending m_mending;
};

} // namespace

Mending Mending::of(Database& database, const Route& route, const Comparison& comparison, const RepairRequest& request)
{
    return Planner(database, route, comparison, request).plan();
}

} // namespace tidemark
