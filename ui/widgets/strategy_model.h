#pragma once

#include "ui/widgets/list_model.h"
#include "ui/widgets/tones.h"

namespace tidemark::ui {

/// The table of strategies, as the Overview and the Strategies page both show it.
inline ListModel<StrategyStatus>* strategyModel(QObject* parent)
{
    auto* model = new ListModel<StrategyStatus>(parent, strategyColumns(),
                                                [](const StrategyStatus& status) { return status.strategy.id; });
    model->setStatus(2, [](const StrategyStatus& status) { return toneOf(status); });
    return model;
}

} // namespace tidemark::ui
