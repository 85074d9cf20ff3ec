#include "core/hub/records/evidence_store.h"

namespace tidemark {
namespace {

SliceReport readSlice(Rows& row)
{
    return {row.maybeWindow(),  static_cast<int>(row.integer()),
            row.maybeInteger(), row.integer(),
            row.integer(),      valueNamed(sliceOutcomeNames, row.text()).value_or(SliceReport::Outcome::Unproven),
            row.message()};
}

RequestReport readRequest(Rows& row)
{
    return {row.timestamp(),       row.text(),         row.text(),   row.text(), static_cast<int>(row.integer()),
            Millis(row.integer()), row.maybeInteger(), row.message()};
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
    for (const RequestReport& request : evidence.requests) {
        m_database.execute(
            "INSERT INTO request (run_id, at_ms, method, url, body, status, elapsed, row_count, problem) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            {batch, request.at, request.method, request.url, request.body, request.status, request.elapsed.count(),
             request.rows, request.problem});
    }
    for (const SetAsideRow& row : evidence.setAside)
        m_database.execute("INSERT INTO set_aside (run_id, reason, payload) VALUES (?, ?, ?)",
                           {batch, row.reason, row.payload});
}

Evidence EvidenceStore::load(qint64 batch)
{
    const auto select = [&](const std::string& what) {
        return m_database.query("SELECT " + what + " WHERE run_id = ? ORDER BY id", {batch});
    };
    return {select("window_from, window_to, pass, counted, arrived, calls, outcome, reason FROM slice").all(readSlice),
            select("at_ms, method, url, body, status, elapsed, row_count, problem FROM request").all(readRequest),
            select("reason, payload FROM set_aside").all(readSetAside)};
}

} // namespace tidemark
