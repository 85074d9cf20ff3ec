#include "core/project/target/target_definition.h"

#include "core/expression/field_path.h"
#include "core/project/target/request_template.h"
#include "core/project/variables/variables.h"

namespace tidemark {

bool TargetDefinition::canBeReadBack() const
{
    return !m_written["list"].isNull() || !m_written["table"].isNull();
}

bool TargetDefinition::carries(const QString& field) const
{
    const Json& request = m_written.find("update") ? m_written["update"] : m_written;
    const auto isCarrier = [&](const Template::Placeholder& placeholder) {
        const QStringList keys = FieldPath(placeholder.variable).keys();
        return (keys.value(0) == variables::row && keys.value(1, field) == field) ||
               (keys.value(0) == variables::rows && request["item"].isNull());
    };
    return request["body"].isNull() ||
           std::ranges::any_of(placeholdersIn(Json::array({request["body"], request["item"]})), isCarrier);
}

bool TargetDefinition::isWrittenLike(const TargetDefinition& other) const
{
    const auto isSame = [&](const char* key) { return m_written[key] == other.m_written[key]; };
    const bool lacksSchema = m_written["schema"].text().isEmpty() || other.m_written["schema"].text().isEmpty();
    // Many APIs have one path, and name the operation in the body.
    return isSame("table") && isSame("path") && isSame("body") && (isSame("schema") || lacksSchema);
}

} // namespace tidemark
