#pragma once

#include "core/demo/sandbox/galaxy/forms.h"
#include "core/demo/sandbox/index.h"

#include <tl/expected.hpp>

namespace tidemark::sandbox::galaxy {

/// A value, or Galaxy's words for why there is none.
template <typename T>
using Parsed = tl::expected<T, QString>;

tl::unexpected<QString> unknownField(const QString& name);

/// A field against a literal.
struct Comparison {
    QString field;
    /// Which outcomes pass: `<=` is less and equal, `<>` is less and greater.
    bool less = false;
    bool equal = false;
    bool greater = false;
    Json literal;

    bool passes(const Json& row) const;
};

/// A FilterString of comparisons joined by `and`, split into what a table can look up and what is left to test.
struct Filter {
    Selection selection;
    std::optional<qint64> afterId;
    std::vector<Comparison> rest;

    static Parsed<Filter> parse(const QString& text, const Form& form);
};

} // namespace tidemark::sandbox::galaxy
