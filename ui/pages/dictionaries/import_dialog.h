#pragma once

#include "ui/pages/dictionaries/save_dialogs.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

namespace tidemark::ui {

class SheetFields;

/// Imports a sheet into a dictionary. It shows the file as the choices read it, and what it would add and change.
class ImportDialog : public SaveDialog {
    Q_OBJECT

public:
    ImportDialog(DictionaryService& service, const QString& name, QWidget* parent);

private:
    ImportDialog(DictionaryService& service, const QString& name, Form* form, QWidget* parent);

    void readFile();
    void showSheet(const DictionaryService::SharedSheet& sheet);
    void preview();

    QString m_name;
    SheetFields* m_file;
    QComboBox* m_header = nullptr;
    QComboBox* m_source = nullptr;
    QComboBox* m_target = nullptr;
    QCheckBox* m_trims = nullptr;
    QCheckBox* m_allowsEmpty = nullptr;
    QCheckBox* m_removesOthers = nullptr;
    ListModel<sheets::Row>* m_firstRows;
    DictionaryService::SharedSheet m_sheet;
    /// Counts the changes of choice, so that the answer to an earlier one is not offered for saving.
    int m_serial = 0;
    Loader m_loader;
};

} // namespace tidemark::ui
