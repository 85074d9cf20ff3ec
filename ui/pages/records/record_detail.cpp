#include "ui/pages/records/record_detail.h"

#include "core/base/json_parser.h"
#include "core/state/records/request.h"
#include "core/state/records/run_text.h"
#include "ui/dialogs/record_actions.h"
#include "ui/widgets/tones.h"

#include <QComboBox>
#include <QHeaderView>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QTabWidget>
#include <QTreeWidget>

namespace tidemark::ui {
namespace {

QString valueText(const Json& value)
{
    if (value.isString() && !value.text().isEmpty())
        return visibleText(value.text());
    const bool isFilled = !value.items().empty() || !value.members().empty();
    return isFilled ? QString() : QString::fromUtf8(value.toUtf8());
}

/// `before` is the same field of the version before, or nothing where there is no version to compare with.
void addField(QTreeWidgetItem* parent, const QString& name, const Json& value, const Json* before);

void addChildren(QTreeWidgetItem* parent, const Json& value, const Json* before)
{
    static const Json absent;
    for (const Json::Member& member : value.members())
        addField(parent, member.key, member.value, before ? &(*before)[member.key] : nullptr);
    for (std::size_t i = 0; i < value.items().size(); ++i)
        addField(parent, QString::number(i), value.items()[i],
                 !before                      ? nullptr
                 : i < before->items().size() ? &before->items()[i]
                                              : &absent);
    if (!before)
        return;
    for (const Json::Member& member : before->members()) {
        if (!value.find(member.key))
            addField(parent, member.key, absent, &member.value);
    }
}

void addField(QTreeWidgetItem* parent, const QString& name, const Json& value, const Json* before)
{
    auto* item = new QTreeWidgetItem(parent, {name, valueText(value)});
    item->setForeground(0, theme::color(Tone::Neutral));
    if (value.text().isEmpty())
        item->setForeground(1, theme::color(Tone::Neutral));
    if (before && *before != value && !item->text(1).isEmpty()) {
        item->setText(
            1, RecordDetail::tr("%1   (was %2)").arg(item->text(1), visibleText(QString::fromUtf8(before->toUtf8()))));
        item->setIcon(0, icon("edit", Tone::Accent));
        item->setForeground(1, theme::color(Tone::Accent));
    }
    item->setToolTip(1, plainTip(item->text(1)));
    addChildren(item, value, before);
}

/// With as much room for the names as they need, up to half.
void showAll(QTreeWidget* tree)
{
    tree->expandAll();
    tree->resizeColumnToContents(0);
    tree->setColumnWidth(0, std::min(tree->columnWidth(0), std::max(tree->window()->width() / 8, tree->width() / 2)));
}

} // namespace

RecordDetail::RecordDetail(RecordActions& actions)
    : m_actions(actions), m_stack(new QStackedWidget), m_versionChoice(new QComboBox), m_fields(new QTreeWidget),
      m_raw(new QPlainTextEdit), m_mapped(new QTreeWidget), m_story(new QListWidget), m_tabs(new QTabWidget)
{
    m_versionChoice->setObjectName("versions");
    m_versionChoice->setAccessibleName(tr("Version"));
    m_versionChoice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_fields->setObjectName("fields");
    m_fields->setAccessibleName(tr("Fields"));
    m_mapped->setObjectName("mappedFields");
    m_mapped->setAccessibleName(tr("Mapped"));
    for (QTreeWidget* tree : {m_fields, m_mapped}) {
        tree->setHeaderLabels({tr("Field"), tr("Value")});
        tree->setIndentation(12);
        tree->header()->setStretchLastSection(true);
    }
    m_story->setObjectName("story");
    m_story->setAccessibleName(tr("Story"));
    m_story->setWordWrap(true);
    m_story->setSpacing(3);
    m_story->setTextElideMode(Qt::ElideNone);
    m_story->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_story->setVerticalScrollMode(QListWidget::ScrollPerPixel);
    m_raw->setObjectName("raw");
    m_raw->setAccessibleName(tr("As received"));
    m_raw->setReadOnly(true);
    m_raw->setFont(theme::codeFont());
    QPushButton* run = button(tr("Show run"), "itsRun", ButtonStyle::Quiet);
    QLabel* nothing = paragraph(tr("Choose a record to see its fields and earlier versions."), TextStyle::Muted);
    nothing->setAlignment(Qt::AlignCenter);
    m_stack->addWidget(nothing);
    m_tabs->setObjectName("recordTabs");
    m_tabs->addTab(holder(column({row({{m_versionChoice, 1}, run}), {m_fields, 1}})), tr("Fields"));
    m_tabs->addTab(m_raw, tr("As received"));
    m_tabs->addTab(m_mapped, tr("Mapped"));
    m_tabs->addTab(holder(column({{m_story, 1}, row({spring, m_link})}, 2)), tr("Story"));
    m_stack->addWidget(
        holder(column({column({m_name, m_facts}, 2),
                       row({buttonFor(actions.compare), buttonFor(actions.pull), buttonFor(actions.send), spring}, 4),
                       {m_tabs, 1}})));
    setLayout(column({card(column({m_stack}))}));

    connect(m_versionChoice, &QComboBox::activated, this, &RecordDetail::showVersion);
    connect(m_story, &QListWidget::itemActivated, m_link, &QPushButton::click);
    connect(m_story, &QListWidget::currentRowChanged, this, &RecordDetail::offerLink);
    connect(m_link, &QPushButton::clicked, this, [this] { std::function{m_links.at(m_story->currentRow()).follow}(); });
    connect(run, &QPushButton::clicked, this,
            [this] { emit runRequested(m_versions.at(m_versionChoice->currentIndex()).batch); });
}

void RecordDetail::clear()
{
    m_recordId = 0;
    m_actions.setSubject({});
    m_stack->setCurrentIndex(0);
}

void RecordDetail::showStoryTab()
{
    m_tabs->setCurrentWidget(m_story->parentWidget());
}

void RecordDetail::addLine(const QIcon& icon, const QStringList& lines, const Link& link)
{
    m_links.push_back(link);
    new QListWidgetItem(icon, lines.join(u'\n'), m_story);
}

void RecordDetail::offerLink()
{
    const int line = m_story->currentRow();
    const bool hasLink = line >= 0 && line < std::ssize(m_links) && m_links[line].follow;
    m_link->setText(hasLink ? m_links[line].caption : tr("Choose a line to see more"));
    m_link->setEnabled(hasLink);
}

void RecordDetail::showStory(const RecordHistory& story, const QString& strategy)
{
    constexpr qsizetype longestRow = 600;
    m_mapped->clear();
    m_story->clear();
    m_links.clear();
    for (const RecordHistory::Branch& branch : story.branches) {
        const bool hasDrift = branch.hasOpenDrift(story.record);
        QStringList lines{branch.summary().text()};
        if (hasDrift)
            lines.append(tr("The last comparison found it different."));
        const auto toAwaited = [this, awaited = branch.awaited] { emit recordRequested(*awaited); };
        addLine(statusIcon(hasDrift ? Tone::Warning : toneOf(branch.output.state())), lines,
                branch.awaited ? Link{tr("Open the record that it needs"), toAwaited} : Link());
        if (branch.strategy == strategy)
            addChildren(m_mapped->invisibleRootItem(), parseStoredJson(branch.output.mapped.body), nullptr);
    }
    showAll(m_mapped);
    m_tabs->setTabVisible(m_tabs->indexOf(m_mapped), m_mapped->topLevelItemCount() > 0);

    for (const RecordHistory::Event& event : story.events()) {
        QStringList lines{event.what.text(), tr("%1, batch %2").arg(localText(event.at), QString::number(event.batch))};
        for (const Message& detail : event.details)
            lines.append(visibleText(detail.text()));
        // With spaces, at which the line can wrap.
        if (const QString row = indentedBody(QString::fromUtf8(event.sent)).simplified(); !row.isEmpty())
            lines.append(
                Message::tr("Row sent: %1").arg(row.size() > longestRow ? row.left(longestRow) + u'…' : row).text());
        const Link toRun{tr("Show run"), [this, batch = event.batch] { emit runRequested(batch); }};
        const Link toCall{tr("Show the request and the response"),
                          [this, batch = event.batch, key = event.callKey] { emit callRequested(batch, key); }};
        addLine(event.outcome   ? statusIcon(toneOf(*event.outcome))
                : event.isDrift ? icon("changed", Tone::Warning)
                                : icon("pull"),
                lines, event.callKey.isEmpty() ? toRun : toCall);
    }
    offerLink();
}

void RecordDetail::showRecord(const RecordHistory& story, const QString& strategy)
{
    const Record& record = story.record;
    const std::vector<Version>& versions = story.versions;
    if (const Json told = Json::array({strategy, story.toJson()}); std::exchange(m_shown, told) != told)
        showStory(story, strategy);
    // A strategy that only pulls stands for the first that delivers its records.
    const RecordHistory::Branch* way = nullptr;
    for (const RecordHistory::Branch& branch : story.branches) {
        if (!branch.target.isEmpty() && (branch.strategy == strategy || (!way && strategy == story.strategy)))
            way = &branch;
    }
    m_actions.setSubject({{{way ? way->strategy : strategy, record.id}, record.label(), way != nullptr}});
    m_name->setText(
        visibleText(record.name.isEmpty() ? record.number.isEmpty() ? record.sourceId : record.number : record.name));
    QStringList facts{stateText(record), tr("%Ln version(s)", nullptr, static_cast<int>(versions.size()))};
    if (record.modified)
        facts.append(tr("modified at the source %1").arg(localText(*record.modified)));
    m_facts->setText(facts.join(" · "));
    if (std::exchange(m_recordId, record.id) == record.id && versions.size() == m_versions.size())
        return;

    m_versions = versions;
    m_versionChoice->clear();
    for (const Version& version : versions)
        m_versionChoice->addItem(versionText(version));
    m_stack->setCurrentIndex(1);
    showVersion();
}

void RecordDetail::showVersion()
{
    const std::size_t index = m_versionChoice->currentIndex();
    const Json version = m_versions.at(index).toJson();
    const Json before = index + 1 < m_versions.size() ? m_versions[index + 1].toJson() : Json();
    const auto earlier = [&](const char* part) { return before[part].isNull() ? nullptr : &before[part]; };

    m_fields->clear();
    addChildren(m_fields->invisibleRootItem(), version["source"], earlier("source"));
    if (!version["detail"].isNull())
        addField(m_fields->invisibleRootItem(), tr("(detail)"), version["detail"], earlier("detail"));
    if (!version["decrypted"].isNull())
        addField(m_fields->invisibleRootItem(), tr("(decrypted)"), version["decrypted"], earlier("decrypted"));
    showAll(m_fields);
    m_raw->setPlainText(QString::fromUtf8(m_versions[index].payload + "\n\n" + m_versions[index].detail).trimmed());
}

} // namespace tidemark::ui
