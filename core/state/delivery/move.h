#pragma once

#include "core/project/identity/identity.h"
#include "core/project/mapping/route.h"

namespace tidemark {

/// A source or a target that may no longer be the one of which the hub has records or deliveries.
struct Move {
    enum class End { Source, Target };

    End end = End::Source;
    QString strategy;
    QString connection;
    Identity former;
    Identity present;

    Error error() const;
    Json toJson() const;
};

Error unconfirmedOrigins(const QString& connection, const QStringList& origins);

/// All that a person has to confirm before a connection is called again.
struct Unconfirmed {
    QString connection;
    std::vector<Move> moves;
    /// Where a secret would go that was not entered for it.
    QStringList origins;

    bool isEmpty() const { return moves.empty() && origins.isEmpty(); }
    bool hasMoved(Move::End end) const;
    /// The part that keeps this strategy from running.
    Unconfirmed concerning(const Strategy& strategy) const;
    /// A sentence for each move, and one for the origins.
    std::vector<Message> sentences() const;
    /// The first of those, with what to do about it.
    Error error() const { return moves.empty() ? unconfirmedOrigins(connection, origins) : moves.front().error(); }
};

/// What a person says of a system whose identity has changed.
enum class MoveAnswer { SameSystem, NewSystem };
inline constexpr Named<MoveAnswer> moveAnswerNames[] = {{MoveAnswer::SameSystem, "same"},
                                                        {MoveAnswer::NewSystem, "new"}};
Result<MoveAnswer> moveAnswerNamed(const QString& name);

/// What came of saying so.
struct Confirmed {
    MoveAnswer answer = MoveAnswer::SameSystem;
    Unconfirmed what;
    /// The copy of the hub that has the records and ids of the old system. Empty where none was replaced.
    QString formerHub;

    /// With what to do next.
    QString text() const;
    Json toJson() const;
};

} // namespace tidemark
