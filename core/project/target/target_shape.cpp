#include "core/project/target/target_shape.h"

namespace tidemark {

namespace {

void addShapeFields(TargetShape& shape, const Json& object, const QString& prefix)
{
    using Type = TargetShape::Field::Type;
    for (const Json::Member& member : object.members()) {
        const Json& value = member.value;
        const QString path = prefix + member.key;
        if (!value.members().empty()) {
            addShapeFields(shape, value, path + u'.');
        } else if (!value.items().empty() && value.items().front().isObject()) {
            shape.fields.push_back({path, Type::Lines});
            addShapeFields(shape, value.items().front(), path + u'.');
        } else {
            shape.fields.push_back({path,
                                    value.type() == Json::Type::Number ? Type::Number
                                    : value.type() == Json::Type::Bool ? Type::Boolean
                                                                       : Type::Text,
                                    value.plainText()});
        }
    }
}

} // namespace

TargetShape TargetShape::ofSample(const Json& row)
{
    TargetShape shape;
    addShapeFields(shape, row, {});
    return shape;
}

} // namespace tidemark
