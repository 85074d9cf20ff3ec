#include "ui/widgets/wrapped_text.h"

#include <QtMath>

#include <memory>

namespace tidemark::ui {

WrappedText::WrappedText()
{
    setReadOnly(true);
    setFocusPolicy(Qt::ClickFocus);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(0);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    connect(this, &QTextEdit::textChanged, this, &QWidget::updateGeometry);
}

int WrappedText::heightForWidth(int width) const
{
    const std::unique_ptr<QTextDocument> copy(document()->clone());
    copy->setTextWidth(width);
    return qCeil(copy->size().height());
}

QSize WrappedText::sizeHint() const
{
    constexpr int readableLine = 80;
    const int width =
        std::min(fontMetrics().size(0, toPlainText()).width() + 1, readableLine * fontMetrics().averageCharWidth());
    return {width, heightForWidth(width)};
}

} // namespace tidemark::ui
