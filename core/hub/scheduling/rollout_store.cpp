#include "core/hub/scheduling/rollout_store.h"

#include "core/hub/reconcile/comparison_store.h"
#include "core/hub/records/run_store.h"

#include <QDateTime>

namespace tidemark {

Rollout::Evidence RolloutStore::evidence(qint64 pullerId, Instant now, const QTimeZone& zone)
{
    Rollout::Evidence found{.comparisons = ComparisonStore(m_database).list(m_strategy, 400),
                            .today = toDateTime(now, zone).date(),
                            .marks = marks()};
    const qint64 init = m_database.integer(
        "SELECT min(id) FROM run WHERE strategy_id = ? AND kind = 'init' AND state = 'done'", {pullerId});
    if (const Result<Run> run = RunStore(m_database).run(init))
        found.init = *run;
    const auto trial = found.marks.find(Rollout::Step::Trial);
    found.days = days(pullerId, trial == found.marks.end() ? Instant() : trial->second.at, zone);
    return found;
}

std::vector<TrialDay> RolloutStore::days(qint64 pullerId, Timestamp since, const QTimeZone& zone)
{
    // Differences from a target are left out, since nothing is delivered during a trial.
    Rows row = m_database.query(
        "SELECT started_ms, kind = 'pull' AND started_by <> 'hand', added + changed, modified_from, modified_to, "
        "kind <> 'reconcile' AND state IN ('failed', 'interrupted'), state = 'done' AND kind IN ('validate', "
        "'reconcile'), late + differences "
        "FROM run WHERE strategy_id = ? AND started_ms >= ? AND (kind IN ('pull', 'compensate', 'validate') OR "
        "checks_source) ORDER BY id",
        {pullerId, since});
    std::vector<TrialDay> all;
    Timestamp dayEnd;
    while (row.next()) {
        const Timestamp started = row.timestamp();
        const bool isScheduledPull = row.flag();
        if (all.empty() && !isScheduledPull)
            continue;
        if (started >= dayEnd) {
            all.push_back({toDateTime(started, zone).date()});
            dayEnd = fromEpochMillis(all.back().date.addDays(1).startOfDay(zone).toMSecsSinceEpoch());
        }
        TrialDay& day = all.back();
        day.pulls += isScheduledPull;
        day.rows += row.integer();
        if (const std::optional<Window> modified = row.maybeWindow())
            day.modified = spanning(day.modified, *modified);
        day.unfinished += row.integer();
        day.checks += row.integer();
        day.drift += row.integer();
    }
    return all;
}

std::map<Rollout::Step, Rollout::Mark> RolloutStore::marks()
{
    std::map<Rollout::Step, Rollout::Mark> all;
    Rows row = m_database.query("SELECT step, at, reason, kept FROM rollout_mark WHERE strategy_id = ?", {m_strategy});
    while (row.next()) {
        const Rollout::Step step = row.named(rolloutStepNames);
        all[step] = {row.instant(), row.text(), row.json()};
    }
    return all;
}

void RolloutStore::setMark(Rollout::Step step, const std::optional<Rollout::Mark>& mark)
{
    const QString name = nameOf(rolloutStepNames, step);
    m_database.execute("DELETE FROM rollout_mark WHERE strategy_id = ? AND step = ?", {m_strategy, name});
    if (mark)
        m_database.execute("INSERT INTO rollout_mark VALUES (?, ?, ?, ?, ?)",
                           {m_strategy, name, mark->at, mark->reason, mark->kept});
}

} // namespace tidemark
