#pragma once

#include "core/hub/db/database.h"
#include "core/state/delivery/move.h"

namespace tidemark {

/// Which system one strategy's records came from, and which its rows went to.
class IdentityStore {
public:
    IdentityStore(Database& database, const Project& project, const Strategy& strategy);

    /// Nothing before the first run.
    std::optional<Identity> known(Move::End end);
    /// Where the definitions name another system than the one of which the hub has records or deliveries.
    std::optional<Move> move(Move::End end);
    /// Fails where that end has moved.
    Result<> check(Move::End end);
    /// As check(), and notes that `used` is the system from now on. Before a run calls it.
    Result<> claim(Move::End end, const Identity& used);
    /// Takes what the definitions name for that end's system.
    void accept(Move::End end);

    /// A person's word that a target at another place is the same is put to the test, unless it is given twice.
    void noteWordOn(const Move& move, MoveAnswer answer);
    bool hasUntestedWord();
    /// Where it has not held, the target counts as moved again.
    void noteTest(bool hasHeld);

private:
    const Strategy& ownerOf(Move::End end) const;
    std::optional<Identity> present(Move::End end) const;
    std::optional<Move> moveTo(Move::End end, const std::optional<Identity>& identity);
    void save(Move::End end, const Identity& identity);

    Database& m_database;
    const Project& m_project;
    const Strategy& m_strategy;
};

/// One for each connection that waits for a person.
std::vector<Unconfirmed> findUnconfirmed(Database& database, const Project& project);

} // namespace tidemark
