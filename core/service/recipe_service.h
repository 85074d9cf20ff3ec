#pragma once

#include "core/project/connection/connection_type.h"
#include "core/project/recipe/recipe_check.h"
#include "core/workspace/task.h"

namespace tidemark {

class Workers;

/// A recipe that a workspace can use.
struct RecipeEntry {
    const ConnectionType* type = nullptr;
    bool isOwn = false;

    /// The recipe file.
    QByteArray text() const;
    Message origin() const;
};

/// The recipes that ship, and a workspace's own.
class RecipeService {
public:
    explicit RecipeService(Workers& workers) : m_workers(workers) {}

    /// An own one stands in the place of the shipped one of its name.
    Task<std::vector<RecipeEntry>> list();
    Task<RecipeEntry> find(const QString& name);
    /// Adds it or replaces the one of its name, unless it has a problem or no longer fits what uses it.
    Task<RecipeEntry> save(const Json& recipe);
    Task<> remove(const QString& name);

private:
    Workers& m_workers;
};

} // namespace tidemark
