#pragma once

#include "core/lint/lint.h"
#include "ui/widgets/controls.h"

namespace tidemark::ui {

/// One list of all that is wrong with a draft. Each line leads to its field, or has the button that fixes it.
class ProblemList : public QFrame {
    Q_OBJECT

public:
    ProblemList();

    /// A mistake at the place of a problem speaks for both.
    void showAll(const Problems& problems, const std::vector<LintFinding>& findings);

signals:
    void placeChosen(const QString& place);
    void fixChosen(const std::function<void(tidemark::Strategy&)>& fix);

private:
    void addLine(Tone tone, const LintFinding& line);

    QVBoxLayout* m_lines = column({}, 2);
};

/// What is wrong at exactly this place, as a sentence; empty where nothing is.
QString sentenceAt(const Problems& problems, const QString& place);

} // namespace tidemark::ui
