#pragma once

#include "core/report/columns.h"

namespace tidemark {

/// One thing that needs a person.
struct Attention {
    /// Where it is put right.
    enum class Fix { Strategy, Connection, Run, Inbox, Deliveries, Reconcile, Schedule, Alerts, Channels };

    /// Empty for what concerns the whole workspace.
    QString strategy;
    Message text;
    Fix fix = Fix::Strategy;
    /// Rows do not move until it is seen to.
    bool isUrgent = false;
    /// For Fix::Run and Fix::Connection.
    std::optional<qint64> batch;
    QString connection;
    /// A person has chosen this, or may have no way to change it.
    bool isOnlyListed = false;

    Json toJson() const;
};

/// The urgent first.
std::vector<Attention> whatNeedsAPerson(const WorkspaceStatus& overall);
Attention attentionFor(const Alert& alert, const StrategyStatus& status);

std::vector<Column<Attention>> attentionColumns();

} // namespace tidemark
