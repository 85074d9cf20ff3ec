#include "core/hub/records/checkpoint_store.h"

#include <QtEndian>

namespace tidemark {

CheckpointStore::CheckpointStore(Database& database, qint64 strategyId, RunKind kind)
    : m_database(database), m_strategy(strategyId), m_kind(nameOf(runKindNames, kind))
{
}

std::optional<Checkpoint> CheckpointStore::load(const QString& fingerprint)
{
    Rows row = m_database.query(
        "SELECT id, run_id, state, seen FROM checkpoint WHERE strategy_id = ? AND kind = ? AND fingerprint = ?",
        {m_strategy, m_kind, fingerprint});
    if (!row.next())
        return std::nullopt;
    const qint64 id = row.integer();
    Checkpoint checkpoint{row.integer(), fingerprint, row.json(), RecordSet::unpack(row.bytes()), {}};

    QByteArray digests;
    for (Rows chunk = m_database.query("SELECT digests FROM checkpoint_keys WHERE checkpoint_id = ?", {id});
         chunk.next();)
        digests += chunk.bytes();
    checkpoint.keys.resize(digests.size() / sizeof(quint64));
    if (!checkpoint.keys.empty())
        qFromLittleEndian<quint64>(digests.constData(), std::ssize(checkpoint.keys), checkpoint.keys.data());
    return checkpoint;
}

void CheckpointStore::save(const Checkpoint& checkpoint, Keys keys)
{
    if (keys == Keys::Replace)
        clear();
    const qint64 id = m_database.integer(
        "INSERT INTO checkpoint (strategy_id, kind, run_id, fingerprint, state, seen) VALUES (?, ?, ?, ?, ?, ?) "
        "ON CONFLICT DO UPDATE SET run_id = excluded.run_id, state = excluded.state, seen = excluded.seen RETURNING id",
        {m_strategy, m_kind, checkpoint.batch, checkpoint.fingerprint, checkpoint.state, checkpoint.seen.pack()});
    if (checkpoint.keys.empty())
        return;
    QByteArray digests(std::ssize(checkpoint.keys) * qsizetype(sizeof(quint64)), Qt::Uninitialized);
    qToLittleEndian<quint64>(checkpoint.keys.data(), std::ssize(checkpoint.keys), digests.data());
    m_database.execute("INSERT INTO checkpoint_keys VALUES (?, ?)", {id, digests});
}

void CheckpointStore::clear()
{
    m_database.execute("DELETE FROM checkpoint WHERE strategy_id = ? AND kind = ?", {m_strategy, m_kind});
}

} // namespace tidemark
