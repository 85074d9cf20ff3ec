#pragma once

#include "core/hub/db/database.h"

namespace tidemark {

/// Stands for one key of one dictionary.
qint64 entryLink(qint64 dictionaryId, const QString& key);
/// Stands for the records of a strategy that have this value in the field `by`.
qint64 lookupLink(qint64 strategyId, const QString& by, const QString& value);

/// What a deleted record provides in the place of a lookup's link.
inline qint64 ofDeleted(qint64 link)
{
    return ~link;
}
QByteArray packLinks(const std::vector<qint64>& links);

/// What one output read, and under what others can look it up. Both are sorted.
struct Links {
    std::vector<qint64> needs;
    std::vector<qint64> provides;
};

/// Why an output has to be mapped again. The values are stored.
enum class Staleness { ByRecords = 1, ByEdit };

/// Which outputs depend on what, so that the cost of a change follows the rows that it affects.
class LinkStore {
public:
    struct Holder {
        qint64 strategyId = 0;
        qint64 recordId = 0;

        bool operator<(const Holder& other) const
        {
            return std::pair(strategyId, recordId) < std::pair(other.strategyId, other.recordId);
        }
    };

    explicit LinkStore(Database& database) : m_database(database) {}

    /// The output must exist. Those that need what it no longer provides, or newly does, become stale.
    void replace(const Holder& output, const Links& links);
    void addProvider(qint64 link, const Holder& output);
    /// Two are as many as it takes to know that there is not just one.
    std::vector<qint64> twoProviders(qint64 link);
    std::vector<Holder> dependants(qint64 link);

    void markStale(qint64 link, Staleness why = Staleness::ByRecords);
    /// Those that have looked this output up.
    void markDependantsStale(const Holder& output, Staleness why = Staleness::ByRecords);
    void markAllDependantsStale(qint64 strategyId);

private:
    Links linksOf(const Holder& output);
    void markSeekersStale(qint64 provided, qint64 recordId, Staleness why);

    Database& m_database;
};

} // namespace tidemark
