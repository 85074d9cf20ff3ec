#include "core/delivery/key_claims.h"

#include "core/base/json_parser.h"

namespace tidemark {

KeyClaims::KeyClaims(OutputStore outputs, const TableTarget& table, std::function<bool(qint64)> mayGo)
    : m_outputs(outputs), m_table(table), m_mayGo(std::move(mayGo))
{
}

void KeyClaims::beginShipment()
{
    m_claimedKeys.clear();
    m_packed.clear();
    m_tradedIds.clear();
}

Result<> KeyClaims::claim(Sending& row)
{
    row.targetId = m_tradedIds.value(row.recordId, row.targetId);
    const QString wanted = m_table.idOf(parseStoredJson(row.body));
    if (wanted.isEmpty())
        return invalid(Message::tr("a column of its key is empty"));
    const auto taken = [&] { return invalid(Message::tr("another record has the key %1 in the target").arg(wanted)); };
    if (m_claimedKeys.contains(wanted))
        return taken();

    if (wanted != row.targetId) {
        if (m_claimedKeys.contains(row.targetId) || !holdersOf(row.targetId, row.recordId).empty())
            row.targetId.clear();
        std::vector<Output> holders = holdersOf(wanted, row.recordId);
        if (!std::ranges::all_of(holders,
                                 [this](const Output& holder) { return holder.isReady() && willMove(holder); }))
            return taken();
        // The two trade rows, and each then has to write its own over what it finds there.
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
    return m_table.idOf(parseStoredJson(output.mapped.body));
}

std::vector<Output> KeyClaims::holdersOf(const QString& key, qint64 recordId)
{
    std::vector<Output> holders = m_outputs.rivalsFor(key, recordId);
    std::erase_if(holders, [this](const Output& holder) { return m_packed.contains(holder.recordId); });
    return holders;
}

/// It does where the chain of records that want each other's keys ends at a free one, or closes.
bool KeyClaims::willMove(const Output& holder)
{
    QSet<qint64> chain;
    bool moves = true;
    for (Output link = holder; !chain.contains(link.recordId);) {
        if (const auto known = m_moves.constFind(link.recordId); known != m_moves.cend()) {
            moves = *known;
            break;
        }
        chain.insert(link.recordId);
        const QString wanted = keyWantedBy(link);
        moves = link.isReady() && m_mayGo(link.recordId) && !wanted.isEmpty() && wanted != link.targetId &&
                !m_claimedKeys.contains(wanted);
        const std::vector<Output> next = holdersOf(wanted, link.recordId);
        if (!moves || next.empty())
            break;
        link = next.front();
    }
    for (const qint64 id : std::as_const(chain))
        m_moves.insert(id, moves);
    return moves;
}

} // namespace tidemark
