#include "ui/pages/dictionaries/dictionaries_page.h"

#include "core/service/workspace.h"
#include "ui/pages/dictionaries/dictionary_panel.h"
#include "ui/pages/dictionaries/inbox_view.h"
#include "ui/pages/dictionaries/save_dialogs.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/grid.h"

#include <QTabWidget>

namespace tidemark::ui {
namespace {

QString nameOf(const DictionarySummary& summary)
{
    return summary.dictionary.name;
}

} // namespace

DictionariesPage::DictionariesPage(Workspace& workspace, Navigator& navigator)
    : Page(workspace, navigator),
      m_list(new ListModel<DictionarySummary>(
          this,
          {{Message::tr("Name"), nameOf},
           Column<DictionarySummary>::count(Message::tr("Entries"), &DictionarySummary::size)},
          [](const DictionarySummary& summary) { return summary.dictionary.id; })),
      m_grid(new Grid(m_list, "dictionaryGrid", tr("Dictionaries"))),
      m_panel(new DictionaryPanel(workspace.dictionaries(), navigator)),
      m_inbox(new InboxView(workspace.dictionaries(), navigator)), m_tabs(new QTabWidget)
{
    m_grid->setSelectionMode(Grid::SingleSelection);
    m_grid->setFixedWidth(250);
    m_tabs->setObjectName("dictionariesTabs");
    m_tabs->addTab(holder(row({m_grid, {card(column({m_panel})), 1}}, 12)), tr("Dictionaries"));
    m_tabs->addTab(m_inbox, tr("Inbox"));
    QPushButton* add = button(tr("New dictionary"), "newDictionary", ButtonStyle::Plain, "add");
    add->setShortcut(QKeySequence::New);
    QPushButton* addFirst = button(tr("New dictionary"), "newFirstDictionary", ButtonStyle::Primary, "add");
    m_empty = new EmptyState(m_tabs, icon("dictionaries"), tr("No dictionaries yet"),
                             tr("A dictionary converts source values into target values, such as 1 into VIP, for every "
                                "strategy that uses it."),
                             {addFirst});
    setContent(tr("Dictionaries"), row({add}), m_empty);

    connect(add, &QPushButton::clicked, this, &DictionariesPage::addNew);
    connect(addFirst, &QPushButton::clicked, this, &DictionariesPage::addNew);
    connect(m_tabs, &QTabWidget::currentChanged, this, &DictionariesPage::refresh);
    // Queued, since it may ask a question, and the click that chose the row has to end first.
    connect(m_grid, &Grid::selectedRowChanged, this, &DictionariesPage::followSelection, Qt::QueuedConnection);
}

void DictionariesPage::open(const Destination& destination)
{
    if (destination.inbox) {
        m_inbox->prefer(destination.name);
        m_tabs->setCurrentWidget(m_inbox);
    } else if (!destination.name.isEmpty()) {
        m_wanted = destination.name;
        m_versionWanted = destination.version;
        m_tabs->setCurrentIndex(0);
    }
    if (destination.createNew)
        addNew();
}

bool DictionariesPage::mayLeave()
{
    return m_panel->mayLeave();
}

void DictionariesPage::refresh()
{
    m_loader.load([this] { return m_workspace.dictionaries().list(); },
                  [this](const Result<std::vector<DictionarySummary>>& summaries) {
                      if (m_errors->check(summaries))
                          showDictionaries(*summaries);
                  });
    if (m_tabs->currentWidget() == m_inbox)
        m_inbox->refresh();
}

void DictionariesPage::showDictionaries(const std::vector<DictionarySummary>& summaries)
{
    m_list->setItems(summaries);
    m_empty->setEmpty(summaries.empty());
    qint64 unmapped = 0;
    for (const DictionarySummary& summary : summaries)
        unmapped += summary.unmapped;
    m_tabs->setTabText(1, unmapped == 0 ? tr("Inbox") : tr("Inbox (%1)").arg(countText(unmapped)));
    m_tabs->setTabIcon(1, unmapped == 0 ? QIcon() : statusIcon(Tone::Warning));

    // One that was removed elsewhere leaves nothing to save the changes to.
    const DictionarySummary* shown = m_list->at(m_list->rowOf(m_panel->dictionaryId()));
    m_panel->follow(shown ? *shown : DictionarySummary());
    if (const auto wanted = std::ranges::find(summaries, m_wanted, nameOf); wanted != summaries.end()) {
        m_wanted.clear();
        m_grid->selectRow(m_list->rowOf(wanted->dictionary.id));
        if (m_versionWanted) {
            followSelection();
            m_panel->showVersion(*std::exchange(m_versionWanted, {}));
        }
    } else if (m_grid->selectedRow() < 0) {
        m_grid->selectRow(std::max(m_list->rowOf(m_panel->dictionaryId()), 0));
    }
    if (!shown)
        followSelection();
}

void DictionariesPage::followSelection()
{
    const DictionarySummary* row = m_list->at(m_grid->selectedRow());
    if (!row || row->dictionary.id == m_panel->dictionaryId())
        return;
    const DictionarySummary chosen = *row;
    if (mayLeave())
        m_panel->follow(chosen);
    m_grid->selectRow(m_list->rowOf(m_panel->dictionaryId()));
}

void DictionariesPage::addNew()
{
    if (!mayLeave())
        return;
    auto* dialog = new NameDialog(m_workspace.dictionaries(), {}, this);
    connect(dialog, &NameDialog::named, this, [this](const QString& name) {
        open({.name = name});
        refresh();
    });
    dialog->open();
}

} // namespace tidemark::ui
