#include "core/project/definition_edit.h"

namespace tidemark {

std::optional<DefinitionEdit> DefinitionEdit::fromJson(const Json& json)
{
    const std::vector<Json>& parts = json.items();
    if (parts.size() != 3)
        return std::nullopt;
    return DefinitionEdit{valueNamed(editedKindNames, parts[0].text()).value_or(Kind::Surroundings),
                          parts[1].toInteger().value_or(0), parts[2].text().toInt()};
}

Json DefinitionEdit::toJson(const std::optional<DefinitionEdit>& edit)
{
    return edit ? Json::array({nameOf(editedKindNames, edit->kind), edit->id, edit->version}) : Json();
}

} // namespace tidemark
