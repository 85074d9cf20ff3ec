#include "core/hub/maintenance/pruning.h"

#include "core/base/clock.h"

#include <span>

namespace tidemark {
namespace {

using Part = Retention::Part;
using std::chrono::days;

constexpr std::size_t rowsPrunedAtOnce = 2000;

/// The rows `t` of one table that may go once they are older than the time ?1.
struct Expiry {
    Part part;
    std::string table;
    /// In epoch milliseconds.
    std::string time;
    std::string bytes;
    std::string condition = "1";
};

std::string inStates(std::initializer_list<Output::State> states)
{
    const auto number = [](Output::State state) { return static_cast<int>(state); };
    return "state IN (SELECT value FROM json_each('" + Json::arrayOf(states, number).toUtf8().toStdString() + "'))";
}

/// A run comes last, since it may go only once nothing else is left of it.
std::vector<Expiry> expiries()
{
    using State = Output::State;
    const std::string ofRun = "(SELECT updated_ms FROM run WHERE id = t.run_id)";
    const std::string unsettled =
        inStates({State::Waiting, State::Braked, State::Held, State::Refused, State::Unanswered, State::InDoubt});
    return {
        {Part::Requests, "request", "at_ms",
         "50 + length(url) + length(body) + ifnull(length(problem), 0) + ifnull(length(headers || reply_headers), 0) + "
         "ifnull((SELECT length(sent) + length(reply) FROM request_body WHERE request_id = t.id), 0)"},
        // Its age counts from when the next version replaced it.
        {Part::Versions, "version", "stored_ms",
         "50 + length(payload) + ifnull(length(detail), 0) + ifnull(length(decrypted), 0)",
         "id IN (SELECT previous_id FROM version WHERE stored_ms < ?1) AND NOT EXISTS (SELECT 1 FROM output WHERE "
         "strategy_id IN (SELECT id FROM strategy) AND record_id = t.record_id AND +" +
             unsettled + ")"},
        {Part::Details, "slice", ofRun, "50 + ifnull(length(reason), 0)"},
        {Part::Details, "set_aside", ofRun, "30 + length(reason) + length(payload)",
         "run_id NOT IN (SELECT run_id FROM checkpoint)"},
        // An unanswered call is repeated from this log, with every row that it had.
        {Part::Details, "sending", "at_ms", "130 + ifnull(length(body), 0) + ifnull(length(answer), 0)",
         "outcome <> 'open' AND EXISTS (SELECT 1 FROM sending WHERE strategy_id = t.strategy_id AND record_id = "
         "t.record_id AND id > t.id AND outcome = 'accepted') AND NOT EXISTS (SELECT 1 FROM output WHERE strategy_id = "
         "t.strategy_id AND " +
             inStates({State::Unanswered}) + ")"},
        {Part::Details, "watermark", "set_ms", "60",
         "run_id NOTNULL AND id < (SELECT max(id) FROM watermark WHERE strategy_id = t.strategy_id)"},
        {Part::Details, "skipped", "noted_at * 1000", "60 + length(line) + length(why)"},
        // Before its rows, so that no comparison is shown with only some of them.
        {Part::Details, "comparison", ofRun, "100 + length(fields) + ifnull(length(tie_out), 0)", "NOT is_newest"},
        {Part::Details, "compared_row", "(SELECT updated_ms FROM run WHERE id = t.id >> 32)",
         "50 + length(account) + ifnull(length(hub), 0) + ifnull(length(first), 0) + ifnull(length(second), 0)",
         "id IN (SELECT c.id FROM run r CROSS JOIN compared_row c ON c.id >= r.id << 32 AND c.id < (r.id + 1) << 32 "
         "WHERE kind = 'reconcile' AND state = 'done' AND updated_ms < ?1 AND r.id NOT IN (SELECT run_id FROM "
         "comparison WHERE is_newest))"},
        // The last of each rule stays, since it decides when that rule may speak again.
        {Part::Details, "alert", "resolved_at * 1000",
         "60 + length(text) + (SELECT total(40 + length(text)) FROM alert_event WHERE alert_id = t.id)",
         "id < (SELECT max(id) FROM alert WHERE strategy_id = t.strategy_id AND rule = t.rule)"},
        // The last of each day stays, to show that the strategy ran.
        {Part::Details, "run", "updated_ms", "130",
         "kind IN ('pull', 'compensate', 'deliver') AND state = 'done' AND added + changed + failed + deleted + held + "
         "sent + undelivered = 0 AND NOT EXISTS (SELECT 1 FROM version WHERE run_id = t.id) AND NOT EXISTS (SELECT 1 "
         "FROM sending WHERE run_id = t.id) AND NOT EXISTS (SELECT 1 FROM request WHERE run_id = t.id AND at_ms >= ?2) "
         "AND id NOT IN (SELECT run_id FROM checkpoint) AND started_ms / 86400000 = (SELECT started_ms / 86400000 FROM "
         "run WHERE strategy_id = t.strategy_id AND kind = t.kind AND id > t.id ORDER BY id LIMIT 1)"}};
}

Timestamp cutOff(const Retention& retention, Part part, Instant now)
{
    return retention[part] == 0 ? Instant() : now - days(retention[part]);
}

std::vector<qint64> findExpired(Database& database, const Expiry& expiry, const Retention& retention, Instant now,
                                Storage& storage)
{
    if (retention[expiry.part] == 0)
        return {};
    Prunable& surplus = storage.surplus[static_cast<int>(expiry.part)];
    return database
        .query("SELECT rowid, " + expiry.bytes + ", ?2 FROM " + expiry.table + " t WHERE " + expiry.time +
                   " < ?1 AND " + expiry.condition + " ORDER BY rowid",
               {cutOff(retention, expiry.part, now), cutOff(retention, Part::Requests, now)})
        .all([&](Rows& row) {
            const qint64 id = row.integer();
            ++surplus.rows;
            surplus.bytes += row.integer();
            return id;
        });
}

Storage withNoSurplus(const Retention& retention)
{
    Storage storage;
    for (const Part part : Retention::parts)
        storage.surplus.push_back({part, retention[part]});
    return storage;
}

void addSizes(Database& database, Storage& storage)
{
    const qint64 page = database.integer("PRAGMA page_size");
    storage.bytes = page * database.integer("PRAGMA page_count");
    storage.freeBytes = page * database.integer("PRAGMA freelist_count");
    storage.prunedAt = lastPruned(database);
}

/// The charts of an hour and a day read the seconds. Longer ones read the hours, which stay.
void pruneChartFigures(Database& database, Instant now)
{
    database.execute("DELETE FROM activity WHERE step = 1 AND at < ?", {now - days(2)});
    database.execute("DELETE FROM call_minute WHERE at < ?", {now - days(35)});
}

} // namespace

Retention loadRetention(Database& database)
{
    Rows row = database.query("SELECT keep_requests, keep_details, keep_versions FROM workspace");
    row.next();
    Retention retention;
    for (int& kept : retention.days)
        kept = static_cast<int>(row.integer());
    return retention;
}

void saveRetention(Database& database, const Retention& retention)
{
    database.execute("UPDATE workspace SET keep_requests = ?, keep_details = ?, keep_versions = ?",
                     {retention[Part::Requests], retention[Part::Details], retention[Part::Versions]});
}

std::optional<Instant> lastPruned(Database& database)
{
    return database.query("SELECT pruned_at FROM workspace").all(&Rows::maybeInstant).at(0);
}

void notePruned(Database& database, Instant now)
{
    database.execute("UPDATE workspace SET pruned_at = ?", {now});
}

Storage measureStorage(Database& database, const Retention& retention, Instant now)
{
    Storage storage = withNoSurplus(retention);
    for (const Expiry& expiry : expiries())
        findExpired(database, expiry, retention, now, storage);
    addSizes(database, storage);
    return storage;
}

Result<Storage> prune(Database& database, Instant now, const std::stop_token& stop)
{
    TM_TRY(const Retention retention, database.read([&] { return loadRetention(database); }));
    Storage storage = withNoSurplus(retention);
    for (const Expiry& expiry : expiries()) {
        TM_TRY(const std::vector<qint64> ids,
               database.read([&] { return findExpired(database, expiry, retention, now, storage); }));
        for (std::size_t first = 0; first < ids.size(); first += rowsPrunedAtOnce) {
            // Lets a run that waits at the gate go first.
            if (!pause(2ms, stop))
                return fail(Error::cancelled());
            const auto some = std::span(ids).subspan(first, std::min(rowsPrunedAtOnce, ids.size() - first));
            // The time is checked again, since the ids of a strategy that was removed meanwhile go to new rows.
            TM_CHECK(database.write([&] {
                database.execute("DELETE FROM " + expiry.table +
                                     " AS t WHERE rowid IN (SELECT value FROM json_each(?)) AND " + expiry.time +
                                     " < ?",
                                 {Json::arrayOf(some), cutOff(retention, expiry.part, now)});
            }));
        }
    }
    return database.write([&] {
        pruneChartFigures(database, now);
        notePruned(database, now);
        addSizes(database, storage);
        return storage;
    });
}

} // namespace tidemark
