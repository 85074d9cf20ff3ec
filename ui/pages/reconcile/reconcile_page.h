#pragma once

#include "core/state/reconcile/comparison.h"
#include "core/state/status.h"
#include "ui/page/page.h"
#include "ui/widgets/loader.h"

#include <QSet>

namespace tidemark::ui {

class ComparisonView;
class DriftTrend;
class EmptyState;
class RunProgress;

/// Starts comparisons and repairs of one strategy, and shows any of its comparisons.
class ReconcilePage : public Page {
    Q_OBJECT

public:
    ReconcilePage(Workspace& workspace, Navigator& navigator);

    void refresh() override;
    void open(const Destination& destination) override;

private:
    QLayout* makeActions();
    void showOverall(const WorkspaceStatus& overall);
    void showHistory(const std::vector<Comparison>& history);
    void choose(qint64 batch);
    /// Nothing before the first.
    const Comparison* shown() const;
    void chooseFile();
    void compare(const Against& against);
    void editRules();
    void offerRepair(const RepairRequest& request);
    void repair(const RepairRequest& request);
    void begin();
    void end(const QString& strategy, const Result<Run>& last);
    void exportReport();

    QString m_strategy;
    /// Nothing for the newest.
    std::optional<qint64> m_wanted;
    std::vector<Comparison> m_history;
    /// What was last asked for, which may have failed for want of a rule.
    std::optional<Against> m_asked;
    QSet<QString> m_started;

    QComboBox* m_strategyChoice = comboBox();
    QComboBox* m_historyChoice = comboBox();
    DriftTrend* m_trend;
    QPushButton* m_rules = button(tr("Rules…"), "rules");
    QPushButton* m_export = button(tr("Export…"), "export");
    QPushButton* m_compare = button(tr("Compare"), "compare", ButtonStyle::Plain, "reconcile");
    QAction* m_withSource = nullptr;
    QAction* m_withTarget = nullptr;
    QAction* m_withBoth = nullptr;
    RunProgress* m_progress;
    Banner* m_caveats = new Banner("caveats");
    ComparisonView* m_view;
    EmptyState* m_empty;
    QPushButton* m_first = button(tr("Compare now"), "firstComparison", ButtonStyle::Primary, "reconcile");
    Loader m_overallLoader;
    Loader m_historyLoader;
};

} // namespace tidemark::ui
