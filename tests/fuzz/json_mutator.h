#pragma once

#include "core/base/json.h"

#include <QRandomGenerator>

namespace tidemark::fuzz {

/// Changes one place of a JSON document and leaves it well formed, which changing its bytes seldom does.
class JsonMutator {
public:
    /// Given no text, it makes some up.
    using MutateText = std::function<QString(const QString&)>;

    JsonMutator(quint32 seed, MutateText mutateText) : m_random(seed), m_mutateText(std::move(mutateText)) {}

    Json mutated(const Json& value);

private:
    Json mutatedObject(Json object);
    Json mutatedList(std::vector<Json> items);
    Json anyValue();
    bool oneIn(int chances) { return m_random.bounded(chances) == 0; }
    std::size_t below(std::size_t count) { return m_random.bounded(static_cast<quint32>(count)); }

    QRandomGenerator m_random;
    MutateText m_mutateText;
};

} // namespace tidemark::fuzz
