#pragma once

#include "core/state/delivery/move.h"
#include "ui/page/page.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

namespace tidemark::ui {

class CheckPanel;
class ConnectionForm;
class EmptyState;
class Grid;

/// The list of connections, and beside it the form and the test of the one that is chosen.
class ConnectionsPage : public Page {
    Q_OBJECT

public:
    ConnectionsPage(Workspace& workspace, Navigator& navigator);

    void refresh() override;
    void open(const Destination& destination) override;
    bool mayLeave() override;

private:
    void showConnections(const std::vector<Connection>& connections);
    void followRecipes();
    void followSelection();
    void edit(const std::optional<Connection>& connection);
    void addNew();
    void save();
    void finishSaving(const Connection& saved, const Result<>& secretStored);
    void remove();
    void test();
    void showButtons();
    void showUnconfirmed(const std::vector<Unconfirmed>& all);
    void showConfirmed(const Confirmed& outcome);

    ListModel<Connection>* m_list;
    Grid* m_grid;
    ConnectionForm* m_form;
    CheckPanel* m_check;
    EmptyState* m_empty;
    Banner* m_moved = new Banner("connectionMoved");
    Banner* m_outcome = new Banner("saveOutcome");
    QPushButton* m_save = button(tr("Save"), "save", ButtonStyle::Primary);
    QPushButton* m_revert = button(tr("Discard"), "revert");
    QPushButton* m_remove = button(tr("Remove…"), "remove", ButtonStyle::Plain, "remove");
    /// As it was when the form took it; its id is 0 where it is new.
    std::optional<Connection> m_editing;
    QString m_wanted;
    ConnectionTypes m_recipes;
    /// Counts tests and edits, so that the late answer of a test is not shown for another form.
    int m_testSerial = 0;
    /// So that a list from before a save does not take the saved connection out of the form.
    int m_saves = 0;

    Loader m_loader;
};

} // namespace tidemark::ui
