#pragma once

#include "core/base/json.h"

namespace tidemark {

/// One line of a form of parameters.
struct Parameter {
    /// In a nested body, a path such as `filter.from` or `ranges[0].to`, in which \ keeps a . or [ as part of a name.
    QString name;
    Json value;
};

/// A query and headers have flat names; a JSON body has nested ones.
enum class Nesting { Flat, Nested };

std::vector<Parameter> toParameters(const Json& object, Nesting nesting);
/// Lines with no name are left out, and of two with one name the later counts.
Json fromParameters(const std::vector<Parameter>& parameters, Nesting nesting);

} // namespace tidemark
