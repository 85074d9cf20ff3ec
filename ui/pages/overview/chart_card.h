#pragma once

#include "core/state/alerts/activity.h"
#include "core/state/status.h"
#include "ui/page/page.h"
#include "ui/widgets/loader.h"

#include <QDeadlineTimer>

class QTabBar;

namespace tidemark::ui {

class AgeChart;
class TimeChart;

/// The overview's charts, of which one is shown and kept up to date.
class ChartCard : public QWidget {
    Q_OBJECT

public:
    ChartCard(Workspace& workspace, Navigator& navigator);

    /// An empty strategy stands for all.
    void refresh(const WorkspaceStatus& overall, const QString& strategy, Period::Length length);

signals:
    void summed(const tidemark::Throughput& rows);
    void failed(const tidemark::Error& error);

private:
    enum Tab { RowsTab, CallsTab, TimesTab, AgesTab };

    void load();
    void showRows(const RowActivity& activity);
    void showCalls(const CallActivity& activity);
    void showAges(const std::vector<AgeBand>& bands);

    Workspace& m_workspace;
    QString m_strategy;
    /// Whose records a click on a bar opens.
    QString m_largest;
    qint64 m_liveRecords = 0;
    Period::Length m_length = Period::Length::Hour;
    QTabBar* m_tabs;
    QComboBox* m_connection = comboBox();
    QLabel* m_caption = label({}, TextStyle::Muted);
    QLabel* m_timeless = label({}, TextStyle::Muted);
    TimeChart* m_rows;
    TimeChart* m_calls;
    TimeChart* m_times;
    AgeChart* m_ages;
    /// Counting ages reads every record, so it is not done at each change of the hub.
    QDeadlineTimer m_agesAreFresh;
    Loader m_rowLoader;
    Loader m_loader;
};

} // namespace tidemark::ui
