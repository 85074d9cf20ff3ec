#include "ui/shell/command_palette.h"

#include "core/service/project_service.h"
#include "core/service/workspace.h"
#include "ui/theme/icons.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>

namespace tidemark::ui {

namespace {

constexpr int mostRecordsFound = 30;

} // namespace

CommandPalette::CommandPalette(Workspace& workspace, Navigator& navigator, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_navigator(navigator), m_text(new QLineEdit), m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Search"));
    m_text->setObjectName("paletteText");
    m_text->setAccessibleName(windowTitle());
    m_text->setPlaceholderText(tr("A record's code, name or ID, or a strategy, a page or an action"));
    m_list->setObjectName("paletteEntries");
    m_list->setAccessibleName(tr("Results"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setColumnWidth(0, 440);
    m_status->setObjectName("paletteStatus");
    setLayout(column({m_text, {m_list, 1}, m_status}));
    layout()->setContentsMargins(QMargins() + 2 * theme::gap);
    resize(720, 460);

    connect(m_text, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
    whenDone(workspace.project().load(), this, [this](const Result<Project>& project) {
        m_hasProject = true;
        offerProject(project.value_or(Project()));
        showEntries();
    });
}

void CommandPalette::offer(Entry entry)
{
    m_offered.push_back(std::move(entry));
}

void CommandPalette::offerActionsOf(const QMenu& menu)
{
    for (QAction* action : menu.actions()) {
        if (!action->isSeparator() && !action->menu() && action->isEnabled())
            offer({action->text(), tr("Action"), icon("play"), [action] { action->trigger(); }});
    }
}

CommandPalette::Entry CommandPalette::entryTo(const QString& title, const QString& detail, const char* iconName,
                                              const Destination& to)
{
    return {title, detail, icon(iconName), [&navigator = m_navigator, to] { navigator.go(to); }};
}

void CommandPalette::offerProject(const Project& project)
{
    using To = Destination::Page;
    const QString action = tr("Action");
    offer(entryTo(tr("Set up step by step"), action, "add", {.page = To::Strategies, .guide = true}));
    offer(entryTo(tr("New strategy"), action, "add", {.page = To::Strategies, .createNew = true}));
    offer(entryTo(tr("New connection"), action, "add", {.page = To::Connections, .createNew = true}));
    offer(entryTo(tr("New dictionary"), action, "add", {.page = To::Dictionaries, .createNew = true}));
    offer(entryTo(tr("Inbox"), tr("Dictionaries"), "dictionaries", {.page = To::Dictionaries, .inbox = true}));
    for (const QString& name : project.strategyNames())
        offer(entryTo(name, tr("Strategy"), "strategies", {To::Strategies, name}));
    for (const QString& name : project.connectionNames())
        offer(entryTo(name, tr("Connection"), "connections", {To::Connections, name}));
    for (const Dictionary& dictionary : project.dictionaries)
        offer(entryTo(dictionary.name, tr("Dictionary"), "dictionaries", {To::Dictionaries, dictionary.name}));
    for (const Strategy& strategy : project.strategies) {
        const QString& name = strategy.name;
        const auto offerOwn = [&](const QString& what, const char* iconName, const Destination& to) {
            offer(entryTo(tr("%1: %2").arg(name, what), action, iconName, to));
        };
        offerOwn(tr("Records"), "records", {To::Records, name});
        offerOwn(tr("Edit"), "edit", {.page = To::Strategies, .name = name, .editor = true});
        if (strategy.pulls())
            offerOwn(tr("Pull now"), "pull", {.page = To::Strategies, .name = name, .pull = true});
        if (strategy.delivers())
            offerOwn(tr("Deliveries"), "deliveries", {To::Deliveries, name});
        offerOwn(tr("Reconcile"), "reconcile", {To::Reconcile, name});
        offerOwn(tr("Runs"), "runs", {To::Runs, name});
    }
}

QString CommandPalette::wanted() const
{
    return m_text->text().trimmed();
}

void CommandPalette::search()
{
    m_runsWhenFound = false;
    m_records.clear();
    m_searched.clear();
    showEntries();
    if (wanted().isEmpty())
        return;
    m_loader.load([this, text = wanted()] { return m_workspace.records().find(text, mostRecordsFound); },
                  [this, text = wanted()](const Result<std::vector<FoundRecord>>& found) {
                      if (text != wanted())
                          return;
                      m_searched = text;
                      m_records.clear();
                      for (const FoundRecord& one : found.value_or(std::vector<FoundRecord>())) {
                          const Record& record = one.record;
                          m_records.push_back(entryTo(record.label() + "  " + record.name,
                                                      tr("Record of \"%1\"").arg(one.strategy), "records",
                                                      Destination::storyOf({one.strategy, record.id})));
                      }
                      showEntries();
                      if (!found)
                          m_status->setText(found.error().text());
                  });
}

void CommandPalette::showEntries()
{
    const QStringList words = wanted().split(u' ', Qt::SkipEmptyParts);
    // Records come later than the rest, and must not move a choice that has been made.
    const int chosen = m_records.empty() ? 0 : m_list->currentIndex().row();
    m_shown.clear();
    std::ranges::copy_if(m_offered, std::back_inserter(m_shown), [&](const Entry& entry) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return entry.title.contains(word, Qt::CaseInsensitive); });
    });
    std::stable_partition(m_shown.begin(), m_shown.end(),
                          [&](const Entry& entry) { return entry.title.compare(wanted(), Qt::CaseInsensitive) == 0; });
    m_shown.insert(m_shown.end(), m_records.begin(), m_records.end());

    m_list->clear();
    for (const Entry& entry : m_shown) {
        auto* item = new QTreeWidgetItem(m_list, {visibleText(entry.title.trimmed()), entry.detail});
        item->setIcon(0, entry.icon);
        item->setForeground(1, theme::color(Tone::Neutral));
    }
    m_list->setCurrentItem(m_list->topLevelItem(std::max(chosen, 0)));

    const bool isSearching = !m_hasProject || m_searched != wanted();
    m_status->setText(isSearching       ? tr("Searching…")
                      : m_shown.empty() ? tr("Nothing has this code, name or ID.")
                      : std::ssize(m_records) == mostRecordsFound
                          ? tr("More records may match. Type more to narrow the list.")
                          : tr("Choose with the arrow keys, and press Enter."));
    if (!isSearching && std::exchange(m_runsWhenFound, false))
        runCurrent();
}

void CommandPalette::runCurrent()
{
    const int current = m_list->currentIndex().row();
    if (current < 0) {
        m_runsWhenFound = true;
        return;
    }
    const std::function<void()> run = m_shown[current].run;
    accept();
    run();
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        return runCurrent();
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return QDialog::keyPressEvent(event);
    if (QTreeWidgetItem* next = m_list->topLevelItem(m_list->currentIndex().row() + (key == Qt::Key_Up ? -1 : 1)))
        m_list->setCurrentItem(next);
}

} // namespace tidemark::ui
