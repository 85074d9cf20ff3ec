#include "core/reconcile/list_rows.h"

#include "core/hub/delivery/output_store.h"

namespace tidemark {

Result<RowSource::Facts> ListRows::read(Sink& sink)
{
    TM_TRY(const std::unique_ptr<Snapshot> snapshot, Snapshot::take(*m_job.target, std::nullopt, m_setup, m_journal));
    TM_TRY(const bool lacksAny, snapshot->database().read([&] { return lacksSentRows(*snapshot); }));
    if (lacksAny)
        TM_CHECK(snapshot->readAgain());
    return snapshot->database().read([&]() -> Result<Facts> {
        const std::vector<qint64> ids = snapshot->ids();
        const QStringList columns = columnsOf(*snapshot, ids);
        TM_CHECK(sink.takeColumns(columns));
        const bool tellsState = m_job.target->list->source.enabled.has_value();
        for (const qint64 id : ids) {
            const Snapshot::Sighting seen = snapshot->at(id);
            const Json row = seen.record.current.row();
            TM_CHECK(sink.takeRow(
                {[&](int column) -> Result<Json> { return FieldPath(columns[column]).in(row); }, seen.record.sourceId,
                 tellsState ? std::optional(seen.record.current.enabled) : std::nullopt, seen.isInFlight}));
        }
        return Facts();
    });
}

/// Only a read that has no proof is repeated for this, since a target's list has no passes to slip between.
Result<bool> ListRows::lacksSentRows(Snapshot& snapshot) const
{
    return m_setup.database.read([&] {
        OutputStore outputs(m_setup.database, m_job.route.strategy.id);
        return !snapshot.isProven() && std::ranges::any_of(outputs.recordsIn(Output::State::Sent), [&](qint64 id) {
            return !snapshot.has(outputs.find(id)->targetId);
        });
    });
}

/// An API may leave out what is null, so no one row is sure to have every member.
QStringList ListRows::columnsOf(Snapshot& snapshot, const std::vector<qint64>& ids) const
{
    QSet<QString> members;
    const QStringList named = m_job.rules.columns.keys() + m_job.against.columns.keys();
    for (const qint64 id : ids) {
        const Json row = snapshot.at(id).record.current.row();
        for (const Json::Member& member : row.members())
            members.insert(member.key);
        for (const QString& path : named) {
            if (FieldPath(path).find(row))
                members.insert(path);
        }
    }
    QStringList columns = ids.empty() ? m_fields : members.values();
    columns.sort();
    return columns;
}

} // namespace tidemark
