#include "core/state/reconcile/compared_row.h"

#include "core/base/crypto.h"
#include "core/base/json_parser.h"
#include "core/expression/field_path.h"

namespace tidemark {
namespace {

Json fieldsJson(const Json& hub, const Json& other, const QStringList& fields)
{
    return Json::arrayOf(fields, [&](const QString& field) {
        return Json::object({{"field", field},
                             {"hub", FieldPath(field).gatheredFrom(hub)},
                             {"other", FieldPath(field).gatheredFrom(other)}});
    });
}

} // namespace

const ComparedRow::Counterpart& ComparedRow::atOdds() const
{
    const auto differing =
        std::ranges::find_if(others, [](const Counterpart& other) { return other.match != Match::Same; });
    const auto drifted = std::ranges::find_if(others, isDrift, &Counterpart::match);
    return drifted != others.end() ? *drifted : differing != others.end() ? *differing : others.front();
}

Match ComparedRow::match() const
{
    return note ? Match::Accepted : atOdds().match;
}

QString ComparedRow::number() const
{
    return atOdds().row.isEmpty() ? hubNumber : atOdds().number;
}

QStringList ComparedRow::fields() const
{
    QStringList all;
    for (const Counterpart& other : others)
        all += other.fields;
    all.removeDuplicates();
    return all;
}

QString ComparedRow::causeText() const
{
    if (diagnosis.cause != DriftCause::ChangedDownstream)
        return title(diagnosis.cause);
    return (atOdds().match == Match::OnlyInHub ? Message::tr("Deleted downstream") : Message::tr("Changed downstream"))
        .text();
}

QString ComparedRow::account() const
{
    QStringList parts{diagnosis.evidence.text()};
    if (note)
        parts.prepend(Message::tr("Accepted: %1.").arg(*note).text());
    if (suggestion)
        parts.append(Message::tr("\"%1\" may be \"%2\": %3.")
                         .arg(suggestion->hubNumber, suggestion->otherNumber, suggestion->reason)
                         .text());
    parts.removeAll(QString());
    return joinSentences(parts);
}

void ComparedRow::Counterpart::noteValues(const Json& hub, const Json& own)
{
    const Json values = hub.isNull() || own.isNull() ? Json::array({hub, own}) : fieldsJson(hub, own, fields);
    digest = static_cast<qint64>(tidemark::digest(values.sorted().toUtf8()));
}

qint64 ComparedRow::fingerprint() const
{
    Json parts = Json::array({recordId});
    for (const Counterpart& other : others) {
        if (isDrift(other.match))
            parts.append(
                Json::array({nameOf(sideNames, other.side), nameOf(matchNames, other.match), other.id, other.digest}));
    }
    return static_cast<qint64>(digest(parts.toUtf8()));
}

Json ComparedRow::toJson() const
{
    const Counterpart& other = atOdds();
    Json json = Json::object({{"kind", nameOf(matchNames, other.match)},
                              {"number", number()},
                              {"side", nameOf(sideNames, other.side)},
                              {"hub_id", recordId},
                              {"hub_number", recordId ? Json(hubNumber) : Json()},
                              {"other_id", other.id.isEmpty() ? Json() : Json(other.id)},
                              {"cause", isDrift(other.match) ? Json(nameOf(driftCauseNames, diagnosis.cause)) : Json()},
                              {"evidence", diagnosis.evidence.isEmpty() ? Json() : Json(diagnosis.evidence.text())},
                              {"fields", fieldsJson(parseStoredJson(hub), parseStoredJson(other.row), other.fields)}});
    if (suggestion) {
        json.set("suggestion", Json::object({{"hub_number", suggestion->hubNumber},
                                             {"number", suggestion->otherNumber},
                                             {"reason", suggestion->reason.text()}}));
    }
    if (note)
        json.set("note", *note);
    return json;
}

QString title(Side side)
{
    const Message titles[] = {Message::tr("Source"), Message::tr("Target"), Message::tr("File")};
    return titles[static_cast<int>(side)].text();
}

QString title(Match match, Side side)
{
    const Message onlyThere[] = {Message::tr("Only at source"), Message::tr("Only in target"),
                                 Message::tr("Only in file")};
    const Message titles[] = {Message::tr("Same"),      Message::tr("Changed"),     Message::tr("Renumbered"),
                              Message::tr("Duplicate"), Message::tr("Only in hub"), onlyThere[static_cast<int>(side)],
                              Message::tr("In flight"), Message::tr("Accepted")};
    return titles[static_cast<int>(match)].text();
}

QString title(DriftCause cause)
{
    const Message titles[] = {Message::tr("Unknown"),
                              Message::tr("Not pulled yet"),
                              Message::tr("Missed by the window"),
                              Message::tr("Undated"),
                              Message::tr("Deleted at the source"),
                              Message::tr("Disabled at the source"),
                              Message::tr("Renumbered at the source"),
                              Message::tr("Changed at the source"),
                              Message::tr("Filtered out"),
                              Message::tr("Held by the mapping"),
                              Message::tr("Waiting for delivery"),
                              Message::tr("Refused by the target"),
                              Message::tr("No response from the target"),
                              Message::tr("Skipped manually"),
                              Message::tr("Not linked"),
                              Message::tr("Changed or deleted downstream"),
                              Message::tr("Created downstream only")};
    return titles[static_cast<int>(cause)].text();
}

} // namespace tidemark
