#pragma once

#include "core/base/json.h"
#include "core/base/names.h"

namespace tidemark {

/// A person's change to the definitions, by which a row has changed while its record has not.
struct DefinitionEdit {
    /// Surroundings have no versions: variables, a time zone, or a strategy that is looked into.
    enum class Kind { Strategy, Dictionary, Surroundings };

    Kind kind = Kind::Surroundings;
    /// Of the strategy or the dictionary, and the version of it that brought the change.
    qint64 id = 0;
    int version = 0;

    /// Null stands for nothing.
    static std::optional<DefinitionEdit> fromJson(const Json& json);
    static Json toJson(const std::optional<DefinitionEdit>& edit);

    bool operator==(const DefinitionEdit&) const = default;
};
inline constexpr Named<DefinitionEdit::Kind> editedKindNames[] = {{DefinitionEdit::Kind::Surroundings, "surroundings"},
                                                                  {DefinitionEdit::Kind::Strategy, "strategy"},
                                                                  {DefinitionEdit::Kind::Dictionary, "dictionary"}};

} // namespace tidemark
