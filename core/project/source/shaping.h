#pragma once

#include "core/expression/field_path.h"
#include "core/project/object_reader.h"

namespace tidemark {

/// Opens up what a row or a detail holds in a form that no path can reach into. Nothing is taken away.
struct Shaping {
    /// A list such as `[{"name": "Amount", "value": "12"}]`, and the object that is made of it.
    struct NameValues {
        FieldPath list;
        QString name;
        QString value;
        /// A member beside the list.
        QString into;
    };

    /// Fields whose text is a JSON object or list. A path may lead through lists, and through what is opened here.
    std::vector<FieldPath> jsonTexts;
    std::vector<NameValues> nameValues;

    /// The members `json_text` and `name_values`.
    static Shaping read(ObjectReader& source);

    bool isEmpty() const { return jsonTexts.empty() && nameValues.empty(); }
    Json applyTo(Json row) const;
    /// Names a rule that did nothing to any of these rows, to which it has been applied. Empty for none.
    Message idleRuleIn(const Json& rows) const;
};

/// With the object or list that the text at `path` holds, or at any step on the way to it, in that text's place.
Json withTextOpened(const Json& json, const FieldPath& path);

} // namespace tidemark
