#pragma once

#include "ui/widgets/list_model.h"
#include "ui/widgets/tones.h"

namespace tidemark::ui {

/// A table of strategies, with their health in one column.
inline ListModel<StrategyStatus>* strategyModel(QObject* parent, std::vector<Column<StrategyStatus>> columns,
                                                int healthColumn)
{
    auto* model = new ListModel<StrategyStatus>(parent, std::move(columns),
                                                [](const StrategyStatus& status) { return status.strategy.id; });
    model->setStatus(healthColumn, [](const StrategyStatus& status) { return toneOf(status); });
    return model;
}

} // namespace tidemark::ui
