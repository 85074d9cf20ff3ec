#pragma once

#include "ui/page/page.h"
#include "ui/widgets/list_model.h"

class QTabWidget;

namespace tidemark::ui {

class NarrowingBar;

/// One run: its verdict in a sentence, and the evidence behind it.
class RunDetail : public QWidget {
    Q_OBJECT

public:
    RunDetail(Workspace& workspace, Navigator& navigator, Banner* errors);

    void showReport(const RunReport& report);
    /// Which of the run's requests the user wants listed.
    RequestFilter requestFilter() const;

signals:
    void requestFilterChanged();

private:
    QWidget* makeRequestsTab(Workspace& workspace, Banner* errors);

    Navigator& m_navigator;
    Run m_run;
    NarrowingBar* m_narrowing;
    QLabel* m_title = label({}, TextStyle::Heading);
    QLabel* m_facts = paragraph({}, TextStyle::Muted);
    QPushButton* m_rows = button({}, "openRows", ButtonStyle::Plain, "records");
    Banner* m_verdict = new Banner("verdict");
    QTabWidget* m_tabs;
    ListModel<SliceReport>* m_slices;
    ListModel<RequestReport>* m_requests;
    ListModel<SetAsideRow>* m_setAside;
};

} // namespace tidemark::ui
