#pragma once

#include "core/hub/delivery/link_store.h"
#include "core/hub/project/inbox_store.h"
#include "core/mapping/record_finder.h"
#include "core/project/source/source_fields.h"

namespace tidemark {

/// Maps records along one route, with the hub's dictionaries and lookups. It only reads, and lasts one transaction.
class Mapper {
public:
    /// A record's own code, whose entry it has used.
    struct Claim {
        qint64 dictionaryId = 0;
        QString key;
    };
    struct Outcome {
        Output::Mapped mapped;
        /// What could be mapped of a row that is held too.
        Mapping::Outcome fields;
        RowFilter::Outcome filter;
        Links links;
        std::vector<InboxStore::Entry> unmapped;
        std::vector<Claim> claims;
        /// The first record of another strategy that the row waits for.
        std::optional<RecordReference> awaited;
    };

    Mapper(Database& database, const Project& project, Route route);

    /// Maps as if the dictionary had these settings and these changes were saved.
    void suppose(const Dictionary& dictionary, const std::vector<EntryChange>& changes);

    /// For an edited strategy, whose lookups the hub has no index for yet.
    void searchRecords() { m_finder.searchRecords(); }

    /// Whether the strategy has any use for outputs.
    bool isNeeded() const;
    /// Changes with all that decides an outcome, except records and dictionaries' entries.
    QString fingerprint() const;
    qint64 dataset() const { return m_dataset; }

    Outcome map(const Record& record);

    /// Reads its dictionaries for mapInMemory(). Gives false where they are large, or it has lookups.
    bool loadIntoMemory();
    /// Any thread may call this. Nothing where that record needs the hub, as for a value that has no entry.
    std::optional<Outcome> mapInMemory(const Record& record) const;

private:
    void fill(Outcome& outcome, const Record& record, decltype(Scope::lookUp) lookUp) const;
    bool isOwnCode(const Record& record, const QString& variable) const;
    std::pair<Output::Wish, Message> wishFor(const Record& record, const RowFilter::Outcome& filter) const;
    /// Empty unless the record lacks its detail, and the strategy reads something that only that can have.
    Message lackOfDetail(const Record& record, const Json& row, bool isWanted) const;
    /// Empty unless the strategy reads a column that the table did not have when the record was read.
    Message lackOfColumn(const Record& record, const Json& row, bool isWanted) const;
    const Dictionary& dictionaryNamed(const QString& name) const;
    Result<Json> translate(const Record& record, const Dictionary& dictionary, const QString& key, bool isOwn,
                           Outcome& outcome);
    Result<Json> lookUp(const Record& asking, const Lookup& lookup, const QStringList& keys, Outcome& outcome);
    /// A time that has no offset gets one, where it would mean another moment here than in the other strategy.
    Json takenFrom(const Strategy& other, const Json& value) const;

    Database& m_database;
    const Project& m_project;
    Route m_route;
    TargetPolicies m_policies = m_route.policies();
    qint64 m_dataset;
    qint64 m_bodyDigest;
    std::vector<SourceField> m_fieldsRead;
    /// Nothing where it needs the whole of a row.
    std::optional<MemberPicker> m_membersRead;
    Scope m_constants;
    /// By the dictionary's id.
    QHash<qint64, QHash<QString, QString>> m_entries;
    /// Of the strategies that it looks up, by name, those whose rows are in another zone.
    QMap<QString, QTimeZone> m_otherZones;
    /// Where details are not fetched: the fields that they used to bring.
    QStringList m_fieldsOfDetails;
    /// The keys by which any strategy looks this one's records up, by their names.
    QMap<QString, LookupKey> m_lookedUpBy;
    Dictionary m_supposed;
    QHash<QString, std::optional<QString>> m_supposedEntries;
    RecordFinder m_finder{m_database};
};

} // namespace tidemark
