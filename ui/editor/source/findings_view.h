#pragma once

#include "core/probe/probe.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;

namespace tidemark::ui {

/// What a probe found, with a button beside each problem that a setting mends.
class FindingsView : public QWidget {
    Q_OBJECT

public:
    FindingsView();

    /// One without findings shows what a probe is for.
    void setReport(const ProbeReport& report);
    /// Takes the button from each proposal that the draft meets, and gives it back after an undo.
    void markApplied(const Strategy& draft);

signals:
    void chosen(const tidemark::Proposal& proposal);

private:
    struct Remedy {
        Proposal proposal;
        QPushButton* apply;
        QLabel* applied;
    };

    QLayout* addFinding(const ProbeFinding& finding);

    QScrollArea* m_area = nullptr;
    const ConnectionType* m_type = &ConnectionType::plain();
    std::vector<Remedy> m_remedies;
};

} // namespace tidemark::ui
