#pragma once

#include "core/hub/reconcile/foreign_row_store.h"
#include "core/hub/reconcile/own_row_store.h"
#include "core/hub/records/record_store.h"
#include "core/mapping/mapper.h"
#include "core/reconcile/downstream_rows.h"
#include "core/reconcile/snapshot.h"

namespace tidemark {

/// Says how the sides' rows for one thing stand to each other, and why. It works in the caller's transaction.
class RowComparator {
public:
    /// What has been paired. A record's row at the source is found by its id.
    struct Subject {
        /// 0 where the hub has none.
        qint64 recordId = 0;
        /// In the snapshot, for a row that only the source has.
        qint64 sighting = 0;
        Pair pair;
        /// The record of a partner that `pair` suggests in the hub.
        qint64 suggestedRecord = 0;
    };

    /// The hub's records, in the same places of both lists.
    struct OwnSide {
        std::vector<qint64> recordIds;
        std::vector<Candidate> candidates;
    };

    /// Either side may be missing.
    RowComparator(Database& database, const ReconcileJob& job, Snapshot* source, const DownstreamRows* downstream,
                  Timestamp started);

    /// Once, before any row of a target or a file is compared, by this RowComparator or another on the same connection.
    OwnSide takeOwnSide();

    /// Nothing where no side has the row or is meant to.
    std::optional<ComparedRow> compare(const Subject& subject);

    /// Only for a ledger.
    void addTo(TieOut& tieOut, const Subject& subject);
    /// The keys that the record's earlier versions map to.
    std::vector<std::string> formerKeys(qint64 recordId);

private:
    /// The record as a target or a file should have it, with null for what cannot be mapped.
    Json mappedRow(const Record& record);
    Json mappedAsOf(Record record, const Version& version);
    ComparedRow::Counterpart atSource(const Record* own, const Snapshot::Sighting* theirs, ComparedRow& row);
    ComparedRow::Counterpart downstream(const OwnRow* own, const Subject& subject, ComparedRow& row);
    /// Whether another strategy has delivered it.
    bool isNeighbours(const ForeignRow& found);
    Match matchOfPair(const OwnRow& own, const ComparedRow::Counterpart& other, const ForeignRow& found) const;
    bool isUnlinked(const OwnRow& own, const ComparedRow::Counterpart& other) const;
    bool isDisabledThere(const OwnRow& own, const ForeignRow& found) const;

    Diagnosis explain(const Record& own, const Subject& subject, const ComparedRow::Counterpart& other,
                      bool isUnlinked);
    /// For a row that no record goes with.
    Diagnosis explainStranger(const Subject& subject, const Json& theirs);
    std::optional<ComparedRow::Suggestion> suggestionFor(const Subject& subject);
    /// The oldest version after the newest one that maps to the other side's values in these fields.
    std::optional<Version> supersedingVersion(const Record& record, const Json& theirs, const QStringList& fields);
    QStringList differing(const Json& mine, const Json& theirs, const QStringList& fields,
                          FieldRule::Spelling spelling) const;

    Database& m_database;
    const ReconcileJob& m_job;
    Snapshot* m_source;
    const DownstreamRows* m_downstream;
    Timestamp m_started;
    RecordStore m_records;
    OwnRowStore m_own{m_database};
    ForeignRowStore m_theirs{m_database};
    Mapper m_mapper;
    std::optional<Watermark> m_watermark;
    QStringList m_fields;
    /// The other strategies that deliver to the same place.
    std::vector<qint64> m_neighbours;
};

} // namespace tidemark
