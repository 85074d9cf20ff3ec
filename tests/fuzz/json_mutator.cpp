#include "tests/fuzz/json_mutator.h"

namespace tidemark::fuzz {

Json JsonMutator::mutated(const Json& value)
{
    if (oneIn(value.isObject() || value.isArray() ? 30 : 3))
        return anyValue();
    if (value.isObject())
        return mutatedObject(value);
    if (value.isArray())
        return mutatedList(value.items());
    return value.isString() ? Json(m_mutateText(value.text())) : anyValue();
}

Json JsonMutator::mutatedObject(Json object)
{
    if (object.members().empty() || oneIn(5)) {
        object.set(m_mutateText({}), anyValue());
        return object;
    }
    const Json::Member member = object.members()[below(object.members().size())];
    if (oneIn(10))
        object.remove(member.key);
    else
        object.set(member.key, mutated(member.value));
    return object;
}

Json JsonMutator::mutatedList(std::vector<Json> items)
{
    if (items.empty())
        return Json::array({anyValue()});
    const auto item = items.begin() + static_cast<std::ptrdiff_t>(below(items.size()));
    if (oneIn(10))
        items.erase(item);
    else if (oneIn(8))
        items.push_back(mutated(*item));
    else
        *item = mutated(*item);
    return Json::array(std::move(items));
}

Json JsonMutator::anyValue()
{
    static const Json edges[] = {Json(),
                                 true,
                                 false,
                                 "",
                                 0,
                                 1,
                                 -1,
                                 std::numeric_limits<qint32>::max(),
                                 std::numeric_limits<qint64>::max(),
                                 std::numeric_limits<qint64>::min(),
                                 Json::number("0.5"),
                                 Json::number("1e400"),
                                 Json::array(),
                                 Json::object()};
    return oneIn(2) ? edges[below(std::size(edges))] : Json(m_mutateText({}));
}

} // namespace tidemark::fuzz
