#include "core/state/delivery/move.h"

namespace tidemark {
namespace {

Message howToConfirm(const QString& connection)
{
    return Message::tr("Confirm whether it is the same system or a new one: on the Connections page, or with "
                       "\"tidemark connection confirm %1 same\" or \"new\".")
        .arg(connection);
}

} // namespace

Error Move::error() const
{
    const Message what = end == End::Source
                             ? Message::tr("The records of \"%1\" were read from %2, but its source is now %3.")
                             : Message::tr("The rows of \"%1\" were delivered to %2, but its target is now %3.");
    const QString was = former.textBeside(present);
    const QString is = present.textBeside(former);
    return {Error::Kind::Config,
            was != is ? what.arg(strategy, was, is)
                      : Message::tr("\"%1\" now signs in to %2 as \"%3\", which may be a different account.")
                            .arg(strategy, is, connection),
            howToConfirm(connection)};
}

Json Move::toJson() const
{
    return Json::object({{"strategy", strategy},
                         {"end", end == End::Source ? "source" : "target"},
                         {"former", former.textBeside(present)},
                         {"present", present.textBeside(former)}});
}

bool Unconfirmed::hasMoved(Move::End end) const
{
    return std::ranges::count(moves, end, &Move::end) > 0;
}

Unconfirmed Unconfirmed::concerning(const Strategy& strategy) const
{
    Unconfirmed part = *this;
    std::erase_if(part.moves, [&](const Move& move) {
        return move.strategy != strategy.name && (move.end == Move::End::Target || move.strategy != strategy.from);
    });
    if (connection != strategy.target.connection() && !(strategy.pulls() && connection == strategy.connection))
        part.origins.clear();
    return part;
}

std::vector<Message> Unconfirmed::sentences() const
{
    std::vector<Message> all;
    for (const Move& move : moves)
        all.push_back(move.error().what);
    if (!origins.isEmpty())
        all.push_back(unconfirmedOrigins(connection, origins).what);
    return all;
}

Result<MoveAnswer> moveAnswerNamed(const QString& name)
{
    if (const std::optional<MoveAnswer> answer = valueNamed(moveAnswerNames, name))
        return *answer;
    return invalid(Message::tr("\"%1\" is not one of %2").arg(name, QString("same, new")));
}

QString Confirmed::text() const
{
    if (what.isEmpty())
        return Message::tr("\"%1\" has no changes to confirm.").arg(what.connection).text();
    if (answer == MoveAnswer::SameSystem || what.moves.empty())
        return Message::tr("Confirmed. Runs on \"%1\" can continue.").arg(what.connection).text();
    QStringList lines;
    for (const Move& move : what.moves) {
        lines.append((move.end == Move::End::Source
                          ? Message::tr("\"%1\" has been reset, and its schedules are off. Run a full init, then "
                                        "compare with its target and adopt the existing rows.")
                          : Message::tr("All rows of \"%1\" are queued for the new target, and its schedules are off. "
                                        "Before you deliver, compare with that target and adopt the existing rows."))
                         .arg(move.strategy)
                         .text());
    }
    if (!formerHub.isEmpty())
        lines.append(Message::tr("The previous hub is saved in %1.").arg(formerHub).text());
    return lines.join(u'\n');
}

Json Confirmed::toJson() const
{
    return Json::object({{"connection", what.connection},
                         {"answer", nameOf(moveAnswerNames, answer)},
                         {"moves", Json::arrayOf(what.moves, &Move::toJson)},
                         {"origins", Json::arrayOf(what.origins)},
                         {"former_hub", formerHub.isEmpty() ? Json() : Json(formerHub)}});
}

Error unconfirmedOrigins(const QString& connection, const QStringList& origins)
{
    return {Error::Kind::Config,
            Message::tr("\"%1\" would send a secret to %2, but the secret was entered for a different address.")
                .arg(connection, origins.join(", ")),
            Message::tr("Enter the secret for that address. To use the current secret, confirm it on the Connections "
                        "page or with \"tidemark connection confirm %1 same\".")
                .arg(connection)};
}

} // namespace tidemark
