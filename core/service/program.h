#pragma once

namespace tidemark {

/// What every program does once its application object exists: takes its name and version, and installs the language,
/// the log and the connectors.
void setUpProgram();

} // namespace tidemark
