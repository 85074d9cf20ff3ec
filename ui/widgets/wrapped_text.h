#pragma once

#include <QTextEdit>

namespace tidemark::ui {

/// Looks like a wrapping label, but also breaks a word that is wider than the line, such as a URL or a signed text,
/// which a label would cut off.
class WrappedText : public QTextEdit {
    Q_OBJECT

public:
    WrappedText();

    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {1, fontMetrics().height()}; }
};

} // namespace tidemark::ui
