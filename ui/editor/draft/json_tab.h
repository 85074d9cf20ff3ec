#pragma once

#include "ui/editor/draft/draft.h"
#include "ui/widgets/banner.h"

class QPlainTextEdit;

namespace tidemark::ui {

/// The draft as its entry of the project file. Text that parses goes into the draft as it is typed.
class JsonTab : public QWidget {
    Q_OBJECT

public:
    explicit JsonTab(Draft& draft);

    /// Whether it holds typing that is not JSON, and so is not in the draft.
    bool isBroken() const { return !m_error->isHidden(); }
    /// Drops such typing.
    void showDraft();

signals:
    void brokenChanged(bool broken);

private:
    void takeText();

    Draft& m_draft;
    QPlainTextEdit* m_text;
    Banner* m_error = new Banner("jsonError");
    bool m_inStep = false;
};

} // namespace tidemark::ui
