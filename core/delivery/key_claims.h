#pragma once

#include "core/hub/output_store.h"

#include <QSet>

namespace tidemark {

/// Sees that no record takes a table's key from another, and that keys which are swapped or shifted along leave no row
/// behind. It lasts one pass over the waiting rows, and each function runs inside the caller's write transaction.
class KeyClaims {
public:
    /// `mayGo` says whether a record is among those that the run sends.
    KeyClaims(OutputStore outputs, const TableTarget& table, std::function<bool(qint64)> mayGo);

    /// The shipments before it have been settled.
    void beginShipment();
    /// Gives `row` the id of the table's row that it is to be written over. Fails where it must not be written.
    Result<> claim(Sending& row);

private:
    QString keyWantedBy(const Output& output) const;
    std::vector<Output> holdersOf(const QString& key, qint64 recordId);
    bool willMove(const Output& holder);

    OutputStore m_outputs;
    const TableTarget& m_table;
    std::function<bool(qint64)> m_mayGo;
    /// What willMove() has found, so that a long chain is followed once.
    QHash<qint64, bool> m_moves;
    // Of the shipment that is being made.
    QSet<QString> m_claimedKeys;
    QSet<qint64> m_packed;
    QHash<qint64, QString> m_tradedIds;
};

} // namespace tidemark
