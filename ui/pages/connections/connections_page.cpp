#include "ui/pages/connections/connections_page.h"

#include "core/service/connection_service.h"
#include "core/service/strategy_service.h"
#include "core/service/workspace.h"
#include "ui/dialogs/check_panel.h"
#include "ui/dialogs/connection_form.h"
#include "ui/dialogs/move_dialog.h"
#include "ui/pages/connections/recipe_dialog.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/grid.h"

#include <QScrollArea>

namespace tidemark::ui {

ConnectionsPage::ConnectionsPage(Workspace& workspace, Navigator& navigator)
    : Page(workspace, navigator),
      m_list(new ListModel<Connection>(
          this,
          {{Message::tr("Name"), &Connection::name},
           {Message::tr("System"), [](const Connection& one) { return one.type->title.text(); }}},
          &Connection::id)),
      m_grid(new Grid(m_list, "connectionGrid", tr("Connections"))), m_form(new ConnectionForm), m_check(new CheckPanel)
{
    m_grid->setSelectionMode(Grid::SingleSelection);
    m_grid->setFixedWidth(250);
    m_save->setShortcut(QKeySequence::Save);
    QFrame* editor = card(
        column({{scrolling(column({m_form, spring})), 1}, m_outcome, row({m_remove, spring, m_revert, m_save})}, 12));

    QPushButton* add = button(tr("New connection"), "newConnection", ButtonStyle::Plain, "add");
    add->setShortcut(QKeySequence::New);
    QPushButton* addFirst = button(tr("New connection"), "newFirstConnection", ButtonStyle::Primary, "add");
    m_empty = new EmptyState(
        holder(row({m_grid, {editor, 1}, m_check}, 12)), icon("connections"), tr("No connections yet"),
        tr("A connection stores the address and credentials of one ERP ledger, REST API or database."), {addFirst});
    QPushButton* recipes = button(tr("Recipes…"), "recipes");
    recipes->setToolTip(tr("Describe a system that signs its calls or issues tokens"));
    connect(recipes, &QPushButton::clicked, this, [this] {
        auto* dialog = new RecipeDialog(m_workspace, m_editing ? m_form->type().name : QString(), this);
        connect(dialog, &QDialog::finished, this, &ConnectionsPage::refresh);
        dialog->open();
    });
    setContent(tr("Connections"), row({recipes, add}), holder(column({m_moved, {m_empty, 1}}, 12)));

    connect(add, &QPushButton::clicked, this, &ConnectionsPage::addNew);
    connect(addFirst, &QPushButton::clicked, this, &ConnectionsPage::addNew);
    // Queued, since it may ask a question, and the click that chose the row has to end first.
    connect(m_grid, &Grid::selectedRowChanged, this, &ConnectionsPage::followSelection, Qt::QueuedConnection);
    connect(m_form, &Form::edited, this, [this] {
        m_outcome->clear();
        m_leavesOnceSaved = false;
        if (m_check->setType(m_form->type()))
            ++m_testSerial;
        showButtons();
    });
    connect(m_save, &QPushButton::clicked, this, &ConnectionsPage::save);
    connect(m_revert, &QPushButton::clicked, this, [this] {
        edit(m_editing->id == 0 ? std::nullopt : m_editing);
        refresh();
    });
    connect(m_remove, &QPushButton::clicked, this, &ConnectionsPage::remove);
    connect(m_check, &CheckPanel::testRequested, this, &ConnectionsPage::test);
}

void ConnectionsPage::open(const Destination& destination)
{
    m_wanted = destination.name;
    if (destination.createNew)
        addNew();
}

void ConnectionsPage::refresh()
{
    m_loader.load([this] { return m_workspace.strategies().overall(); },
                  [this, saves = m_saves](const Result<WorkspaceStatus>& overall) {
                      if (saves != m_saves || !m_errors->check(overall))
                          return;
                      if (std::exchange(m_recipes, overall->project.recipes) != m_recipes)
                          followRecipes();
                      showConnections(overall->project.connections);
                      showUnconfirmed(overall->unconfirmed);
                  });
}

void ConnectionsPage::followRecipes()
{
    // A stored connection is loaded anew with its changed recipe, and a form with edits keeps them.
    const bool isUntouched = m_editing && m_editing->id != 0 && !m_form->isModified();
    m_form->offer(m_recipes);
    if (isUntouched) {
        m_wanted = m_editing->name;
        m_editing.reset();
    }
}

void ConnectionsPage::showUnconfirmed(const std::vector<Unconfirmed>& all)
{
    if (all.empty())
        return m_moved->clear();
    const auto own = std::ranges::find(all, m_editing.value_or(Connection()).name, &Unconfirmed::connection);
    const Unconfirmed& what = own == all.end() ? all.front() : *own;
    const auto confirm = [this, name = what.connection](MoveAnswer answer) {
        return m_workspace.connections().confirm(name, answer);
    };
    m_moved->say(Tone::Warning, Message::tr("%1: %2").arg(what.connection, what.error().what).text(),
                 what.moves.empty() ? tr("Confirm…") : tr("Confirm the system…"), [=, this] {
                     auto* dialog = new MoveDialog(what, confirm, this);
                     connect(dialog, &MoveDialog::confirmed, this, &ConnectionsPage::showConfirmed);
                     dialog->open();
                 });
}

void ConnectionsPage::showConfirmed(const Confirmed& outcome)
{
    if (outcome.answer == MoveAnswer::SameSystem || outcome.what.moves.empty())
        return m_errors->sayDone(outcome.text());
    const Move& first = outcome.what.moves.front();
    const bool isSource = first.end == Move::End::Source;
    const Destination next{isSource ? Destination::Page::Strategies : Destination::Page::Reconcile, first.strategy};
    m_errors->say(Tone::Accent, outcome.text(), isSource ? tr("Open the strategy") : tr("Compare and adopt"),
                  [=, this] {
                      m_errors->clear();
                      m_navigator.go(next);
                  });
}

void ConnectionsPage::showConnections(const std::vector<Connection>& connections)
{
    m_list->setItems(connections);
    const auto wanted = std::ranges::find(connections, std::exchange(m_wanted, {}), &Connection::name);
    const bool isBusy = m_editing && (m_editing->id == 0 || m_form->isModified());
    if (!isBusy) {
        const int current = m_editing ? m_list->rowOf(m_editing->id) : -1;
        const int row = wanted != connections.end() ? m_list->rowOf(wanted->id) : std::max(current, 0);
        const Connection* stored = m_list->at(row);
        if (!stored || !m_editing || stored->toJson() != m_editing->toJson())
            edit(stored ? std::optional(*stored) : std::nullopt);
        m_grid->selectRow(row);
    }
    m_empty->setEmpty(!m_editing);
}

void ConnectionsPage::followSelection()
{
    const Connection* row = m_list->at(m_grid->selectedRow());
    if (!row || (m_editing && m_editing->id == row->id))
        return;
    const Connection chosen = *row;
    if (mayLeave()) {
        edit(chosen);
        m_grid->selectRow(m_list->rowOf(chosen.id));
    } else {
        m_grid->clearSelection();
        m_grid->selectRow(m_list->rowOf(m_editing->id));
    }
}

bool ConnectionsPage::mayLeave()
{
    if (!m_editing)
        return true;
    const Leaving answer =
        m_form->isModified() ? askToSave(this, tr("Save the changes to this connection?")) : Leaving::Discard;
    if (answer == Leaving::Save)
        save();
    m_leavesOnceSaved = answer == Leaving::Save;
    if (answer != Leaving::Discard)
        return false;
    edit(m_editing->id == 0 ? std::nullopt : m_editing);
    return true;
}

void ConnectionsPage::edit(const std::optional<Connection>& connection)
{
    m_editing = connection;
    ++m_testSerial;
    m_check->reset();
    m_outcome->clear();
    if (m_editing) {
        m_form->load(*m_editing, m_editing->id != 0 && m_workspace.connections().hasSecretInEnvironment(*m_editing));
        m_check->setType(*m_editing->type);
        showButtons();
    }
}

void ConnectionsPage::showButtons()
{
    const bool isNew = m_editing && m_editing->id == 0;
    m_save->setEnabled(isNew || m_form->isModified());
    m_revert->setEnabled(m_save->isEnabled());
    m_remove->setVisible(!isNew);
}

void ConnectionsPage::addNew()
{
    if (!mayLeave())
        return;
    m_grid->clearSelection();
    edit(Connection::blank(*ConnectionType::all().front()));
    m_empty->setEmpty(false);
    m_form->focusName();
}

void ConnectionsPage::save()
{
    const std::optional<Connection> connection = m_form->read(true);
    if (!connection)
        return;
    m_save->setEnabled(false);
    whenDone(m_workspace.connections().save(*connection), this,
             [this, secret = m_form->secret()](const Result<Connection>& saved) {
                 if (!m_outcome->check(saved))
                     return showButtons();
                 if (secret.isEmpty() || !saved->needsSecret())
                     return finishSaving(*saved, {});
                 whenDone(m_workspace.connections().setSecret(saved->name, secret), this,
                          [this, saved](const Result<>& stored) { finishSaving(*saved, stored); });
             });
}

void ConnectionsPage::finishSaving(const Connection& saved, const Result<>& secretStored)
{
    const bool wasNew = m_editing && m_editing->id == 0;
    edit(saved);
    ++m_saves;
    refresh();
    if (!secretStored) {
        m_outcome->say(Tone::Bad,
                       tr("The connection is saved, but not its secret.\n%1").arg(secretStored.error().text()));
    } else if (wasNew && !saved.type->isApi()) {
        m_outcome->say(Tone::Good,
                       tr("Saved. Next, choose it on the Target tab of a strategy, or add one that reads a table."));
    } else if (wasNew) {
        m_outcome->say(Tone::Good, tr("Saved. Next, add a strategy to pull data from it."), tr("New strategy"),
                       [this] { m_navigator.go({.page = Destination::Page::Strategies, .createNew = true}); });
    } else {
        m_outcome->say(Tone::Good, tr("Saved."));
    }
    if (std::exchange(m_leavesOnceSaved, false) && secretStored)
        emit savedForLeaving();
}

void ConnectionsPage::remove()
{
    const QString name = m_editing->name;
    if (!confirm(this, tr("Remove the connection \"%1\"?").arg(name), tr("Its secret is deleted from the keychain."),
                 tr("Remove")))
        return;
    whenDone(m_workspace.connections().remove(name), this, [this](const Result<>& removed) {
        if (m_outcome->check(removed)) {
            edit(std::nullopt);
            refresh();
        }
    });
}

void ConnectionsPage::test()
{
    const std::optional<Connection> connection = m_form->read(true);
    if (!connection)
        return;
    m_check->showBusy();
    whenDone(m_workspace.connections().test(*connection, m_form->secret()), this,
             [this, serial = ++m_testSerial](const Result<ConnectionCheck>& outcome) {
                 if (serial == m_testSerial)
                     m_check->showOutcome(outcome);
             });
}

} // namespace tidemark::ui
