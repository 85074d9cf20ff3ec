#pragma once

#include "core/reconcile/file_preview.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/loader.h"

namespace tidemark {
class ReconcileService;
}

namespace tidemark::ui {

class SheetFields;

/// Asks for a file to compare with. It shows how the file is read, and lets each column be matched to a field.
class FileDialog : public FormDialog {
    Q_OBJECT

public:
    /// `last` is the file that was compared before, whose matches still hold for the columns that the next one has.
    FileDialog(ReconcileService& service, QString strategy, const Against& last, QWidget* parent);

signals:
    void chosen(const tidemark::Against& against);

private:
    Against against() const;
    void peek();
    bool forgetWhatIsLacking(const FilePreview& preview);
    void showPreview(const FilePreview& preview);
    void layOutColumns(const QStringList& headings, const QStringList& fields);
    void pair(const QString& heading, const QString& field);
    void submit() override;

    struct Line {
        QComboBox* field;
        QLabel* values;
    };

    ReconcileService& m_service;
    QString m_strategy;
    SheetFields* m_sheet;
    QScrollArea* m_table;
    QComboBox* m_key;
    Banner* m_notes = new Banner("fileNotes");
    QStringList m_headings;
    std::vector<Line> m_lines;
    /// What the user has chosen, on top of the rules and the automatic matches.
    QMap<QString, QString> m_pairs;
    QStringList m_chosenKey;
    /// Counts the changes of choice, so that the answer to an earlier one is not offered for comparing.
    int m_serial = 0;
    Loader m_loader;
};

} // namespace tidemark::ui
