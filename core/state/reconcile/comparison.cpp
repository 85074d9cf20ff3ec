#include "core/state/reconcile/comparison.h"

#include <QFileInfo>

namespace tidemark {

QString Against::text() const
{
    if (has(Side::File))
        return QFileInfo(file).fileName();
    return (sides.size() > 1    ? Message::tr("the source and the target")
            : has(Side::Source) ? Message::tr("the source")
                                : Message::tr("the target"))
        .text();
}

Json Against::toJson() const
{
    Json pairs = Json::object();
    for (auto it = columns.begin(); it != columns.end(); ++it)
        pairs.set(it.key(), it.value());
    return Json::object({{"sides", Json::arrayOf(sides, [](Side side) { return nameOf(sideNames, side); })},
                         {"file", file},
                         {"encoding", encoding},
                         {"worksheet", worksheet},
                         {"key", Json::arrayOf(key)},
                         {"columns", pairs}});
}

Against Against::fromJson(const Json& json)
{
    Against against{{}, json["file"].text(), json["encoding"].text(), json["worksheet"].text(), json["key"].texts()};
    for (const Json& side : json["sides"].items())
        against.sides.push_back(valueNamed(sideNames, side.text()).value_or(Side::File));
    for (const Json::Member& pair : json["columns"].members())
        against.columns.insert(pair.key, pair.value.text());
    return against;
}

Message Comparison::sentence() const
{
    Message text = Message::tr("%1 same, %2 different").arg(countText(count(Match::Same)), countText(run.differences));
    if (count(Match::InFlight) > 0)
        text = Message::tr("%1, %2 in flight").arg(text, countText(count(Match::InFlight)));
    if (count(Match::Accepted) > 0)
        text = Message::tr("%1, %2 accepted").arg(text, countText(count(Match::Accepted)));
    return text;
}

QString Comparison::ledgerText() const
{
    QStringList sentences;
    if (const qint64 days = tieOut.daysAtOdds(); days > 0)
        sentences.append(Message::tr("The totals differ on %Ln day(s).", nullptr, days).text());
    else if (!tieOut.isEmpty())
        sentences.append(Message::tr("The totals are equal on every day.").text());
    if (others > 0)
        sentences.append(
            Message::tr("The ledger has %Ln other record(s), which are not this strategy's.", nullptr, others).text());
    return joinSentences(sentences);
}

QString Comparison::titleOf(Match match) const
{
    return match == Match::OnlyInOther && against.sides.size() > 1 ? Message::tr("Not in hub").text()
                                                                   : title(match, against.sides.front());
}

std::vector<Message> Comparison::caveats() const
{
    std::vector<Message> all = run.warnings;
    if (run.verdict != Verdict::Complete)
        all.push_back(run.doubt);
    if (!isNewest)
        all.push_back(Message::tr("A newer comparison has replaced this one."));
    if (unlinked > 0)
        all.push_back(Message::tr("The other side has %Ln row(s) that the hub did not deliver. Adopt them, or a "
                                  "delivery may create duplicates.",
                                  nullptr, unlinked));
    return all;
}

Json Comparison::toJson() const
{
    Json byCause = Json::object();
    for (const auto& [cause, rows] : causes)
        byCause.set(nameOf(driftCauseNames, cause), rows);
    Json json = Json::object({{"batch", run.batch},
                              {"strategy", run.strategy},
                              {"started", isoText(run.started)},
                              {"against", against.toJson()},
                              {"verdict", nameOf(verdictNames, run.verdict.value_or(Verdict::Complete))},
                              {"fields", Json::arrayOf(fields)},
                              {"key", Json::arrayOf(key)},
                              {"same", count(Match::Same)},
                              {"different", run.differences},
                              {"in_flight", count(Match::InFlight)},
                              {"accepted", count(Match::Accepted)},
                              {"unlinked", unlinked},
                              {"causes", byCause},
                              {"warnings", Json::arrayOf(caveats(), &Message::text)}});
    if (others > 0)
        json.set("others", others);
    if (!tieOut.isEmpty())
        json.set("tie_out", tieOut.toJson());
    return json;
}

QString RepairPlan::text() const
{
    QStringList lines;
    const auto add = [&](qint64 count, const Message& line) {
        if (count > 0)
            lines.append(line.text());
    };
    add(pulls, forwards ? Message::tr("Pull %Ln row(s) again, and deliver those that change.", nullptr, pulls)
                        : Message::tr("Pull %Ln row(s) again.", nullptr, pulls));
    add(brakeHolds ? 0 : deletions,
        Message::tr("Mark %Ln record(s) as deleted in the hub, if they are still missing from the source.", nullptr,
                    deletions));
    add(brakeHolds ? deletions : 0,
        Message::tr("The deletion brake blocks %Ln deletion(s) until you confirm that number.", nullptr, deletions));
    add(links,
        Message::tr("Link %Ln record(s) to existing rows in the target. Equal and counted as sent: %1.", nullptr, links)
            .arg(countText(equal)));
    add(sends, Message::tr("Send %Ln row(s) to the target.", nullptr, sends));
    add(brakedRecreations, Message::tr("The target is missing %Ln delivered row(s). Check its list: the brake blocks "
                                       "this many rows until you confirm the number.",
                                       nullptr, brakedRecreations));
    add(ambiguous,
        adopts ? Message::tr("Mark %Ln record(s) as in doubt, because the target may have them as duplicates or under "
                             "another code.",
                             nullptr, ambiguous)
               : Message::tr("Leave %Ln row(s) unsent until you accept their suggested matches.", nullptr, ambiguous));
    add(withoutIds,
        Message::tr("%Ln row(s) cannot be linked without the target's IDs. Match the ID column to TARGET_ID.", nullptr,
                    withoutIds));
    add(held, Message::tr("%Ln row(s) cannot be sent until they can be mapped.", nullptr, held));
    add(beyondRepair,
        Message::tr("%Ln difference(s) cannot be repaired from here. Correct the other side, or accept with a note.",
                    nullptr, beyondRepair));
    return lines.isEmpty() ? Message::tr("There is nothing to do.").text() : lines.join(u'\n');
}

Json RepairPlan::toJson() const
{
    return Json::object({{"pull", pulls},
                         {"delete", deletions},
                         {"brake_holds", brakeHolds},
                         {"link", links},
                         {"equal", equal},
                         {"send", sends},
                         {"braked_recreations", brakedRecreations},
                         {"ambiguous", ambiguous},
                         {"without_ids", withoutIds},
                         {"held", held},
                         {"beyond_repair", beyondRepair}});
}

Message driftWarning(qint64 differences)
{
    return Message::tr("The last comparison found %Ln difference(s).", nullptr, differences);
}

} // namespace tidemark
