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

    /// In the user's language.
    QString title() const;

    /// From a file of resources/presets.
    static std::vector<Preset> load(const QString& resource);
};

} // namespace tidemark
