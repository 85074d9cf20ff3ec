#include "core/reconcile/pairing.h"

#include "core/base/crypto.h"
#include "core/project/mapping/key_index.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace tidemark {
namespace {

quint64 digestOf(QByteArrayView text)
{
    return text.isEmpty() ? 0 : digest(text) | 1U;
}

/// The rows of a list by some digest of theirs, from which they are taken in their order.
class Shelf {
public:
    template <typename Digest>
    Shelf(int size, Digest digestAt) : m_next(size, -1)
    {
        for (int place = size - 1; place >= 0; --place) {
            if (const quint64 value = digestAt(place)) {
                Pile& pile = m_piles[value];
                m_next[place] = std::exchange(pile.first, place);
                ++pile.count;
            }
        }
    }

    /// However many of them are taken.
    int count(quint64 value) const { return m_piles.value(value).count; }
    int first(quint64 value) const { return m_piles.value(value).first; }

    /// -1 where none is left.
    int take(quint64 value, std::vector<bool>& taken)
    {
        const auto pile = m_piles.find(value);
        while (pile != m_piles.end() && pile->first >= 0) {
            if (const int place = std::exchange(pile->first, m_next[pile->first]); !taken[place]) {
                taken[place] = true;
                return place;
            }
        }
        return -1;
    }

private:
    struct Pile {
        int first = -1;
        int count = 0;
    };
    QHash<quint64, Pile> m_piles;
    std::vector<int> m_next;
};

quint64 folded(const std::string& key)
{
    return digestOf(foldKey(QString::fromStdString(key)).toUtf8());
}

quint64 withoutZeros(const std::string& key)
{
    static const QRegularExpression leadingZeros(R"((?<!\d)0+(?=\d))");
    return digestOf(foldKey(QString::fromStdString(key)).remove(leadingZeros).toUtf8());
}

/// Links lone rows that have the same digest, where just one of each side has it.
void suggest(std::vector<Pair>& pairs, Pair::Hint hint, const std::function<quint64(const Pair&)>& digestOfLone)
{
    const auto shelfOf = [&](bool ofHub) {
        return Shelf(static_cast<int>(pairs.size()), [&](int place) {
            const Pair& pair = pairs[place];
            const bool isLone = (ofHub ? pair.other : pair.hub) < 0 && !pair.isDuplicate && pair.suggested < 0;
            return isLone ? digestOfLone(pair) : 0;
        });
    };
    const Shelf mine = shelfOf(true);
    const Shelf theirs = shelfOf(false);
    for (int place = 0; place < std::ssize(pairs); ++place) {
        const quint64 value = pairs[place].hub < 0 ? digestOfLone(pairs[place]) : 0;
        if (mine.count(value) != 1 || theirs.count(value) != 1 || theirs.first(value) != place)
            continue;
        Pair& own = pairs[mine.first(value)];
        own.hint = pairs[place].hint = hint;
        own.suggested = pairs[place].other;
        pairs[place].suggested = own.hub;
    }
}

void suggestPartners(std::vector<Pair>& pairs, const std::vector<Candidate>& hub, const std::vector<Candidate>& other,
                     const PairingClues& clues)
{
    QSet<quint64> loneKeys;
    for (const Pair& pair : pairs) {
        if (pair.hub < 0)
            loneKeys.insert(digestOf(other[pair.other].key));
    }
    if (loneKeys.isEmpty())
        return;
    const auto by = [&](Pair::Hint hint, const std::function<quint64(const Candidate&)>& value) {
        suggest(pairs, hint, [&](const Pair& pair) {
            return pair.hub < 0 ? value(other[pair.other]) : hub[pair.hub].isWanted ? value(hub[pair.hub]) : 0;
        });
    };
    suggest(pairs, Pair::Hint::FormerCode, [&](const Pair& pair) -> quint64 {
        if (pair.hub < 0)
            return digestOf(other[pair.other].key);
        for (const std::string& key :
             hub[pair.hub].isWanted ? clues.formerKeys(pair.hub) : std::vector<std::string>()) {
            if (loneKeys.contains(digestOf(key)))
                return digestOf(key);
        }
        return 0;
    });
    by(Pair::Hint::Spelling, [](const Candidate& row) { return folded(row.key); });
    by(Pair::Hint::LeadingZeros, [](const Candidate& row) { return withoutZeros(row.key); });
    by(Pair::Hint::Name, &Candidate::name);
}

} // namespace

Candidate Candidate::of(const QString& key, const QString& id, const QString& name)
{
    return {key.toStdString(), digestOf(id.toUtf8()), digestOf(name.trimmed().toUtf8())};
}

std::vector<Pair> pairRows(const std::vector<Candidate>& hub, const std::vector<Candidate>& other,
                           const PairingClues& clues)
{
    const int hubSize = static_cast<int>(hub.size());
    const int otherSize = static_cast<int>(other.size());
    std::vector<Pair> pairs(hub.size());
    std::vector<bool> taken(other.size());
    const auto pairUp = [&](Shelf& shelf, const std::function<quint64(int)>& valueOf) {
        for (const bool wanted : {true, false}) {
            for (int place = 0; place < hubSize; ++place) {
                if (hub[place].isWanted == wanted && pairs[place].other < 0)
                    pairs[place] = {place, shelf.take(valueOf(place), taken)};
            }
        }
    };
    Shelf byId(otherSize, [&](int place) { return other[place].id; });
    // A record that the source has entered anew gets the row of its former self.
    const auto similar = [&](int place) { return digestOf(hub[place].key) ^ hub[place].name; };
    const Shelf unsent(hubSize,
                       [&](int place) { return hub[place].isWanted && hub[place].id == 0 ? similar(place) : 0; });
    pairUp(byId,
           [&](int place) { return hub[place].isWanted || unsent.count(similar(place)) != 1 ? hub[place].id : 0; });
    Shelf byKey(otherSize, [&](int place) { return digestOf(other[place].key); });
    const std::vector<bool> isKnownById = taken;
    pairUp(byKey, [&](int place) { return digestOf(clues.partner(place)); });
    for (Pair& pair : pairs)
        pair.isByHand = pair.other >= 0 && !isKnownById[pair.other];
    const std::vector<bool> isSettled = taken;
    pairUp(byKey, [&](int place) { return digestOf(hub[place].key); });

    for (int place = 0; place < otherSize; ++place) {
        if (!taken[place])
            pairs.push_back({-1, place});
    }
    const Shelf ownKeys(hubSize, [&](int place) { return hub[place].isWanted ? digestOf(hub[place].key) : 0; });
    for (Pair& pair : pairs) {
        // Linked, two records would overwrite each other in one row.
        pair.isDuplicate = pair.other >= 0 && byId.count(other[pair.other].id) > 1;
        if (pair.isDuplicate)
            continue;
        if (pair.other >= 0 ? isSettled[pair.other] : !hub[pair.hub].isWanted)
            continue;
        const quint64 key = digestOf(pair.other >= 0 ? other[pair.other].key : hub[pair.hub].key);
        pair.isDuplicate = (pair.other >= 0 && byKey.count(key) > 1) || (pair.hub >= 0 && ownKeys.count(key) > 1);
    }
    suggestPartners(pairs, hub, other, clues);
    return pairs;
}

} // namespace tidemark
