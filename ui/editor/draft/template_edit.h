#pragma once

#include "core/expression/template.h"

#include <QPlainTextEdit>

class QCompleter;
class QStringListModel;
class QSyntaxHighlighter;

namespace tidemark::ui {

/// One line of template: its placeholders are marked, and variables and filters are offered after {{ and |.
class TemplateEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    TemplateEdit();

    void setScope(const Scope& scope);
    /// Leaves the cursor alone where the text is the same.
    void setText(const QString& text);
    /// These two edit as the user would: at the cursor while the user is typing here, and else at the end.
    void insertPlaceholder(const QString& variable);
    void appendFilter(const FilterStep& step);

signals:
    /// By the user, and not by setText().
    void edited();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    QTextCursor workingCursor() const;
    void offerCompletions();
    void complete(const QString& word);

    Scope m_scope;
    QString m_text;
    QSyntaxHighlighter* m_highlighter;
    QStringListModel* m_words;
    QCompleter* m_completer;
};

/// "= 12", cut short where it is long.
QString valueHint(const QString& value);
/// For the line under a template: what it resolves to. Empty for plain text, and for a template that is wrong.
QString resolvedHint(const QString& text, const Scope& scope);

} // namespace tidemark::ui
