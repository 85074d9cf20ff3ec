#pragma once

#include "core/model/strategy.h"

namespace tidemark {

/// Everything that a user defines, as the project file holds it. Never a secret.
struct Project {
    static constexpr int format = 1;

    std::vector<Connection> connections;
    std::vector<Strategy> strategies;
    /// Kept and exported, but not acted on.
    std::vector<Json> dictionaries;
    Variables variables;

    static Result<Project> fromJson(const Json& json);
    /// By name, so that it diffs well.
    Json toJson() const;

    const Connection* findConnection(const QString& name) const;
    const Strategy* findStrategy(const QString& name) const;
    /// Tells each strategy the variables of the workspace and of its connection.
    void handDownVariables();
    QStringList connectionNames() const;
    QStringList strategyNames() const;
    /// Of every secret variable.
    QStringList secretNames() const;
    /// `wanted`, with a number after it if it is taken.
    QString freeStrategyName(const QString& wanted) const;

    /// This project with `incoming` added, or put in the place of what has its id or else its name.
    /// Fails unless the result holds together.
    Result<Project> with(const Project& incoming) const;
};

} // namespace tidemark
