#include "core/hub/delivery/link_store.h"

#include "core/base/crypto.h"

#include <QtEndian>

namespace tidemark {
namespace {

std::vector<qint64> unpack(const QByteArray& bytes)
{
    std::vector<qint64> links(bytes.size() / 8);
    if (!links.empty())
        qFromLittleEndian<qint64>(bytes.data(), std::ssize(links), links.data());
    return links;
}

std::vector<qint64> less(const std::vector<qint64>& some, const std::vector<qint64>& others)
{
    std::vector<qint64> rest;
    std::ranges::set_difference(some, others, std::back_inserter(rest));
    return rest;
}

} // namespace

QByteArray packLinks(const std::vector<qint64>& links)
{
    QByteArray bytes(std::ssize(links) * 8, Qt::Uninitialized);
    if (!links.empty())
        qToLittleEndian<qint64>(links.data(), std::ssize(links), bytes.data());
    return bytes;
}

qint64 entryLink(qint64 dictionaryId, const QString& key)
{
    return static_cast<qint64>(digest('d' + QByteArray::number(dictionaryId) + '\n' + key.toUtf8()));
}

qint64 lookupLink(qint64 strategyId, const QString& by, const QString& value)
{
    return static_cast<qint64>(
        digest('s' + QByteArray::number(strategyId) + '\n' + by.toUtf8() + '\n' + value.toUtf8()));
}

void LinkStore::replace(const Holder& output, const Links& links)
{
    const Links old = linksOf(output);
    if (old.needs == links.needs && old.provides == links.provides)
        return;
    for (const bool provides : {false, true}) {
        const auto apply = [&](const char* sql, const std::vector<qint64>& changed) {
            for (const qint64 link : changed) {
                m_database.execute(sql, {link, provides, output.strategyId, output.recordId});
                if (provides)
                    markSeekersStale(link, output.recordId, Staleness::ByRecords);
            }
        };
        const auto list = provides ? &Links::provides : &Links::needs;
        apply("DELETE FROM link WHERE digest = ? AND provides = ? AND strategy_id = ? AND record_id = ?",
              less(old.*list, links.*list));
        apply("INSERT INTO link VALUES (?, ?, ?, ?)", less(links.*list, old.*list));
    }
    m_database.execute("UPDATE output SET needs = ?, provides = ? WHERE strategy_id = ? AND record_id = ?",
                       {packLinks(links.needs), packLinks(links.provides), output.strategyId, output.recordId});
}

void LinkStore::addProvider(qint64 link, const Holder& output)
{
    m_database.execute("INSERT INTO link VALUES (?, 1, ?, ?)", {link, output.strategyId, output.recordId});
    markSeekersStale(link, output.recordId, Staleness::ByRecords);
}

std::vector<qint64> LinkStore::twoProviders(qint64 link)
{
    return m_database.query("SELECT record_id FROM link WHERE digest = ? AND provides = 1 LIMIT 2", {link})
        .all(&Rows::integer);
}

std::vector<LinkStore::Holder> LinkStore::dependants(qint64 link)
{
    return m_database.query("SELECT strategy_id, record_id FROM link WHERE digest = ? AND provides = 0", {link})
        .all([](Rows& row) {
            return Holder{row.integer(), row.integer()};
        });
}

void LinkStore::markStale(qint64 link, Staleness why)
{
    for (const Holder& holder : dependants(link)) {
        m_database.execute("UPDATE output SET stale = ?1 WHERE strategy_id = ?2 AND record_id = ?3 AND stale < ?1",
                           {why, holder.strategyId, holder.recordId});
    }
}

/// Beside two others, a record makes no difference to a lookup. Otherwise, each of the many records that may share a
/// value would mark each of the many that seek it.
void LinkStore::markSeekersStale(qint64 provided, qint64 recordId, Staleness why)
{
    if (m_database.integer("SELECT 1 FROM link WHERE digest = ? AND provides = 1 AND record_id <> ? LIMIT 1 OFFSET 1",
                           {provided, recordId}))
        return;
    markStale(provided, why);
    markStale(ofDeleted(provided), why);
}

void LinkStore::markDependantsStale(const Holder& output, Staleness why)
{
    for (const qint64 link : linksOf(output).provides)
        markSeekersStale(link, output.recordId, why);
}

void LinkStore::markAllDependantsStale(qint64 strategyId)
{
    m_database.execute("WITH provided AS (SELECT digest FROM link WHERE provides AND strategy_id = ?) UPDATE output "
                       "SET stale = max(stale, 1) WHERE (strategy_id, record_id) IN (SELECT strategy_id, record_id "
                       "FROM link WHERE NOT provides AND (digest IN provided OR ~digest IN provided))",
                       {strategyId});
}

Links LinkStore::linksOf(const Holder& output)
{
    Rows row = m_database.query("SELECT needs, provides FROM output WHERE strategy_id = ? AND record_id = ?",
                                {output.strategyId, output.recordId});
    return row.next() ? Links{unpack(row.bytes()), unpack(row.bytes())} : Links();
}

} // namespace tidemark
