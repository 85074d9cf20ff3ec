#pragma once

#include "core/state/maintenance/retention.h"
#include "core/workspace/task.h"

namespace tidemark {

class Workers;

/// The hub's size, and how long it keeps its history.
class StorageService {
public:
    explicit StorageService(Workers& workers) : m_workers(workers) {}

    Task<Retention> retention();
    /// The scheduler applies it once a day.
    Task<> setRetention(const Retention& retention);
    /// With what that retention would remove. It changes nothing.
    Task<Storage> measure(const Retention& retention);
    /// Applies the stored retention now. `compacts` then shrinks the file, and holds up every run meanwhile.
    Task<Storage> prune(bool compacts);

private:
    Workers& m_workers;
};

} // namespace tidemark
