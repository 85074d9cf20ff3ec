#include "core/hub/delivery/link_store.h"

#include "core/base/crypto.h"

#include <QtEndian>

namespace tidemark {
namespace {

QByteArray pack(const std::vector<qint64>& links)
{
    QByteArray bytes(std::ssize(links) * 8, Qt::Uninitialized);
    if (!links.empty())
        qToLittleEndian<qint64>(links.data(), std::ssize(links), bytes.data());
    return bytes;
}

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
                    markStale(link);
            }
        };
        const auto list = provides ? &Links::provides : &Links::needs;
        apply("DELETE FROM link WHERE digest = ? AND provides = ? AND strategy_id = ? AND record_id = ?",
              less(old.*list, links.*list));
        apply("INSERT INTO link VALUES (?, ?, ?, ?)", less(links.*list, old.*list));
    }
    m_database.execute("UPDATE output SET needs = ?, provides = ? WHERE strategy_id = ? AND record_id = ?",
                       {pack(links.needs), pack(links.provides), output.strategyId, output.recordId});
}

std::vector<LinkStore::Holder> LinkStore::providers(qint64 link)
{
    return holders(link, true);
}

std::vector<LinkStore::Holder> LinkStore::dependants(qint64 link)
{
    return holders(link, false);
}

void LinkStore::markStale(qint64 link, Staleness why)
{
    for (const Holder& holder : dependants(link)) {
        m_database.execute("UPDATE output SET stale = max(stale, ?) WHERE strategy_id = ? AND record_id = ?",
                           {why, holder.strategyId, holder.recordId});
    }
}

void LinkStore::markDependantsStale(const Holder& output, Staleness why)
{
    for (const qint64 link : linksOf(output).provides)
        markStale(link, why);
}

void LinkStore::markAllDependantsStale(qint64 strategyId)
{
    m_database.execute("UPDATE output SET stale = max(stale, 1) WHERE (strategy_id, record_id) IN (SELECT strategy_id, "
                       "record_id FROM link WHERE NOT provides AND digest IN (SELECT digest FROM link WHERE provides "
                       "AND strategy_id = ?))",
                       {strategyId});
}

Links LinkStore::linksOf(const Holder& output)
{
    Rows row = m_database.query("SELECT needs, provides FROM output WHERE strategy_id = ? AND record_id = ?",
                                {output.strategyId, output.recordId});
    return row.next() ? Links{unpack(row.bytes()), unpack(row.bytes())} : Links();
}

std::vector<LinkStore::Holder> LinkStore::holders(qint64 link, bool provides)
{
    return m_database
        .query("SELECT strategy_id, record_id FROM link WHERE digest = ? AND provides = ?", {link, provides})
        .all([](Rows& row) {
            return Holder{row.integer(), row.integer()};
        });
}

} // namespace tidemark
