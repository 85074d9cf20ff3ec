#include "core/project/target/target_key.h"

#include "core/base/json_parser.h"

namespace tidemark {

QString TargetKey::idOf(const Json& row) const
{
    if (columns.size() == 1)
        return row[columns.first()].text();
    Json values = Json::array();
    for (const QString& column : columns) {
        if (row[column].text().isEmpty())
            return {};
        values.append(row[column].text());
    }
    return values.plainText();
}

std::vector<Json> TargetKey::valuesOf(const QString& id) const
{
    return columns.size() == 1 ? std::vector{Json(id)} : parseJson(id.toUtf8()).value_or(Json()).items();
}

} // namespace tidemark
