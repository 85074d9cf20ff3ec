#pragma once

#include "core/service/project_service.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

class Grid;

/// Takes a Qeasy definition, shows what would become of it, and imports it. It deletes itself when it closes.
class QeasyDialog : public QDialog {
    Q_OBJECT

public:
    QeasyDialog(Workspace& workspace, QWidget* parent);

    /// Puts the file's text in the place of what was pasted.
    void openFile(const QString& path);

signals:
    /// Of a list, the first.
    void imported(const QString& strategyName);

private:
    struct Line {
        QString strategy;
        qeasy::Note note;
    };

    void layOut();
    void chooseFile();
    ImportOptions options(bool dryRun) const;
    void preview();
    void showReport(const ImportReport& report);
    void showProblem(const Error& error);
    void showSelectedNote();
    void submit();

    Workspace& m_workspace;
    Loader m_loader;
    /// Counts the edits, so that a report on an older text cannot enable the button.
    int m_edits = 0;
    QPlainTextEdit* m_text;
    QComboBox* m_connection;
    QComboBox* m_target;
    QLineEdit* m_name;
    ListModel<Line>* m_lines;
    Grid* m_grid;
    QLabel* m_note = paragraph({}, TextStyle::Muted);
    Banner* m_banner = new Banner;
    QPushButton* m_submit;
};

} // namespace tidemark::ui
