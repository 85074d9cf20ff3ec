#pragma once

#include "ui/page/page.h"
#include "ui/widgets/list_model.h"

class QTabWidget;

namespace tidemark::ui {

/// One run: its verdict in a sentence, and the evidence behind it.
class RunDetail : public QWidget {
    Q_OBJECT

public:
    explicit RunDetail(Navigator& navigator);

    void showReport(const RunReport& report);

private:
    Navigator& m_navigator;
    Run m_run;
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
