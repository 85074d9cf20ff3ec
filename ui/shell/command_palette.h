#pragma once

#include "core/service/record_service.h"
#include "ui/page/page.h"
#include "ui/widgets/loader.h"

#include <QDialog>

class QLineEdit;
class QMenu;
class QTreeWidget;

namespace tidemark {
struct Project;
}

namespace tidemark::ui {

/// Finds records of every strategy, and pages and actions, as their names are typed. It deletes itself when it closes.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    struct Entry {
        QString title;
        /// What it is, or where.
        QString detail;
        QIcon icon;
        std::function<void()> run;
    };

    CommandPalette(Workspace& workspace, Navigator& navigator, QWidget* parent);

    void offer(Entry entry);
    void offerActionsOf(const QMenu& menu);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offerProject(const Project& project);
    Entry entryTo(const QString& title, const QString& detail, const char* iconName, const Destination& to);
    void search();
    void showEntries();
    void runCurrent();
    QString wanted() const;

    Workspace& m_workspace;
    Navigator& m_navigator;
    std::vector<Entry> m_offered;
    std::vector<Entry> m_records;
    /// In the order of the list.
    std::vector<Entry> m_shown;
    /// What m_records were found by.
    QString m_searched;
    bool m_hasProject = false;
    /// Enter was pressed before the search had ended.
    bool m_runsWhenFound = false;
    QLineEdit* m_text;
    QTreeWidget* m_list;
    QLabel* m_status = paragraph({}, TextStyle::Muted);
    Loader m_loader;
};

} // namespace tidemark::ui
