#pragma once

#include "core/base/json.h"

namespace tidemark {

/// A source that ships with a connector.
struct Preset {
    QString name;
    /// By language: `en` and `zh`.
    Json titles;
    Json source;
    /// Its list lacks what a row is about, as a bill's lacks its lines.
    bool needsDetails = false;
    /// The vendor's Chinese names, by a field's path or its last key.
    Json labels;

    /// In the user's language.
    QString title() const;
    /// For a strategy that is made from it, in the user's language.
    QString strategyName() const { return title() == titles["en"].text() ? name : title(); }
    /// Empty for a field that has none.
    QString labelOf(const QString& path) const;

    /// From a file of resources/presets.
    static std::vector<Preset> load(const QString& resource);
};

} // namespace tidemark
