#include "core/mapping/change_brake.h"

#include "core/base/crypto.h"
#include "core/hub/delivery/missing_field_tracker.h"
#include "core/hub/records/record_set.h"
#include "core/mapping/plan_writer.h"
#include "core/mapping/risk_assessor.h"
#include "core/mapping/shared_code_finder.h"
#include "core/state/delivery/move.h"

namespace tidemark {
namespace {

using Clearance = Output::Clearance;
using Tally = RiskStore::Tally;

constexpr int rowsAssessedAtOnce = 2000;

} // namespace

ChangeBrake::ChangeBrake(Database& database, const Project& project, const Route& route)
    : m_database(database), m_project(project), m_route(route), m_outputs(database, route.strategy.id),
      m_risks(database, route.strategy.id), m_progress(database, route.strategy.id)
{
}

bool ChangeBrake::isBehind()
{
    return !m_outputs.unassessed(1).empty() || !m_progress.isWeighedAt(m_route.strategy.changeBrakePercent) ||
           MissingFieldTracker(m_database, m_route.strategy.id).isDue(m_route) || m_progress.siblings() != siblings();
}

void ChangeBrake::reconsiderCreates()
{
    m_outputs.assessCreatesAgain(Output::State::Braked);
    if (m_outputs.unassessed(1).empty())
        return;
    m_progress.askForWeighing();
    while (isBehind())
        advance();
}

QString ChangeBrake::siblings() const
{
    QStringList names;
    std::ranges::transform(siblingsOf(m_route, m_project), std::back_inserter(names), &Strategy::name);
    return names.join(u'\n');
}

void ChangeBrake::advance()
{
    if (MissingFieldTracker tracker(m_database, m_route.strategy.id); tracker.isDue(m_route))
        tracker.take(m_route);
    if (const QString others = siblings(); others != m_progress.siblings()) {
        for (const Output::State state : {Output::State::Waiting, Output::State::Braked})
            m_outputs.assessCreatesAgain(state);
        m_progress.noteSiblings(others);
    }
    assess(m_outputs.unassessed(rowsAssessedAtOnce));
    if (m_outputs.unassessed(1).empty() && !m_progress.isWeighedAt(m_route.strategy.changeBrakePercent))
        weigh();
}

void ChangeBrake::assess(std::vector<Output> outputs)
{
    RiskAssessor assessor(m_database, m_project, m_route);
    for (Output& output : outputs) {
        const std::vector<Risk> risks = assessor.risksOf(output);
        m_risks.replace(output.recordId, risks);
        output.clearance = risks.empty() ? Clearance::Harmless : Clearance::Unweighed;
        m_outputs.saveDelivery(output);
    }
    if (std::ranges::count(outputs, Clearance::Unweighed, &Output::clearance) > 0 ||
        (!outputs.empty() && SharedCodeFinder(m_database, m_route).isNeeded()))
        m_progress.askForWeighing();
}

void ChangeBrake::assessSharedCodes()
{
    // A row that has no risk left is not weighed, so it is released here.
    for (const qint64 recordId :
         m_risks.replaceKind(Risk::Kind::SharedCode, SharedCodeFinder(m_database, m_route).find())) {
        if (auto output = m_outputs.find(recordId); output && output->clearance == Clearance::Braked) {
            output->clearance = Clearance::Cleared;
            m_outputs.saveDelivery(*output);
        }
    }
}

void ChangeBrake::weigh()
{
    // While it holds, neither time, nor new rows, nor skipping some may let the others go unseen.
    const bool isHolding = m_progress.brakedBase().has_value();
    m_risks.forgetOutdated();
    assessSharedCodes();
    if (!isHolding)
        m_risks.forgetOld();
    const std::vector<Tally> tallies = m_risks.tallies(isHolding);
    const qint64 base = excesses(tallies, 0).empty() ? 0 : delivered(tallies);

    RecordSet braked;
    for (const Tally& tally : excesses(tallies, base)) {
        for (const qint64 recordId : m_risks.owedRecords(tally))
            braked.insert(recordId);
    }
    for (const auto& [recordId, clearance] : m_risks.clearances()) {
        if (const Clearance due = braked.contains(recordId) ? Clearance::Braked : Clearance::Cleared;
            due != clearance) {
            Output output = *m_outputs.find(recordId);
            output.clearance = due;
            m_outputs.saveDelivery(output);
        }
    }
    m_progress.noteWeighed(m_route.strategy.changeBrakePercent,
                           m_outputs.count(Output::State::Braked) > 0 ? std::optional(base) : std::nullopt);
}

qint64 ChangeBrake::delivered(const std::vector<Tally>& tallies)
{
    if (const std::optional<qint64> base = m_progress.brakedBase())
        return *base;
    const auto disablings = std::ranges::find(tallies, Risk::Kind::Disabling, &Tally::kind);
    return m_outputs.countLive() + (disablings == tallies.end() ? 0 : disablings->sent);
}

std::vector<Tally> ChangeBrake::excesses(std::vector<Tally> tallies, qint64 base) const
{
    std::erase_if(tallies, [&](const Tally& tally) {
        return !isTooMany(tally.kind, tally.rows, base, m_route.strategy.changeBrakePercent);
    });
    return tallies;
}

std::vector<Tally> ChangeBrake::presentExcesses()
{
    const std::optional<qint64> base = m_progress.brakedBase();
    return base ? excesses(m_risks.tallies(true), *base) : std::vector<Tally>();
}

BrakePlan ChangeBrake::plan()
{
    const Barrier barrier = m_progress.barrier();
    BrakePlan found{m_outputs.counts(barrier).braked, 0, barrier};
    if (!found.isEmpty()) {
        found.delivered = m_outputs.countLive();
        found.lines = planLines(m_database, m_project, m_route, presentExcesses());
        found.id = planId(barrier);
    }
    return found;
}

QString ChangeBrake::planId(const Barrier& barrier)
{
    quint64 sum = m_outputs.digestOf(Output::State::Braked) + digest(barrier.unknownFields.join(u'\n').toUtf8());
    if (barrier.holds(WriteAction::Create))
        sum += m_outputs.digestOf(Output::State::Waiting);
    return QString::number(sum, 16).right(8);
}

Result<> ChangeBrake::approve(const PlanApproval& approval)
{
    const Barrier barrier = m_progress.barrier();
    const Message advice = Message::tr("Nothing was sent. Review the plan again.");
    if (const qint64 held = m_outputs.counts(barrier).braked; held != approval.rows)
        return invalid(
            Message::tr("The change brake is blocking %Ln row(s), not %1.", nullptr, held).arg(approval.rows), advice);
    if (!approval.planId.isEmpty() && approval.planId != planId(barrier))
        return invalid(Message::tr("The blocked rows have changed since that plan was shown."), advice);
    m_risks.approveBraked(presentExcesses());
    MissingFieldTracker(m_database, m_route.strategy.id).acceptUnknown();
    // Until the source has been read, the creates that could double a row are not in the plan.
    if (barrier.unsure && m_outputs.countWaiting(WriteAction::Create) > 0 &&
        m_progress.hasAllRecords(std::numeric_limits<qint64>::max()))
        m_progress.setUnsure({});
    weigh();
    return {};
}

} // namespace tidemark
