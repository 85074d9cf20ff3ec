#include "core/delivery/key_claims.h"

#include "core/base/json_parser.h"

namespace tidemark {

KeyClaims::KeyClaims(OutputStore outputs, const TargetKey& key, std::function<bool(qint64)> mayGo, bool knowsKeys)
    : m_outputs(outputs), m_key(key), m_mayGo(std::move(mayGo)), m_knowsKeys(knowsKeys)
{
}

void KeyClaims::beginBatch()
{
    m_claimedKeys.clear();
    m_packed.clear();
    m_tradedIds.clear();
}

Result<> KeyClaims::claim(DeliveryAttempt& row)
{
    row.targetId = m_tradedIds.value(row.recordId, row.targetId);
    const QString wanted = m_key.idOf(parseStoredJson(row.body));
    if (wanted.isEmpty())
        return invalid(Message::tr("a key column is empty"));
    const auto taken = [&] { return invalid(Message::tr("another record has the key %1 in the target").arg(wanted)); };
    if (m_claimedKeys.contains(wanted))
        return taken();

    if (wanted != row.targetId) {
        if (!m_knowsKeys && !row.targetId.isEmpty())
            return invalid(Message::tr(
                "its key has changed; after a restore, key changes wait until you compare with the target"));
        if (m_claimedKeys.contains(row.targetId) || !holdersOf(row.targetId, row.recordId).empty())
            row.targetId.clear();
        std::vector<Output> holders = holdersOf(wanted, row.recordId);
        if (!std::ranges::all_of(holders, [this](const Output& holder) { return m_inRings.contains(holder.recordId); }))
            return taken();
        row.takesOver = !m_outputs.recordsWith(wanted).empty();
        // In a ring no key is free. So two trade rows, and each then writes its own over what it finds there.
        for (Output& holder : holders) {
            holder.targetId = std::exchange(row.targetId, wanted);
            holder.acceptedDigest = 0;
            m_tradedIds.insert(holder.recordId, holder.targetId);
            m_outputs.saveDelivery(holder);
            Output own = *m_outputs.find(row.recordId);
            own.presence = Output::Presence::Live;
            own.targetId = wanted;
            own.acceptedDigest = 0;
            m_outputs.saveDelivery(own);
        }
    }
    m_claimedKeys.insert(wanted);
    m_packed.insert(row.recordId);
    return {};
}

QString KeyClaims::keyWantedBy(const Output& output) const
{
    return m_key.idOf(parseStoredJson(output.mapped.body));
}

std::vector<Output> KeyClaims::holdersOf(const QString& key, qint64 recordId)
{
    std::vector<Output> holders = m_outputs.rivalsFor(key, recordId);
    std::erase_if(holders, [this](const Output& holder) { return m_packed.contains(holder.recordId); });
    return holders;
}

std::vector<qint64> KeyClaims::movesBefore(const Output& output)
{
    std::vector<qint64> chain;
    for (Output link = output; !m_met.contains(link.recordId);) {
        m_met.insert(link.recordId);
        const QString wanted = keyWantedBy(link);
        if (!link.isReady() || !m_mayGo(link.recordId) || wanted.isEmpty() || wanted == link.targetId)
            return {};
        const std::vector<Output> holders = holdersOf(wanted, link.recordId);
        if (holders.empty())
            break;
        link = holders.front();
        chain.push_back(link.recordId);
    }
    if (chain.empty() || chain.back() != output.recordId)
        return {chain.rbegin(), chain.rend()};
    m_inRings += QSet(chain.begin(), chain.end());
    return {};
}

} // namespace tidemark
