#pragma once

#include "core/project/variables/user_variables.h"

namespace tidemark {

/// A source or a target that comes with a connector or a recipe.
struct Preset {
    /// A variable that the user has to give, such as the id of a form.
    struct Input {
        QString name;
        Message caption;
    };

    QString name;
    /// By language: `en` and `zh`.
    Json titles;
    /// A strategy's `source` or `target`.
    Json definition;
    /// Its list lacks what a row is about, as a bill's lacks its lines.
    bool needsDetails = false;
    /// The vendor's Chinese names, by a field's path or its last key.
    Json labels;
    std::vector<Input> inputs;
    /// For a target: a row as it takes one.
    Json sample;

    /// In the user's language.
    QString title() const;
    /// For a strategy that is made from it, in the user's language.
    QString strategyName() const { return title() == titles["en"].text() ? name : title(); }
    /// Empty for a field that has none.
    QString labelOf(const QString& path) const;
    /// Reports each input that `whole` uses and that has no value, and gives the variables with a stand-in for it.
    Variables completed(Variables available, const Json& whole, const QString& prefix, Problems& problems) const;

    /// From a file of resources/presets.
    static std::vector<Preset> load(const QString& resource);
    static const Preset* find(const std::vector<Preset>& presets, const QString& name);
    /// For a name that find() does not know.
    static Message unknown(const std::vector<Preset>& presets, const QString& name);
};

/// What a user has written, as a patch on what a preset says. Either may be null.
Json laidOver(const Json& written, const Json& preset);

} // namespace tidemark
