#include "core/project/target/target_key.h"

#include "core/base/json_parser.h"

namespace tidemark {

QString TargetKey::idOf(const Json& row) const
{
    Json values = Json::array();
    for (const QString& column : columns) {
        if (row[column].text().isEmpty())
            return {};
        values.append(row[column].text());
    }
    return (columns.size() == 1 ? values.items().front() : values).plainText();
}

std::vector<Json> TargetKey::valuesOf(const QString& id) const
{
    return columns.size() == 1 ? std::vector{Json(id)} : parseJson(id.toUtf8()).value_or(Json()).items();
}

} // namespace tidemark
