#pragma once

#include "core/lint/lint.h"
#include "ui/widgets/controls.h"

namespace tidemark::ui {

/// One list of all that is wrong with a draft, which shows its first line until it is opened. Each line leads to its
/// field, or has the button that fixes it.
class ProblemList : public QFrame {
    Q_OBJECT

public:
    /// `captionOf` gives what the user sees a place called, or nothing.
    explicit ProblemList(std::function<QString(const QString&)> captionOf = {});

    /// A mistake at the place of a problem speaks for both.
    void showAll(const Problems& problems, const std::vector<LintFinding>& findings);

signals:
    void placeChosen(const QString& place);
    void fixChosen(const std::function<void(tidemark::Strategy&)>& fix);

private:
    void addLine(Tone tone, const LintFinding& line);

    void showHeight();

    std::function<QString(const QString&)> m_captionOf;
    QVBoxLayout* m_lines = column({}, 2);
    QPushButton* m_more = button({}, "allProblems", ButtonStyle::Quiet);
    bool m_isOpen = false;
};

/// What is wrong at exactly this place, as a sentence; empty where nothing is.
QString sentenceAt(const Problems& problems, const QString& place);

} // namespace tidemark::ui
