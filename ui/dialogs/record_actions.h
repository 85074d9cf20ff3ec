#pragma once

#include "ui/page/page.h"

namespace tidemark::ui {

/// What can be done with one record from any table that shows it. It reports in `notice`.
class RecordActions : public QObject {
    Q_OBJECT

public:
    struct Subject {
        RecordReference record;
        /// Its code.
        QString label;
        /// Whether that strategy has a target.
        bool delivers = false;
    };

    RecordActions(Workspace& workspace, Navigator& navigator, Banner* notice);

    /// Nothing disables them all.
    void setSubject(const std::optional<Subject>& subject);
    /// Puts them into the view's context menu.
    void offerIn(QWidget* view) const;

    QAction* const pull;
    QAction* const compare;
    QAction* const send;
    QAction* const story;

private:
    QAction* makeAction(const char* name, const QString& text, const QString& tip);
    void pullNow();
    void sendNow();
    void showEnabled();

    Workspace& m_workspace;
    Banner* m_notice;
    std::optional<Subject> m_subject;
    bool m_isBusy = false;
};

} // namespace tidemark::ui
