#pragma once

#include <QString>

#include <functional>
#include <string>
#include <vector>

namespace tidemark {

/// As little of a row as it takes to pair it. A digest of 0 stands for none.
struct Candidate {
    std::string key;
    quint64 id = 0;
    quint64 name = 0;
    /// One that is deleted or filtered out pairs only with a row that no other wants, and is never missing.
    bool isWanted = true;

    static Candidate of(const QString& key, const QString& id, const QString& name);
};

/// Places in the two lists, with -1 for a side that has no such row.
struct Pair {
    enum class Hint : quint8 { None, FormerCode, LeadingZeros, Spelling, Name };

    int hub = -1;
    int other = -1;
    /// Several rows of the other side have its id, or no id settled it and several rows of one side have its key.
    bool isDuplicate = false;
    /// A person has said so.
    bool isByHand = false;
    /// Why the row at `suggested`, which is alone on the opposite side, may be its partner.
    Hint hint = Hint::None;
    int suggested = -1;
};

/// What else is known of the hub's row at a place.
struct PairingClues {
    /// The key that a person has paired it with; empty for none.
    std::function<std::string(int hub)> partner;
    std::function<std::vector<std::string>(int hub)> formerKeys;
};

/// Pairs by id, then as people have said, then by key. Every row is in exactly one pair.
std::vector<Pair> pairRows(const std::vector<Candidate>& hub, const std::vector<Candidate>& other,
                           const PairingClues& clues);

} // namespace tidemark
