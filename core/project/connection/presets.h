#pragma once

#include "core/project/connection/connection.h"

namespace tidemark {

/// A source that ships with the product.
struct Preset {
    QString name;
    /// In the user's language.
    QString title;
    Json source;
    /// Its list lacks what a row is about, as a bill's lacks its lines.
    bool needsDetails = false;
};

const std::vector<Preset>& presetsFor(ConnectionType type);
const Preset* findPreset(ConnectionType type, const QString& name);

} // namespace tidemark
