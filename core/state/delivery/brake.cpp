#include "core/state/delivery/brake.h"

#include <QSet>

namespace tidemark {
namespace {

void collectFilled(const Json& value, const QString& field, QSet<QString>& filled)
{
    if (!value.isObject() && hasContent(value))
        filled.insert(field);
    for (const Json& item : value.items())
        collectFilled(item, field + "[]", filled);
    for (const Json::Member& member : value.members())
        collectFilled(member.value, field.isEmpty() ? member.key : field + u'.' + member.key, filled);
}

} // namespace

bool isTooMany(Risk::Kind kind, qint64 rows, qint64 delivered, int percent)
{
    if (kind == Risk::Kind::Reversal)
        return true;
    const qint64 few = kind == Risk::Kind::Rewrite ? 25 : 3;
    const bool overwrites = kind == Risk::Kind::Collision || kind == Risk::Kind::SharedCode;
    return percent < 100 && (overwrites || (rows > few && rows * 100 > delivered * percent));
}

bool hasContent(const Json& value)
{
    return !value.items().empty() || !value.members().empty() || !QStringView(value.text()).trimmed().isEmpty();
}

QStringList blankedFields(const Json& before, const Json& after)
{
    QSet<QString> lost;
    QSet<QString> kept;
    collectFilled(before, {}, lost);
    collectFilled(after, {}, kept);
    lost -= kept;
    QStringList fields;
    for (const QString& field : std::as_const(lost)) {
        const qsizetype line = field.lastIndexOf(u"[]");
        if (line < 0 || kept.contains(field.left(line)))
            fields.append(field);
    }
    fields.sort();
    return fields;
}

bool Barrier::holds(WriteAction action) const
{
    return !unknownFields.isEmpty() || (unsure && action == WriteAction::Create);
}

std::vector<Message> Barrier::reasons() const
{
    std::vector<Message> all;
    for (const QString& field : unknownFields) {
        all.push_back(
            Message::tr("No record has the field \"%1\", so nothing is delivered. Correct the field name, fetch "
                        "details if the field is only in the details, or approve the plan to continue without it.")
                .arg(field));
    }
    if (unsure == Unsure::AfterRestore) {
        all.push_back(Message::tr("The hub was restored, and the target may have rows that were sent after the backup. "
                                  "Creates are blocked until you pull, compare with the target and adopt those rows."));
    } else if (unsure == Unsure::HasRows) {
        all.push_back(Message::tr("The target already has some of these rows. Creates are blocked until you compare "
                                  "with the target and adopt those rows."));
    } else if (unsure == Unsure::Unread) {
        all.push_back(Message::tr("The target's list cannot be read, and the target may already have these rows. "
                                  "Creates are blocked until you correct the list or approve the plan."));
    } else if (unsure) {
        all.push_back(Message::tr(
            "The records were cleared or come from a new system, and the target has the earlier rows. After the full "
            "init, creates are blocked until you compare with the target and adopt the matching rows."));
    }
    return all;
}

Message brakedRowsWarning(qint64 rows)
{
    return Message::tr("The change brake is blocking %Ln row(s) until you approve the plan.", nullptr, rows);
}

} // namespace tidemark
