#include "core/model/record.h"

#include "core/base/json_parser.h"

namespace tidemark {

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

QByteArray Record::toJsonLine() const
{
    QByteArray line = Json::object({{"id", sourceId},
                                    {"number", number},
                                    {"name", name},
                                    {"enabled", current.enabled},
                                    {"deleted", current.deleted},
                                    {"undated", undated},
                                    {"missing", missing},
                                    {"shares_number", sharesNumber},
                                    {"modified", modified ? Json(isoText(*modified)) : Json()},
                                    {"batch", current.batch}})
                          .toUtf8();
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
