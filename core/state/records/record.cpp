#include "core/state/records/record.h"

#include "core/base/json_parser.h"

namespace tidemark {
namespace {

template <typename Parse>
Json overlaid(const Version& version, Parse parse)
{
    Json whole = parse(version.payload);
    for (const QByteArray* extra : {&version.detail, &version.decrypted}) {
        if (extra->isEmpty())
            continue;
        const Json parsed = parse(*extra);
        for (const Json::Member& member : parsed.members())
            whole.set(member.key, member.value);
    }
    return whole;
}

} // namespace

Json Version::row() const
{
    return overlaid(*this, parseStoredJson);
}

Json Version::row(const MemberPicker& members) const
{
    return overlaid(*this, [&](const QByteArray& text) { return members.from(text); });
}

Json Version::toJson() const
{
    return Json::object({{"batch", batch},
                         {"stored_at", isoText(storedAt)},
                         {"enabled", enabled},
                         {"deleted", deleted},
                         {"source", parseStoredJson(payload)},
                         {"detail", parseStoredJson(detail)},
                         {"decrypted", parseStoredJson(decrypted)}});
}

bool isWantedDownstream(bool isDeleted, Output::Wish wish)
{
    return !isDeleted && wish != Output::Wish::Withdraw && wish != Output::Wish::Leave;
}

bool Record::isWantedDownstream() const
{
    return tidemark::isWantedDownstream(current.deleted, output ? output->mapped.wish : Output::Wish::Keep);
}

Row Record::listRow(const RowKey& key) const
{
    const Json typedId = key.in(parseStoredJson(current.payload));
    return {typedId.isNull() ? sourceId : typedId, number, name, current.enabled, modified, current.payload};
}

QString Record::targetIdIn(const QString& strategy) const
{
    const auto found = std::ranges::find(targetIds, strategy, &TargetId::strategy);
    return found == targetIds.end() ? QString() : found->id;
}

QByteArray Record::toJsonLine() const
{
    Json head = Json::object({{"id", sourceId},
                              {"hub_id", id},
                              {"number", number},
                              {"name", name},
                              {"enabled", current.enabled},
                              {"deleted", current.deleted},
                              {"undated", undated},
                              {"missing", missing},
                              {"shares_number", sharesNumber},
                              {"modified", modified ? Json(isoText(*modified)) : Json()},
                              {"batch", current.batch}});
    if (output)
        output->describeIn(head);
    QByteArray line = head.toUtf8();
    line.chop(1);
    line += ",\"source\":" + current.payload;
    if (!current.detail.isEmpty())
        line += ",\"detail\":" + current.detail;
    if (!current.decrypted.isEmpty())
        line += ",\"decrypted\":" + current.decrypted;
    // In valid JSON a raw line break can only be spacing.
    return line.replace('\n', ' ').replace('\r', ' ') + '}';
}

} // namespace tidemark
