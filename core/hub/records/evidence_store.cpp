#include "core/hub/records/evidence_store.h"

#include "core/hub/records/run_store.h"

namespace tidemark {
namespace {

SliceReport readSlice(Rows& row)
{
    return {row.maybeWindow(),  static_cast<int>(row.integer()),
            row.maybeInteger(), row.integer(),
            row.integer(),      valueNamed(sliceOutcomeNames, row.text()).value_or(SliceReport::Outcome::Unproven),
            row.message()};
}

/// For each strategy: of its failures, and of each kind of its runs.
constexpr int failedBodiesKept = 5000;
constexpr int sampledBodiesKept = 60;

const std::string requestFields = "at_ms, method, url, body, status, elapsed, row_count, problem, q.id, call_key";

RequestReport readRequest(Rows& row)
{
    return {row.timestamp(),
            row.text(),
            row.text(),
            row.text(),
            static_cast<int>(row.integer()),
            Millis(row.integer()),
            row.maybeInteger(),
            row.message(),
            0,
            row.integer(),
            row.text()};
}

SetAsideRow readSetAside(Rows& row)
{
    return {row.message(), row.bytes()};
}

} // namespace

void EvidenceStore::append(qint64 batch, const Evidence& evidence)
{
    for (const SliceReport& slice : evidence.slices) {
        m_database.execute("INSERT INTO slice (run_id, window_from, window_to, pass, counted, arrived, calls, outcome, "
                           "reason) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                           {batch, startOf(slice.window), endOf(slice.window), slice.pass, slice.counted, slice.arrived,
                            slice.calls, nameOf(sliceOutcomeNames, slice.outcome), slice.reason});
    }
    for (const RequestReport& request : evidence.requests)
        addRequest(batch, request);
    if (std::ranges::any_of(evidence.requests,
                            [](const RequestReport& request) { return request.transcript.bodies.has_value(); }))
        trimShelves(batch);
    for (const SetAsideRow& row : evidence.setAside)
        m_database.execute("INSERT INTO set_aside (run_id, reason, payload) VALUES (?, ?, ?)",
                           {batch, row.reason, row.payload});
}

void EvidenceStore::addRequest(qint64 batch, const RequestReport& request)
{
    const Transcript& transcript = request.transcript;
    const qint64 id = m_database.insert(
        "INSERT INTO request (run_id, at_ms, method, url, body, status, elapsed, row_count, problem, call_key, "
        "headers, reply_headers) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {batch, request.at, request.method, request.url, request.body, request.status, request.elapsed.count(),
         request.rows, request.problem, request.callKey, transcript.headers, transcript.replyHeaders});
    if (const std::optional<Transcript::Bodies>& bodies = transcript.bodies) {
        m_database.execute("INSERT INTO request_body SELECT ?, strategy_id, iif(started_by = 'test', 'test', iif(?, "
                           "'failure', kind)), "
                           "?, ?, ? FROM run WHERE id = ?",
                           {id, !request.problem.isEmpty(), bodies->isCut, bodies->sent, bodies->reply, batch});
    }
}

void EvidenceStore::trimShelves(qint64 batch)
{
    const Run run = *RunStore(m_database).run(batch);
    for (const auto& [shelf, kept] :
         {std::pair<QString, int>("failure", failedBodiesKept), {nameOf(runKindNames, run.kind), sampledBodiesKept}}) {
        m_database.execute("DELETE FROM request_body WHERE strategy_id = ?1 AND shelf = ?2 AND request_id <= (SELECT "
                           "request_id FROM request_body WHERE strategy_id = ?1 AND shelf = ?2 ORDER BY request_id "
                           "DESC LIMIT 1 OFFSET ?3)",
                           {run.strategyId, shelf, kept});
    }
}

Evidence EvidenceStore::load(qint64 batch, const RequestFilter& filter)
{
    const auto select = [&](const std::string& what) {
        return m_database.query("SELECT " + what + " WHERE run_id = ? ORDER BY id", {batch});
    };
    const std::string outcomes[] = {"1", "problem IS NULL", "problem IS NOT NULL"};
    const Window during = filter.during.value_or(Window{Instant(), latestTime});
    return {select("window_from, window_to, pass, counted, arrived, calls, outcome, reason FROM slice").all(readSlice),
            m_database
                .query("SELECT " + requestFields +
                           " FROM request q WHERE run_id = ?1 AND at_ms >= ?2 AND at_ms < ?3 AND " +
                           outcomes[static_cast<int>(filter.outcome)] + " AND (?4 = '' OR " + requestHasText("?4") +
                           ") ORDER BY id",
                       {batch, Timestamp(during.from), Timestamp(during.to), filter.search})
                .all(readRequest),
            select("reason, payload FROM set_aside").all(readSetAside)};
}

std::optional<RequestReport> EvidenceStore::request(qint64 id)
{
    Rows row = m_database.query("SELECT " + requestFields +
                                    ", headers, reply_headers, request_id NOTNULL, sent, reply, is_cut FROM request q "
                                    "LEFT JOIN request_body ON request_id = q.id WHERE q.id = ?",
                                {id});
    if (!row.next())
        return std::nullopt;
    RequestReport report = readRequest(row);
    report.transcript = {row.text(), row.text()};
    if (row.flag())
        report.transcript.bodies = {row.text(), row.text(), row.flag()};
    return report;
}

std::optional<RequestReport> EvidenceStore::requestOfCall(qint64 batch, const QString& key)
{
    if (key.isEmpty())
        return std::nullopt;
    return request(m_database.integer(
        "SELECT id FROM request WHERE run_id = ? AND call_key = ? ORDER BY id DESC LIMIT 1", {batch, key}));
}

std::string EvidenceStore::requestHasText(const std::string& parameter)
{
    return "(has_text(" + parameter +
           ", q.method, q.url, q.body, q.status, q.problem, q.headers, q.reply_headers) OR "
           "EXISTS (SELECT 1 FROM request_body WHERE request_id = q.id AND has_text(" +
           parameter + ", sent, reply)))";
}

} // namespace tidemark
