#include "core/hub/delivery/trial_store.h"

namespace tidemark {

TrialStore::TrialStore(Database& database, qint64 strategyId, const TargetRules& target)
    : m_database(database), m_strategy(strategyId), m_target(target)
{
}

bool TrialStore::hasPassed(WriteAction action)
{
    return !m_target.needsTrial() ||
           m_database.integer("SELECT stop ISNULL FROM trial WHERE strategy_id = ? AND action = ? AND digest = ?",
                              {m_strategy, nameOf(actionNames, action), m_target.requestDigest(action)});
}

std::optional<Error> TrialStore::stopOf(WriteAction action)
{
    Rows row =
        m_database.query("SELECT stop FROM trial WHERE strategy_id = ? AND action = ? AND digest = ? AND stop NOTNULL",
                         {m_strategy, nameOf(actionNames, action), m_target.requestDigest(action)});
    return row.next() ? Error::fromJson(row.json()) : m_target.obstacleTo(action);
}

std::vector<Error> TrialStore::stops()
{
    std::vector<Error> all;
    for (const Named<WriteAction>& action : actionNames) {
        if (const std::optional<Error> why = stopOf(action.value); why && !m_target.obstacleTo(action.value))
            all.push_back(*why);
    }
    return all;
}

void TrialStore::pass(WriteAction action)
{
    m_database.execute("INSERT INTO trial VALUES (?, ?, ?, NULL) ON CONFLICT DO UPDATE SET digest = excluded.digest, "
                       "stop = NULL WHERE digest <> excluded.digest",
                       {m_strategy, nameOf(actionNames, action), m_target.requestDigest(action)});
}

void TrialStore::stop(WriteAction action, const Error& why)
{
    m_database.execute("INSERT OR REPLACE INTO trial VALUES (?, ?, ?, ?)",
                       {m_strategy, nameOf(actionNames, action), m_target.requestDigest(action), why.toJson()});
}

void TrialStore::resume()
{
    m_database.execute("DELETE FROM trial WHERE strategy_id = ? AND stop NOTNULL", {m_strategy});
}

void TrialStore::forgetAll()
{
    m_database.execute("DELETE FROM trial WHERE strategy_id = ?", {m_strategy});
}

} // namespace tidemark
