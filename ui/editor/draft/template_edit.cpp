#include "ui/editor/draft/template_edit.h"

#include "core/project/variables/variables.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QMimeData>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStringListModel>
#include <QSyntaxHighlighter>

namespace tidemark::ui {
namespace {

constexpr int fieldHeight = 30;

class PlaceholderHighlighter final : public QSyntaxHighlighter {
public:
    PlaceholderHighlighter(QTextDocument* document, const Scope& scope) : QSyntaxHighlighter(document), m_scope(scope)
    {
    }

protected:
    void highlightBlock(const QString& text) override
    {
        static const QRegularExpression placeholder(R"(\{\{[^{}]*(\}\})?)");
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
            const Tone tone = resolvedText(match.captured(), m_scope) ? Tone::Accent : Tone::Bad;
            QTextCharFormat format;
            format.setForeground(theme::color(tone));
            format.setBackground(theme::wash(tone));
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), format);
        }
    }

private:
    const Scope& m_scope;
};

} // namespace

QString valueHint(const QString& value)
{
    constexpr qsizetype longest = 150;
    return "= " + (value.size() > longest ? value.left(longest) + u'…' : value);
}

QString resolvedHint(const QString& text, const Scope& scope)
{
    const Result<QString> resolved = resolvedText(text, scope);
    return resolved && text.contains(u"{{") ? valueHint(*resolved) : QString();
}

TemplateEdit::TemplateEdit()
    : m_highlighter(new PlaceholderHighlighter(document(), m_scope)), m_words(new QStringListModel(this)),
      m_completer(new QCompleter(m_words, this))
{
    setFont(theme::codeFont());
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(fieldHeight);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    document()->setDocumentMargin(2);
    setViewportMargins(0, (fieldHeight - 6 - fontMetrics().height()) / 2, 0, 0);

    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->popup()->setObjectName("completions");
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &TemplateEdit::complete);
    // Highlighting counts as a change of the document too.
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (std::exchange(m_text, toPlainText()) != m_text)
            emit edited();
    });
}

void TemplateEdit::setScope(const Scope& scope)
{
    const bool hasOtherNames = scope.names() != m_scope.names();
    m_scope = scope;
    if (hasOtherNames)
        m_highlighter->rehighlight();
}

void TemplateEdit::setText(const QString& text)
{
    if (std::exchange(m_text, text) != text)
        setPlainText(text);
    if (!hasFocus())
        horizontalScrollBar()->setValue(0);
    setToolTip(plainTip(text));
}

QTextCursor TemplateEdit::workingCursor() const
{
    QTextCursor cursor = textCursor();
    cursor.clearSelection();
    if (window()->focusWidget() != this || cursor.atStart())
        cursor.movePosition(QTextCursor::End);
    return cursor;
}

void TemplateEdit::insertPlaceholder(const QString& variable)
{
    QTextCursor cursor = workingCursor();
    const qsizetype open = m_text.left(cursor.position()).lastIndexOf(u"{{");
    if (const qsizetype close = m_text.indexOf(u"}}", open); open >= 0 && close + 2 > cursor.position())
        cursor.setPosition(static_cast<int>(close + 2));
    cursor.insertText("{{" + variable + "}}");
    setTextCursor(cursor);
    setFocus();
}

void TemplateEdit::appendFilter(const FilterStep& step)
{
    QTextCursor cursor = workingCursor();
    const qsizetype open = m_text.lastIndexOf(u"{{", cursor.position());
    const qsizetype close = m_text.indexOf(u"}}", std::max<qsizetype>(open, 0));
    if (close < 0)
        return;
    cursor.setPosition(static_cast<int>(close));
    cursor.insertText(u'|' + step.text());
    setTextCursor(cursor);
    setFocus();
}

void TemplateEdit::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool isForTheList = m_completer->popup()->isVisible() && (key == Qt::Key_Escape || key == Qt::Key_Tab);
    if (key == Qt::Key_Return || key == Qt::Key_Enter || isForTheList)
        return event->ignore();
    QPlainTextEdit::keyPressEvent(event);
    if (!event->text().isEmpty())
        offerCompletions();
}

void TemplateEdit::focusOutEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusOutEvent(event);
    horizontalScrollBar()->setValue(0);
}

void TemplateEdit::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    if (!hasFocus())
        horizontalScrollBar()->setValue(0);
}

void TemplateEdit::insertFromMimeData(const QMimeData* source)
{
    static const QRegularExpression lineBreak(R"(\s*\R\s*)");
    insertPlainText(source->text().replace(lineBreak, " "));
}

void TemplateEdit::offerCompletions()
{
    static const QRegularExpression open(R"(\{\{([^{}]*\|)?\s*([\p{L}\d_.]*)\z)");
    const QRegularExpressionMatch match = open.match(m_text.left(textCursor().position()));
    m_words->setStringList(!match.hasMatch()      ? QStringList()
                           : match.hasCaptured(1) ? FilterStep::names(m_scope.lookUp != nullptr)
                                                  : m_scope.names());
    m_completer->setCompletionPrefix(match.captured(2));
    if (m_completer->completionCount() == 0)
        return m_completer->popup()->hide();
    m_completer->complete(QRect(cursorRect().left(), 0, 220, height()));
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void TemplateEdit::complete(const QString& word)
{
    static const QRegularExpression closed(R"(\A[^{}]*\}\})");
    QTextCursor cursor = textCursor();
    const bool isClosed = closed.match(m_text.mid(cursor.position())).hasMatch();
    cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor,
                        static_cast<int>(m_completer->completionPrefix().size()));
    cursor.insertText(isClosed ? word : word + "}}");
    // Before the braces, where a filter may follow.
    cursor.movePosition(QTextCursor::Left, QTextCursor::MoveAnchor, isClosed ? 0 : 2);
    setTextCursor(cursor);
}

} // namespace tidemark::ui
