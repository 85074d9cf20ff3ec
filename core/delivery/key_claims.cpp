#include "core/delivery/key_claims.h"

namespace tidemark {

KeyClaims::KeyClaims(OutputStore outputs, const TargetKey& key, std::function<bool(qint64)> mayGo, bool knowsKeys)
    : m_outputs(outputs), m_key(key), m_keyColumns(key.columns), m_mayGo(std::move(mayGo)), m_knowsKeys(knowsKeys)
{
    if (!m_outputs.hasTargetIds())
        m_wantedSoFar.emplace();
}

void KeyClaims::beginBatch(WriteAction action)
{
    // A batch whose rows were all refused has not left, so the one before it may still be under way.
    if (action == WriteAction::Create && !m_claimedKeys.isEmpty())
        m_keysUnderWay = m_claimedKeys;
    m_claimedKeys.clear();
    m_packed.clear();
    m_tradedIds.clear();
}

void KeyClaims::claimAll(DeliveryBatch& batch)
{
    QStringList wanted;
    for (const DeliveryAttempt& row : batch)
        wanted.append(m_key.idOf(m_keyColumns.from(row.body)));
    const QSet<QString> known = knownAmong(wanted);
    for (qsizetype place = 0; place < wanted.size(); ++place) {
        DeliveryAttempt& row = batch[place];
        if (const Result<> claimed = claim(row, wanted[place], known.contains(wanted[place])); !claimed) {
            row.outcome = DeliveryAttempt::Outcome::Refused;
            row.answer = Message::tr("It was not sent: %1").arg(claimed.error().what);
        }
    }
}

QSet<QString> KeyClaims::knownAmong(const QStringList& keys)
{
    if (!m_wantedSoFar)
        return m_outputs.knownAmong(keys);
    QStringList possible;
    for (const QString& key : keys) {
        if (m_wantedSoFar->mayHave(key))
            possible.append(key);
        m_wantedSoFar->add(key);
    }
    return m_outputs.knownAmong(possible);
}

Result<> KeyClaims::claim(DeliveryAttempt& row, const QString& wanted, bool isKnown)
{
    row.targetId = m_tradedIds.value(row.recordId, row.targetId);
    if (wanted.isEmpty())
        return invalid(Message::tr("a key column is empty"));
    const auto taken = [&] { return invalid(Message::tr("another record has the key %1 in the target").arg(wanted)); };
    if (m_claimedKeys.contains(wanted) || m_keysUnderWay.contains(wanted))
        return taken();

    if (wanted != row.targetId) {
        if (!m_knowsKeys && !row.targetId.isEmpty())
            return invalid(Message::tr(
                "its key has changed; after a restore, key changes wait until you compare with the target"));
        if (!row.targetId.isEmpty() &&
            (m_claimedKeys.contains(row.targetId) || !holdersOf(row.targetId, row.recordId).empty()))
            row.targetId.clear();
        std::vector<Output> holders = isKnown ? holdersOf(wanted, row.recordId) : std::vector<Output>();
        if (!std::ranges::all_of(holders, [this](const Output& holder) { return m_inRings.contains(holder.recordId); }))
            return taken();
        row.takesOver = isKnown && !m_outputs.recordsWith(wanted).empty();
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
    return m_key.idOf(m_keyColumns.from(output.mapped.body));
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
