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

signals:
    /// By the user, and not by setText().
    void edited();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void offerCompletions();
    void complete(const QString& word);

    Scope m_scope;
    QString m_text;
    QSyntaxHighlighter* m_highlighter;
    QStringListModel* m_words;
    QCompleter* m_completer;
};

/// For the line under a template: what it resolves to. Empty for plain text, and for a template that is wrong.
QString resolvedHint(const QString& text, const Scope& scope);

} // namespace tidemark::ui
