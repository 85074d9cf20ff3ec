#pragma once

#include "core/service/dictionary_service.h"
#include "ui/page/page.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

class QTabWidget;

namespace tidemark::ui {

class DictionaryPanel;
class EmptyState;
class Grid;
class InboxView;

/// The list of dictionaries with the chosen one beside it, and the inbox of the values that they lack.
class DictionariesPage : public Page {
    Q_OBJECT

public:
    DictionariesPage(Workspace& workspace, Navigator& navigator);

    void refresh() override;
    void open(const Destination& destination) override;
    bool mayLeave() override;

private:
    void showDictionaries(const std::vector<DictionarySummary>& summaries);
    void followSelection();
    void addNew();

    ListModel<DictionarySummary>* m_list;
    Grid* m_grid;
    DictionaryPanel* m_panel;
    InboxView* m_inbox;
    QTabWidget* m_tabs;
    EmptyState* m_empty;
    /// To be chosen once the list has it.
    QString m_wanted;
    std::optional<int> m_versionWanted;
    Loader m_loader;
};

} // namespace tidemark::ui
