#include "core/state/delivery/brake_plan.h"

namespace tidemark {

Json BrakePlan::Sample::toJson() const
{
    return Json::object({{"number", number}, {"field", field}, {"before", before}, {"after", after}});
}

Message BrakePlan::Line::change() const
{
    const Message changes[] = {Message::tr("Disabled or deleted"),
                               Message::tr("%1 becomes empty").arg(risk.field),
                               Message::tr("Code and name both change"),
                               risk.field.isEmpty() ? Message::tr("Resent with a new request body")
                                                    : Message::tr("%1 is rewritten").arg(risk.field),
                               Message::tr("Would duplicate a row in the target"),
                               Message::tr("Would overwrite another record's row"),
                               Message::tr("The document would be reversed"),
                               Message::tr("Would overwrite another record's row")};
    return changes[static_cast<int>(risk.kind)];
}

Message BrakePlan::Line::cause() const
{
    if (risk.kind == Risk::Kind::Collision)
        return Message::tr("the strategy \"%1\" uses the same key; add a key column to distinguish the rows")
            .arg(risk.field);
    if (risk.kind == Risk::Kind::SharedCode)
        return Message::tr("the record %1 is mapped to the same code; correct the field or its dictionary")
            .arg(risk.field);
    if (risk.kind == Risk::Kind::Doubling) {
        return risk.field.isEmpty()
                   ? Message::tr("a new ID at the source; validate, then compare and adopt")
                   : Message::tr("the strategy \"%1\" also delivers this row there; check this strategy's target")
                         .arg(risk.field);
    }
    if (!risk.edit)
        return reason.isEmpty() ? Message::tr("a change at the source") : reason;
    Message edit = Message::tr("an edit of variables, a time zone or a strategy used in a lookup");
    if (risk.edit->kind == DefinitionEdit::Kind::Strategy)
        edit = Message::tr("version %1 of the strategy \"%2\"").arg(risk.edit->version, editedName);
    else if (risk.edit->kind == DefinitionEdit::Kind::Dictionary)
        edit = Message::tr("version %1 of the dictionary \"%2\"").arg(risk.edit->version, editedName);
    return reason.isEmpty() ? edit : Message::tr("%1: %2").arg(edit, reason);
}

Json BrakePlan::Line::toJson() const
{
    Json edit;
    if (risk.edit) {
        edit = Json::object({{"of", nameOf(editedKindNames, risk.edit->kind)},
                             {"name", editedName.isEmpty() ? Json() : Json(editedName)},
                             {"version", editedName.isEmpty() ? Json() : Json(risk.edit->version)}});
    }
    return Json::object({{"change", nameOf(riskKindNames, risk.kind)},
                         {"field", risk.field.isEmpty() || risk.isOfAnotherRow() ? Json() : Json(risk.field)},
                         {"cause", cause().text()},
                         {"edit", edit},
                         {"rows", rows},
                         {"sent_before", sentBefore},
                         {"samples", Json::arrayOf(samples, &Sample::toJson)}});
}

QString BrakePlan::summary() const
{
    QStringList sentences;
    if (isEmpty())
        sentences.append(Message::tr("The change brake is not blocking any rows.").text());
    else if (rows > 0)
        sentences.append(brakedRowsWarning(rows).text());
    for (const Message& reason : barrier.reasons())
        sentences.append(reason.text());
    return sentences.join(u'\n');
}

Json BrakePlan::toJson() const
{
    return Json::object({{"braked", rows},
                         {"id", id},
                         {"delivered", delivered},
                         {"unknown_fields", Json::arrayOf(barrier.unknownFields)},
                         {"creates_wait_after", barrier.unsure ? Json(nameOf(unsureNames, *barrier.unsure)) : Json()},
                         {"changes", Json::arrayOf(lines, &Line::toJson)}});
}

} // namespace tidemark
