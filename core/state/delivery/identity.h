#pragma once

#include "core/project/mapping/route.h"

namespace tidemark {

/// Tells one source, or one target, from another. It never holds a secret.
struct Identity {
    /// The connection's address.
    QString server;
    /// A path with the user's variables filled in, or a table.
    QString place;
    /// What picks one ledger or tenant at that address, each as "name: value".
    QStringList tenant;
    /// Where a source's rows or an API's replies have their ids, or the columns of a table's key.
    QString key;
    /// The connection's id where nothing but its secret says who signs in, so that another may be another tenant's.
    qint64 account = 0;
    /// What names the row in the path of an API's update and of its disabling. Empty where there is none.
    QString updatesBy;
    QString disablesBy;

    static Identity of(const Job& job);
    /// `connection` is the target's.
    static Identity of(const Target& target, const Connection& connection);
    /// Null stands for nothing.
    static std::optional<Identity> fromJson(const Json& json);

    /// Giving a target a request that it lacked leaves it the same.
    bool continues(const Identity& former) const;
    QString address() const { return server + place; }
    /// The address, and those of the other parts in which it differs from `other`.
    QString textBeside(const Identity& other) const;
    Json toJson() const;

    bool operator==(const Identity&) const = default;
};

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

/// The other strategies that deliver to the very same place.
std::vector<const Strategy*> siblingsOf(const Route& route, const Project& project);

/// Such as `https://erp.example.com:443`: of its address, its token address, and a proxy that may read its calls.
QStringList originsOf(const Connection& connection);

} // namespace tidemark
