#include "core/hub/delivery/risk_store.h"

namespace tidemark {
namespace {

const std::string risksOutput = "FROM output o WHERE o.strategy_id = risk.strategy_id AND o.record_id = risk.record_id";
const std::string talliedField = "iif(kind = " + std::to_string(int(Risk::Kind::Blanking)) + ", field, '')";
const std::string owedInTally =
    "strategy_id = ?1 AND kind = ?2 AND " + talliedField + " = ?3 AND sent_ms ISNULL AND NOT approved";

} // namespace

void RiskStore::replace(qint64 recordId, const std::vector<Risk>& risks)
{
    m_database.execute("DELETE FROM risk WHERE strategy_id = ? AND record_id = ? AND sent_ms ISNULL",
                       {m_strategy, recordId});
    for (const Risk& risk : risks) {
        m_database.execute("INSERT INTO risk (strategy_id, record_id, kind, field, edit) VALUES (?, ?, ?, ?, ?)",
                           {m_strategy, recordId, risk.kind, risk.field, DefinitionEdit::toJson(risk.edit)});
    }
}

std::vector<qint64> RiskStore::replaceKind(Risk::Kind kind, const std::vector<std::pair<qint64, Risk>>& risks)
{
    std::vector<qint64> former =
        m_database
            .query("DELETE FROM risk WHERE strategy_id = ? AND kind = ? AND NOT approved RETURNING record_id",
                   {m_strategy, kind})
            .all(&Rows::integer);
    for (const auto& [recordId, risk] : risks) {
        m_database.execute(
            "INSERT INTO risk (strategy_id, record_id, kind, field) SELECT ?1, ?2, ?3, ?4 WHERE NOT EXISTS "
            "(SELECT 1 FROM risk WHERE strategy_id = ?1 AND record_id = ?2 AND kind = ?3)",
            {m_strategy, recordId, kind, risk.field});
    }
    return former;
}

void RiskStore::noteSent(qint64 recordId, Timestamp at)
{
    m_database.execute("DELETE FROM risk WHERE strategy_id = ? AND record_id = ? AND approved", {m_strategy, recordId});
    m_database.execute("UPDATE risk SET sent_ms = ? WHERE strategy_id = ? AND record_id = ? AND sent_ms ISNULL",
                       {at, m_strategy, recordId});
}

void RiskStore::forgetOutdated()
{
    m_database.execute("DELETE FROM risk WHERE strategy_id = ? AND sent_ms ISNULL AND (SELECT clearance " +
                           risksOutput + ") = ?",
                       {m_strategy, Output::Clearance::Unassessed});
}

void RiskStore::forgetOld()
{
    m_database.execute(
        "DELETE FROM risk WHERE strategy_id = ? AND sent_ms < (SELECT updated_ms FROM run ORDER BY id DESC) - ?",
        {m_strategy, Millis(Risk::remembered).count()});
}

void RiskStore::forgetAll()
{
    m_database.execute("DELETE FROM risk WHERE strategy_id = ?", {m_strategy});
}

std::vector<RiskStore::Tally> RiskStore::tallies(bool countsSkipped)
{
    return m_database
        .query("SELECT kind, " + talliedField +
                   ", count(DISTINCT record_id), count(DISTINCT iif(sent_ms NOTNULL, record_id, NULL)) FROM risk WHERE "
                   "strategy_id = ? AND NOT approved AND (sent_ms NOTNULL OR ? OR (SELECT setback " +
                   risksOutput + ") <> ?) GROUP BY 1, 2",
               {m_strategy, countsSkipped, Output::Setback::Skipped})
        .all([](Rows& row) {
            return Tally{row.as<Risk::Kind>(), row.text(), row.integer(), row.integer()};
        });
}

std::vector<qint64> RiskStore::owedRecords(const Tally& tally)
{
    return m_database.query("SELECT record_id FROM risk WHERE " + owedInTally, {m_strategy, tally.kind, tally.field})
        .all(&Rows::integer);
}

std::vector<RiskStore::Group> RiskStore::brakedGroups(const Tally& tally, int limit, int samples)
{
    const std::string braked = "SELECT record_id, field, risk.edit, reason, row_number() OVER (PARTITION BY field, "
                               "risk.edit, reason ORDER BY record_id) AS place FROM risk CROSS JOIN output USING "
                               "(strategy_id, record_id) WHERE " +
                               owedInTally + " AND state = ?4";
    return m_database
        .query("SELECT field, edit, reason, count(*), json_group_array(record_id) FILTER (WHERE place <= ?5) FROM (" +
                   braked + ") GROUP BY 1, 2, 3 ORDER BY 4 DESC LIMIT ?6",
               {m_strategy, tally.kind, tally.field, Output::State::Braked, samples, limit})
        .all([&](Rows& row) {
            Group group{{tally.kind, row.text(), DefinitionEdit::fromJson(row.json())}, row.message(), row.integer()};
            const Json records = row.json();
            for (const Json& id : records.items())
                group.records.push_back(*id.toInteger());
            return group;
        });
}

std::vector<std::pair<qint64, Output::Clearance>> RiskStore::clearances()
{
    return m_database
        .query("SELECT record_id, (SELECT clearance " + risksOutput +
                   ") FROM risk WHERE strategy_id = ? AND sent_ms ISNULL GROUP BY record_id",
               {m_strategy})
        .all([](Rows& row) {
            return std::pair<qint64, Output::Clearance>{row.integer(), row.as<Output::Clearance>()};
        });
}

void RiskStore::approveBraked(const std::vector<Tally>& seen)
{
    m_database.execute("UPDATE risk SET approved = 1 WHERE strategy_id = ? AND sent_ms ISNULL AND (SELECT state " +
                           risksOutput + ") = ?",
                       {m_strategy, Output::State::Braked});
    for (const Tally& tally : seen) {
        m_database.execute("DELETE FROM risk WHERE strategy_id = ? AND kind = ? AND " + talliedField +
                               " = ? AND sent_ms NOTNULL",
                           {m_strategy, tally.kind, tally.field});
    }
}

void RiskStore::approveRewrites(const DefinitionEdit& edit, qint64 most)
{
    const std::string rewrites = "strategy_id = ?1 AND kind = ?2 AND edit = ?3 AND sent_ms ISNULL";
    m_database.execute("UPDATE risk SET approved = 1 WHERE " + rewrites + " AND (SELECT count(*) FROM risk WHERE " +
                           rewrites + ") <= ?4",
                       {m_strategy, Risk::Kind::Rewrite, DefinitionEdit::toJson(edit), most});
}

} // namespace tidemark
