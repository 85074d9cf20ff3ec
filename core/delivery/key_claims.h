#pragma once

#include "core/base/json_parser.h"
#include "core/base/text_sieve.h"
#include "core/connectors/sender.h"
#include "core/hub/delivery/output_store.h"
#include "core/project/target/target_key.h"

#include <QSet>

namespace tidemark {

/// Sees that no record takes a table's key from another, and that keys which are swapped or shifted along leave no row
/// behind. It lasts one pass over the waiting rows, and each function runs inside the caller's write transaction.
class KeyClaims {
public:
    /// `mayGo` says whether a record is among those that the run sends. After a restore, the hub may not know which
    /// keys the table's rows have.
    KeyClaims(OutputStore outputs, const TargetKey& key, std::function<bool(qint64)> mayGo, bool knowsKeys);

    /// The batches before it have been settled, except that the last of creates may still be under way.
    void beginBatch(WriteAction action);
    /// The records that must give up their keys first, in the order in which they can. Empty where none must, where
    /// one of them stays, and where they want each other's keys in a ring.
    std::vector<qint64> movesBefore(const Output& output);
    /// Gives each row the id of the table's row that it is to be written over, and refuses one that must not be
    /// written.
    void claimAll(DeliveryBatch& batch);

private:
    /// Those of the keys that a record has in the table.
    QSet<QString> knownAmong(const QStringList& keys);
    /// `isKnown` is false where no record has that key in the table.
    Result<> claim(DeliveryAttempt& row, const QString& wanted, bool isKnown);
    QString keyWantedBy(const Output& output) const;
    std::vector<Output> holdersOf(const QString& key, qint64 recordId);

    OutputStore m_outputs;
    const TargetKey& m_key;
    MemberPicker m_keyColumns;
    std::function<bool(qint64)> m_mayGo;
    bool m_knowsKeys;
    /// The records that movesBefore() has met, so that a long chain is followed once, and those of them in rings.
    QSet<qint64> m_met;
    QSet<qint64> m_inRings;
    QSet<QString> m_keysUnderWay;
    /// Where no record had a key when this pass began: all that were wanted since, so that others need no lookup.
    std::optional<TextSieve> m_wantedSoFar;
    // Of the batch that is being made.
    QSet<QString> m_claimedKeys;
    QSet<qint64> m_packed;
    QHash<qint64, QString> m_tradedIds;
};

} // namespace tidemark
