#include "core/hub/reconcile/comparison_store.h"

#include "core/hub/records/run_store.h"

#include <QRandomGenerator>

namespace tidemark {
namespace {

using Counterpart = ComparedRow::Counterpart;

const QByteArray asInHub = "=";
const std::string notable =
    " FROM compared_row INDEXED BY compared_row_notable WHERE (match OR unlinked) AND id BETWEEN ? AND ?";

qint64 firstId(qint64 batch)
{
    return batch << 32;
}

qint64 lastId(qint64 batch)
{
    return firstId(batch + 1) - 1;
}

Json accountOf(const ComparedRow& row)
{
    const auto sideJson = [](const Counterpart& other) {
        return Json::array({static_cast<int>(other.side), static_cast<int>(other.match), other.id, other.number,
                            Json::arrayOf(other.fields), other.digest});
    };
    Json account = Json::object({{"sides", Json::arrayOf(row.others, sideJson)}});
    if (row.isPairedByHand)
        account.set("by_hand", true);
    if (!row.diagnosis.evidence.isEmpty())
        account.set("evidence", row.diagnosis.evidence.toJson());
    if (const std::optional<ComparedRow::Suggestion>& pair = row.suggestion)
        account.set("suggestion",
                    Json::array({pair->recordId, pair->hubNumber, pair->otherNumber, pair->reason.toJson()}));
    return account;
}

void readAccount(const Json& account, ComparedRow& row)
{
    for (const Json& side : account["sides"].items()) {
        const std::vector<Json>& part = side.items();
        row.others.push_back({static_cast<Side>(*part[0].toInteger()),
                              static_cast<Match>(*part[1].toInteger()),
                              part[2].text(),
                              part[3].text(),
                              {},
                              part[4].texts(),
                              *part[5].toInteger()});
    }
    row.isPairedByHand = account["by_hand"].isTrue();
    row.diagnosis.evidence = Message::fromJson(account["evidence"]);
    if (const std::vector<Json>& pair = account["suggestion"].items(); !pair.empty())
        row.suggestion = {*pair[0].toInteger(), pair[1].text(), pair[2].text(), Message::fromJson(pair[3])};
}

} // namespace

void ComparisonStore::addRow(qint64 batch, const ComparedRow& row)
{
    const auto packed = [&](std::size_t side) {
        const QByteArray& theirs = side < row.others.size() ? row.others[side].row : QByteArray();
        return !theirs.isEmpty() && theirs == row.hub ? asInHub : theirs;
    };
    const QStringList fields = row.fields();
    m_database.execute("INSERT INTO compared_row VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                       {firstId(batch) + row.position, row.match(), row.diagnosis.cause, row.isUnlinked, row.recordId,
                        row.hubNumber, row.number(), fields.isEmpty() ? Json() : Json::arrayOf(fields), row.note,
                        accountOf(row), row.hub, packed(0), packed(1)});
}

void ComparisonStore::finish(const Comparison& comparison)
{
    const Json against = comparison.against.toJson();
    for (const qint64 older :
         m_database
             .query("SELECT run_id FROM comparison WHERE strategy_id = ? AND is_newest AND against -> 'sides' = ?",
                    {comparison.run.strategyId, against["sides"]})
             .all(&Rows::integer)) {
        m_database.execute("DELETE FROM compared_row WHERE id BETWEEN ? AND ? AND NOT match",
                           {firstId(older), lastId(older)});
        m_database.execute("UPDATE comparison SET is_newest = 0 WHERE run_id = ?", {older});
    }
    m_database.execute("UPDATE run SET checks_source = ? WHERE id = ?",
                       {comparison.against.sides == std::vector{Side::Source}, comparison.run.batch});
    m_database.execute("INSERT INTO comparison VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?, ?)",
                       {comparison.run.batch, comparison.run.strategyId, against, Json::arrayOf(comparison.fields),
                        Json::arrayOf(comparison.key), Json::arrayOf(comparison.otherColumns),
                        comparison.count(Match::Same), comparison.others, comparison.tieOut.toJson()});
}

void ComparisonStore::dropRows(qint64 strategyId, bool all)
{
    for (const qint64 batch :
         m_database
             .query("SELECT id FROM run WHERE strategy_id = ? AND kind = 'reconcile' AND (? OR state <> 'done')",
                    {strategyId, all})
             .all(&Rows::integer))
        m_database.execute("DELETE FROM compared_row WHERE id BETWEEN ? AND ?", {firstId(batch), lastId(batch)});
}

void ComparisonStore::forget(qint64 strategyId)
{
    dropRows(strategyId, true);
    for (const std::string table : {"accepted_difference", "accepted_partner", "comparison"})
        m_database.execute("DELETE FROM " + table + " WHERE strategy_id = ?", {strategyId});
    m_database.execute("UPDATE run SET differences = 0, checks_source = 0 WHERE strategy_id = ? AND kind = 'reconcile'",
                       {strategyId});
}

Result<Comparison> ComparisonStore::outline(qint64 batch)
{
    TM_TRY(Run run, RunStore(m_database).run(batch));
    Rows row = m_database.query(
        "SELECT against, fields, key, other_columns, is_newest, same, others, tie_out FROM comparison WHERE run_id = ?",
        {batch});
    if (!row.next())
        return invalid(Message::tr("Batch %1 is not a finished comparison, or it has been pruned.").arg(batch));
    Comparison comparison{std::move(run),     Against::fromJson(row.json()),
                          row.json().texts(), row.json().texts(),
                          row.json().texts(), row.flag()};
    if (const qint64 same = row.integer(); same > 0)
        comparison.matches[Match::Same] = same;
    comparison.others = row.integer();
    comparison.tieOut = TieOut::fromJson(row.json());
    Rows counts = m_database.query("SELECT match, cause, count(*), sum(unlinked)" + notable + " GROUP BY 1, 2",
                                   {firstId(batch), lastId(batch)});
    while (counts.next()) {
        const auto match = counts.as<Match>();
        const auto cause = counts.as<DriftCause>();
        const qint64 rows = counts.integer();
        comparison.unlinked += counts.integer();
        if (match != Match::Same)
            comparison.matches[match] += rows;
        if (isDrift(match))
            comparison.causes[cause] += rows;
    }
    return comparison;
}

Result<Comparison> ComparisonStore::load(qint64 batch)
{
    TM_TRY(Comparison comparison, outline(batch));
    Rows counts = m_database.query("SELECT value, count(*) FROM (SELECT fields" + notable +
                                       " AND match < ?), json_each(fields) GROUP BY value",
                                   {firstId(batch), lastId(batch), Match::InFlight});
    while (counts.next()) {
        const QString field = counts.text();
        comparison.differingFields.insert(field, counts.integer());
    }
    return comparison;
}

std::optional<Run> ComparisonStore::lastRun(qint64 strategyId)
{
    const qint64 batch = m_database.integer("SELECT max(run_id) FROM comparison WHERE strategy_id = ?", {strategyId});
    return batch == 0 ? std::nullopt : std::optional(*RunStore(m_database).run(batch));
}

std::vector<Comparison> ComparisonStore::list(qint64 strategyId, int limit)
{
    std::vector<Comparison> all;
    for (const qint64 batch :
         m_database
             .query("SELECT run_id FROM comparison WHERE strategy_id = ? ORDER BY run_id DESC LIMIT ?",
                    {strategyId, limit})
             .all(&Rows::integer))
        all.push_back(*outline(batch));
    return all;
}

std::vector<RowMark> ComparisonStore::marks(qint64 batch, const RowChoice& choice)
{
    // Only numbers of our own are written into the statement.
    const std::string position = "(id & 0xffffffff)";
    const std::string drift = "(match > 0 AND match < " + std::to_string(static_cast<int>(Match::InFlight)) + ")";
    const auto where = [](bool isWanted, const std::string& condition) {
        return " AND " + (isWanted ? condition : "(? OR 1)");
    };
    std::vector<RowMark> marks =
        m_database
            .query(
                "SELECT " + position + ", match FROM compared_row WHERE id BETWEEN ? AND ?" +
                    where(!choice.matches.empty(), "match IN (SELECT value FROM json_each(?))") +
                    where(choice.cause.has_value(), "cause = ? AND " + drift) +
                    where(!choice.field.isEmpty(), drift + " AND ? IN (SELECT value FROM json_each(fields))") +
                    where(!choice.search.isEmpty(),
                          "instr(lower(printf('%s %s %s %s %s', number, hub_number, hub, first, second)), lower(?))") +
                    where(!choice.number.isEmpty(), "? IN (number, hub_number)") +
                    where(choice.positions.has_value(), position + " IN (SELECT value FROM json_each(?))") +
                    where(choice.onlyUnlinked, "unlinked = ?") + " ORDER BY " +
                    (choice.byCause ? "NOT " + drift + ", cause, id" : "id"),
                {firstId(batch), lastId(batch),
                 Json::arrayOf(choice.matches, [](Match match) { return static_cast<int>(match); }), choice.cause,
                 choice.field, choice.search, choice.number,
                 choice.positions ? Json::arrayOf(*choice.positions) : Json(), true})
            .all([](Rows& row) {
                return RowMark{row.integer(), row.as<Match>()};
            });
    if (choice.sample == 0)
        return marks;
    std::vector<RowMark> sample;
    std::sample(marks.begin(), marks.end(), std::back_inserter(sample), choice.sample, QRandomGenerator(choice.seed));
    return sample;
}

std::optional<ComparedRow> ComparisonStore::row(qint64 batch, qint64 position)
{
    Rows stored = m_database.query("SELECT record_id, hub_number, hub, cause, unlinked, note, account, first, second "
                                   "FROM compared_row WHERE id = ?",
                                   {firstId(batch) + position});
    if (!stored.next())
        return std::nullopt;
    ComparedRow row{position, stored.maybeInteger(), stored.text(), stored.bytes()};
    row.diagnosis.cause = stored.as<DriftCause>();
    row.isUnlinked = stored.flag();
    row.note = stored.maybeText();
    readAccount(stored.json(), row);
    for (Counterpart& other : row.others) {
        const QByteArray packed = stored.bytes();
        other.row = packed == asInHub ? row.hub : packed;
    }
    return row;
}

void ComparisonStore::setNote(const Run& run, ComparedRow row, const std::optional<QString>& note)
{
    const int drift = isDrift(row.match());
    row.note = note;
    if (note)
        m_database.execute("INSERT OR REPLACE INTO accepted_difference VALUES (?, ?, ?)",
                           {run.strategyId, row.fingerprint(), note});
    else
        m_database.execute("DELETE FROM accepted_difference WHERE strategy_id = ? AND fingerprint = ?",
                           {run.strategyId, row.fingerprint()});
    m_database.execute("UPDATE compared_row SET match = ?, note = ? WHERE id = ?",
                       {row.match(), note, firstId(run.batch) + row.position});
    m_database.execute("UPDATE run SET differences = differences + ? WHERE id = ?",
                       {isDrift(row.match()) - drift, run.batch});
}

std::optional<QString> ComparisonStore::noteFor(qint64 strategyId, const ComparedRow& row)
{
    Rows found = m_database.query("SELECT note FROM accepted_difference WHERE strategy_id = ? AND fingerprint = ?",
                                  {strategyId, row.fingerprint()});
    return found.next() ? std::optional(found.text()) : std::nullopt;
}

bool ComparisonStore::setPartner(qint64 strategyId, qint64 recordId, const QString& key)
{
    m_database.execute("DELETE FROM accepted_partner WHERE strategy_id = ? AND record_id = ?", {strategyId, recordId});
    if (!key.isEmpty())
        m_database.execute("INSERT INTO accepted_partner VALUES (?, ?, ?)", {strategyId, recordId, key});
    return m_database.integer("SELECT changes()") > 0;
}

QHash<qint64, QString> ComparisonStore::partners(qint64 strategyId)
{
    QHash<qint64, QString> keys;
    for (Rows row = m_database.query("SELECT record_id, key FROM accepted_partner WHERE strategy_id = ?", {strategyId});
         row.next();) {
        const qint64 record = row.integer();
        keys.insert(record, row.text());
    }
    return keys;
}

std::vector<std::pair<Run, ComparedRow>> ComparisonStore::driftOf(qint64 strategyId, qint64 recordId)
{
    std::vector<std::pair<Run, ComparedRow>> found;
    for (const qint64 batch :
         m_database.query("SELECT run_id FROM comparison WHERE strategy_id = ? AND is_newest", {strategyId})
             .all(&Rows::integer)) {
        const qint64 id = m_database.integer(
            "SELECT id FROM compared_row WHERE id BETWEEN ? AND ? AND (match OR unlinked) AND record_id = ?",
            {firstId(batch), lastId(batch), recordId});
        if (std::optional<ComparedRow> compared = id == 0 ? std::nullopt : row(batch, id - firstId(batch));
            compared && isDrift(compared->match()))
            found.emplace_back(*RunStore(m_database).run(batch), std::move(*compared));
    }
    return found;
}

} // namespace tidemark
