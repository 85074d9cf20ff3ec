#pragma once

namespace tidemark {

enum class WorkspaceKind {
    Real,
    /// Its secrets are kept in memory, and the environment's are never read.
    Demo,
};

} // namespace tidemark
