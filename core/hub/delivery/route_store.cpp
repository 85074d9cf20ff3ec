#include "core/hub/delivery/route_store.h"

#include "core/hub/delivery/missing_field_tracker.h"
#include "core/hub/project/project_store.h"

namespace tidemark {

bool RouteStore::hasBegun()
{
    return m_database.integer("SELECT 1 FROM route WHERE strategy_id = ?", {m_strategy}) != 0;
}

RouteStore::Backlog RouteStore::backlog(const QString& fingerprint, int limit)
{
    RecordFeed position;
    if (Rows row = m_database.query("SELECT version_id, record_id FROM route WHERE strategy_id = ? AND fingerprint = ?",
                                    {m_strategy, fingerprint});
        row.next())
        position = {{}, row.integer(), row.maybeInteger()};
    else
        position = RecordFeed::start(m_database, m_strategy);

    Backlog backlog{position.next(m_database, m_strategy, limit)};
    if (backlog.isOfAll) {
        backlog.moves = true;
        return backlog;
    }
    if (backlog.records.empty()) {
        backlog.records = m_database
                              .query("SELECT record_id FROM output INDEXED BY output_stale WHERE strategy_id = ? AND "
                                     "stale ORDER BY record_id LIMIT ?",
                                     {m_strategy, limit})
                              .all(&Rows::integer);
    }
    backlog.moves = !backlog.records.empty();
    return backlog;
}

void RouteStore::advance(const QString& fingerprint, const Backlog& done)
{
    m_database.execute(
        "INSERT INTO route (strategy_id, fingerprint, version_id, record_id, remappings) VALUES (?1, ?2, ?3, ?4, 1) ON "
        "CONFLICT DO UPDATE SET fingerprint = ?2, version_id = ?3, record_id = ?4, remappings = remappings + ?5",
        {m_strategy, fingerprint, done.versionId, done.recordId, done.versions.empty()});
    if (!done.recordId) {
        m_database.execute("UPDATE route SET strategy_version = (SELECT count(*) FROM strategy_version WHERE "
                           "strategy_id = ?1) WHERE strategy_id = ?1",
                           {m_strategy});
    }
}

bool RouteStore::isMappedWith(const QString& fingerprint)
{
    return m_database.integer("SELECT fingerprint = ? AND record_id ISNULL FROM route WHERE strategy_id = ?",
                              {fingerprint, m_strategy}) != 0;
}

int RouteStore::mappedVersion()
{
    return static_cast<int>(
        m_database.integer("SELECT strategy_version FROM route WHERE strategy_id = ?", {m_strategy}));
}

void RouteStore::mapAllAgain()
{
    m_database.execute("UPDATE route SET fingerprint = '' WHERE strategy_id = ?", {m_strategy});
}

qint64 RouteStore::versionReached()
{
    return m_database.integer("SELECT version_id FROM route WHERE strategy_id = ?", {m_strategy});
}

qint64 RouteStore::remappings()
{
    return m_database.integer("SELECT remappings FROM route WHERE strategy_id = ?", {m_strategy});
}

bool RouteStore::isWeighedAt(int percent)
{
    return m_database.integer("SELECT weighed_percent IS ? FROM route WHERE strategy_id = ?", {percent, m_strategy});
}

void RouteStore::askForWeighing()
{
    m_database.execute("UPDATE route SET weighed_percent = NULL WHERE strategy_id = ?", {m_strategy});
}

void RouteStore::noteWeighed(int percent, std::optional<qint64> base)
{
    m_database.execute("UPDATE route SET weighed_percent = ?, braked_base = ? WHERE strategy_id = ?",
                       {percent, base, m_strategy});
}

std::optional<qint64> RouteStore::brakedBase()
{
    Rows row = m_database.query("SELECT braked_base FROM route WHERE strategy_id = ?", {m_strategy});
    return row.next() ? row.maybeInteger() : std::nullopt;
}

QString RouteStore::siblings()
{
    Rows row = m_database.query("SELECT siblings FROM route WHERE strategy_id = ?", {m_strategy});
    return row.next() ? row.text() : QString();
}

void RouteStore::noteSiblings(const QString& siblings)
{
    m_database.execute("UPDATE route SET siblings = ?, weighed_percent = NULL WHERE strategy_id = ?",
                       {siblings, m_strategy});
}

Barrier RouteStore::barrier()
{
    Barrier found{.unsure = unsure()};
    MissingFieldTracker(m_database, m_strategy).describeIn(found);
    return found;
}

std::optional<Unsure> RouteStore::unsure()
{
    Rows row = m_database.query("SELECT unsure FROM strategy WHERE id = ?", {m_strategy});
    return row.next() ? valueNamed(unsureNames, row.text()) : std::nullopt;
}

void RouteStore::setUnsure(std::optional<Unsure> why)
{
    m_database.execute("UPDATE strategy SET unsure = ?, unsure_after = (SELECT max(id) FROM run) WHERE id = ?",
                       {why ? std::optional<QString>(nameOf(unsureNames, *why)) : std::nullopt, m_strategy});
}

bool RouteStore::wasEverUnsure()
{
    return m_database.integer("SELECT unsure_after NOTNULL FROM strategy WHERE id = ?", {m_strategy}) != 0;
}

void RouteStore::forgetUnsure()
{
    m_database.execute("UPDATE strategy SET unsure = NULL, unsure_after = NULL WHERE id = ?", {m_strategy});
}

bool RouteStore::isSinceUnsure(qint64 batch)
{
    return batch > m_database.integer("SELECT unsure_after FROM strategy WHERE id = ?", {m_strategy});
}

bool RouteStore::hasAllRecords(qint64 beforeBatch)
{
    return comesOfFirstLook(unsure()) ||
           m_database.integer("SELECT 1 FROM strategy s JOIN run r ON r.strategy_id = ifnull(from_id, s.id) WHERE s.id "
                              "= ? AND kind IN ('init', 'pull', 'validate') AND state = 'done' AND r.id > "
                              "ifnull(unsure_after, 0) AND r.id < ?",
                              {m_strategy, beforeBatch}) != 0;
}

} // namespace tidemark
