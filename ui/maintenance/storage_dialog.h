#pragma once

#include "core/service/storage_service.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/loader.h"

namespace tidemark::ui {

/// The hub's size, and the retention with what it would free.
class StorageDialog : public FormDialog {
    Q_OBJECT

public:
    StorageDialog(StorageService& service, QWidget* parent);

private:
    Retention retention() const;
    void measure();
    void showStorage(const Storage& storage);
    void submit() override;

    StorageService& m_service;
    QLabel* m_size = paragraph();
    std::vector<QSpinBox*> m_days;
    QCheckBox* m_compacts;
    Loader m_loader;
};

} // namespace tidemark::ui
