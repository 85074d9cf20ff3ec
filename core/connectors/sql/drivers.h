#pragma once

#include <QStringList>

namespace tidemark {

/// The Debian packages of the Qt drivers that table targets need and that cannot be loaded.
QStringList missingDriverPackages();

} // namespace tidemark
