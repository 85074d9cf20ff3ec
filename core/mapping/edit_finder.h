#pragma once

#include "core/hub/db/database.h"
#include "core/project/project.h"
#include "core/state/delivery/output.h"

namespace tidemark {

/// Names the edit by which a strategy's row has changed. It lasts one transaction.
class EditFinder {
public:
    EditFinder(Database& database, const Project& project, qint64 strategyId);

    /// For a row that was mapped anew because of an edit.
    DefinitionEdit editBetween(const Output::Mapped& before, const Output::Mapped& after);

private:
    int findOwnVersion();

    Database& m_database;
    const Project& m_project;
    qint64 m_strategy;
    /// The strategy's newest version that changes rows and is being mapped; 0 for none.
    std::optional<int> m_ownVersion;
};

} // namespace tidemark
