#pragma once

#include "core/report/columns.h"

namespace tidemark {

/// What an import does to one definition.
struct ProjectChange {
    enum class Kind { Variables, Connection, Dictionary, Strategy, Channel, Recipe };
    enum class Effect { Added, Changed, Unchanged };

    Kind kind = Kind::Strategy;
    QString name;
    Effect effect = Effect::Added;
    /// For a dictionary, one for each entry too.
    std::vector<Difference> differences;

    /// The first few differences.
    QString details() const;
    Json toJson() const;
};

/// One for each definition of `incoming`. `known` must have the entries of the dictionaries that both have.
/// No difference shows a credential.
std::vector<ProjectChange> changesBy(const Project& incoming, const Project& known);
std::vector<Column<ProjectChange>> projectChangeColumns();

/// The strategy with all that it needs: the strategies that it takes from, looks into or depends on, and their
/// connections, recipes, dictionaries and variables.
Project excerptFor(const Project& project, const QString& strategy);

} // namespace tidemark
