#include "core/hub/delivery/output_inserter.h"

#include "core/hub/delivery/output_store.h"

namespace tidemark {

OutputInserter::OutputInserter(Database& database, qint64 strategyId, Pace pace)
    : m_database(database), m_strategy(strategyId), m_pace(pace),
      m_outputs(
          database,
          "INSERT OR FAIL INTO output (strategy_id, record_id, state, cause, version_batch, wish, digest, reason, "
          "dictionaries, clearance, needs, provides, body)",
          13),
      m_needs(database, "INSERT OR FAIL INTO link", 4)
{
}

void OutputInserter::add(const Output& output, const Links& links)
{
    const Output::Mapped& mapped = output.mapped;
    m_outputs.add({m_strategy, output.recordId, output.state(), causeOf(output), output.versionBatch, mapped.wish,
                   mapped.digest, mapped.reason, storedStamps(mapped.dictionaries), output.clearance,
                   packLinks(links.needs), packLinks(links.provides), mapped.body});
    for (const qint64 link : links.needs)
        m_needs.add({link, false, m_strategy, output.recordId});
    if (m_pace == Pace::OneByOne)
        flush();
    for (const qint64 link : links.provides)
        LinkStore(m_database).addProvider(link, {m_strategy, output.recordId});
}

void OutputInserter::flush()
{
    m_outputs.flush();
    m_needs.flush();
}

} // namespace tidemark
