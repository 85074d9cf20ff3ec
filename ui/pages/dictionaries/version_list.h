#pragma once

#include "core/service/dictionary_service.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

namespace tidemark::ui {

class ChangeView;
class Grid;

/// A dictionary's versions, and what the chosen one changed or how it differs from another.
class VersionList : public QWidget {
    Q_OBJECT

public:
    explicit VersionList(DictionaryService& service);

    /// Loads them where they are not the ones that it shows.
    void follow(const Dictionary& dictionary);
    /// Has that version chosen when they are next loaded.
    void prefer(int version);

signals:
    void restoreRequested(int version);

private:
    void showVersions(std::vector<DictionaryVersion> versions);
    void compare();

    DictionaryService& m_service;
    Dictionary m_dictionary;
    std::optional<int> m_wanted;
    ListModel<DictionaryVersion>* m_versions;
    Grid* m_grid;
    ChangeView* m_changes;
    QComboBox* m_other = comboBox();
    QPushButton* m_restore = button(tr("Restore…"), "restore", ButtonStyle::Plain, "undo");
    Loader m_listLoader;
    Loader m_changeLoader;
};

} // namespace tidemark::ui
