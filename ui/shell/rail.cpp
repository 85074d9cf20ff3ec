#include "ui/shell/rail.h"

#include <QButtonGroup>
#include <QShortcut>

namespace tidemark::ui {

Rail::Rail(const QString& workspaceName) : m_buttons(new QButtonGroup(this))
{
    setObjectName("rail");
    setFixedWidth(184);
    QHBoxLayout* brand = row({new IconLabel(26, icon("tidemark")), label("Tidemark", TextStyle::Heading), spring}, 10);
    brand->setContentsMargins(theme::gap, theme::gap, 0, 2 * theme::gap);
    const QKeySequence searchKeys(Qt::CTRL | Qt::Key_K);
    QPushButton* search = button(u' ' + tr("Search (%1)").arg(searchKeys.toString(QKeySequence::NativeText)), "palette",
                                 ButtonStyle::Plain, "search");
    search->setIconSize({18, 18});
    search->setToolTip(tr("Find a record, a strategy, a page or an action"));
    connect(search, &QPushButton::clicked, this, &Rail::searchRequested);
    // Not the button's own shortcut, whose delay would lose the first letters that are typed.
    connect(new QShortcut(searchKeys, this), &QShortcut::activated, this, &Rail::searchRequested);
    QVBoxLayout* items = column({brand, search}, 2);
    items->addSpacing(theme::gap);

    const std::pair<const char*, QString> pages[] = {
        {"overview", tr("Overview")},         {"connections", tr("Connections")},
        {"strategies", tr("Strategies")},     {"records", tr("Records")},
        {"dictionaries", tr("Dictionaries")}, {"deliveries", tr("Deliveries")},
        {"reconcile", tr("Reconcile")},       {"runs", tr("Runs")},
        {"schedule", tr("Schedule")},         {"alerts", tr("Alerts")},
        {"workspaces", tr("Workspaces")}};
    for (const auto& [name, title] : pages) {
        const int index = static_cast<int>(m_buttons->buttons().size());
        QPushButton* item = button(u' ' + title, name, ButtonStyle::Plain, name);
        item->setCheckable(true);
        item->setIconSize({18, 18});
        if (index < 10)
            item->setShortcut(Qt::CTRL | Qt::Key(Qt::Key_0 + (index + 1) % 10));
        item->setToolTip(item->shortcut().toString(QKeySequence::NativeText));
        m_buttons->addButton(item, index);
        items->addWidget(item);
    }
    connect(m_buttons, &QButtonGroup::idClicked, this,
            [this](int index) { emit chosen(static_cast<Destination::Page>(index)); });

    QPushButton* workspace =
        button(literalCaption(fontMetrics().elidedText(workspaceName, Qt::ElideMiddle, 120)), "workspace");
    workspace->setAccessibleName(tr("Workspace menu"));
    m_menu = addMenu(workspace);
    items->addStretch();
    items->addWidget(workspace);
    items->setContentsMargins(QMargins() + 10);
    setLayout(items);
}

void Rail::setFiringAlerts(qint64 count)
{
    QAbstractButton* alerts = m_buttons->button(static_cast<int>(Destination::Page::Alerts));
    const QKeySequence shortcut = alerts->shortcut(); // A new text takes it away.
    alerts->setText(u' ' + (count == 0 ? tr("Alerts") : tr("Alerts (%1)").arg(count)));
    alerts->setIcon(icon("alerts", count == 0 ? Tone::Neutral : Tone::Bad));
    alerts->setShortcut(shortcut);
}

void Rail::setCurrent(Destination::Page page)
{
    m_buttons->button(static_cast<int>(page))->setChecked(true);
}

QList<QAbstractButton*> Rail::pageButtons() const
{
    return m_buttons->buttons();
}

} // namespace tidemark::ui
