#pragma once

#include "ui/editor/draft/draft.h"
#include "ui/widgets/list_model.h"

class QComboBox;

namespace tidemark::ui {

class Grid;

/// Compares any saved version with another or with the draft, and takes one back into the draft.
class VersionsTab : public QWidget {
    Q_OBJECT

public:
    explicit VersionsTab(Draft& draft);

    /// Oldest first.
    void setVersions(std::vector<StrategyVersion> versions);
    /// Now, or once the versions have come.
    void choose(int number);

private:
    void compare();

    Draft& m_draft;
    /// Newest first, as the lists show them.
    std::vector<StrategyVersion> m_versions;
    std::optional<int> m_wanted;
    QComboBox* m_version = comboBox();
    QComboBox* m_other = comboBox();
    QPushButton* m_restore = button(tr("Restore"), "restore", ButtonStyle::Plain, "undo");
    ListModel<Difference>* m_differences;
    Grid* m_grid;
};

} // namespace tidemark::ui
