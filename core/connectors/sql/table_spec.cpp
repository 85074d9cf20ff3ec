#include "core/connectors/sql/table_spec.h"

namespace tidemark {

TableSpec TableSpec::read(ObjectReader& reader, const QStringList& fields)
{
    TableSpec target{reader.text("schema").trimmed(), reader.requiredText("table")};
    const auto requireField = [&](const QString& place, const QString& column) {
        if (!fields.contains(column))
            reader.reject(place, Message::tr("\"%1\" is not one of the mapped fields").arg(column));
    };
    const Json& key = reader.value("key");
    for (const Json& column : key.isArray() || key.isNull() ? key.items() : std::vector{key}) {
        target.key.columns.append(column.text());
        requireField("key", column.text());
    }
    if (target.key.columns.isEmpty())
        reader.reject("key", Message::tr("is missing"));

    ObjectReader disable = reader.child("disable");
    target.disableBy = disable.freeObject("set");
    target.deletes = disable.flag("delete");
    // A column that no mapped field fills would stay set when the row comes back.
    for (const Json::Member& column : target.disableBy.members())
        requireField("disable.set", column.key);
    if (reader.has("disable") && target.deletes != target.disableBy.members().empty())
        reader.reject("disable", Message::tr("must either set columns or delete the row"));
    return target;
}

} // namespace tidemark
