#include "ui/editor/strategy_editor.h"

#include "core/service/delivery_service.h"
#include "core/service/strategy_service.h"
#include "core/service/workspace.h"
#include "ui/dialogs/adoption.h"
#include "ui/dialogs/plan_dialog.h"
#include "ui/editor/draft/draft_storage.h"
#include "ui/editor/draft/json_tab.h"
#include "ui/editor/draft/problem_list.h"
#include "ui/editor/draft/versions_tab.h"
#include "ui/editor/mapping/mapping_form.h"
#include "ui/editor/mapping/mapping_pane.h"
#include "ui/editor/scheduling/schedule_list.h"
#include "ui/editor/source/probe_pane.h"
#include "ui/editor/source/source_forms.h"
#include "ui/editor/target/target_form.h"
#include "ui/editor/target/target_pane.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPointer>
#include <QScrollArea>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace tidemark::ui {

StrategyEditor::StrategyEditor(Workspace& workspace, std::unique_ptr<Draft> draft)
    : m_workspace(workspace), m_draft(std::move(draft)), m_tabs(new QTabWidget), m_panes(new QStackedWidget),
      m_preview(new MappingPane(workspace, *m_draft)),
      m_targetTests(new TargetPane(workspace, *m_draft, [this](const std::function<void()>& then) { save(then); })),
      m_json(new JsonTab(*m_draft)), m_versions(new VersionsTab(*m_draft)),
      m_problems(new ProblemList([this](const QString& place) { return captionOf(place); }))
{
    setObjectName("editor");
    if (const Strategy strategy = m_draft->strategy(); strategy.id != 0)
        m_savedName = strategy.name;
    addTabs();
    auto* probes = new ProbePane(workspace, [this] { return m_draft->strategy(); });
    m_panes->addWidget(probes);
    m_panes->addWidget(m_preview);
    m_panes->addWidget(m_targetTests);
    QWidget* halves = splitter(Qt::Horizontal, "editor", card(column({{m_tabs, 1}, m_problems})), m_panes, {650, 430});
    setLayout(column({makeHeader(), m_notice, {halves, 1}}, 12));

    connect(m_draft.get(), &Draft::changed, this, &StrategyEditor::showDraft);
    connect(m_draft.get(), &Draft::changed, probes, &ProbePane::draftChanged);
    const auto offerProbe = [=, this] { probes->offerProbe(m_draft->type().isApi()); };
    connect(m_draft.get(), &Draft::changed, probes, offerProbe);
    offerProbe();
    connect(probes, &ProbePane::proposed, this, [this](const Proposal& proposal) {
        m_draft->change([&](Strategy& strategy) { proposal.applyTo(strategy); });
    });
    connect(probes, &ProbePane::rowsRead, m_preview, &MappingPane::setSamples);
    connect(m_tabs, &QTabWidget::currentChanged, this, &StrategyEditor::showPane);
    // Typing in one field is undone apart from typing in the next, though both are parts of one list.
    connect(qApp, &QApplication::focusChanged, m_draft.get(), &Draft::endStep);
    connect(m_problems, &ProblemList::fixChosen, m_draft.get(), &Draft::change);
    connect(m_problems, &ProblemList::placeChosen, this, &StrategyEditor::showField);
    qApp->installEventFilter(this);
    showDraft();
    showPane();
    loadVersions();
}

StrategyEditor::~StrategyEditor()
{
    // The fields hold on to the draft, so they go first.
    qApp->removeEventFilter(this);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QLayout* StrategyEditor::makeHeader()
{
    QPushButton* back = button(tr("Strategies"), "back", ButtonStyle::Quiet, "back");
    QPushButton* undo = button(tr("Undo"), "undo", ButtonStyle::Plain, "undo");
    QPushButton* redo = button(tr("Redo"), "redo", ButtonStyle::Plain, "redo");
    m_save->setShortcut(QKeySequence::Save);
    m_title->setWordWrap(false);
    m_state->setObjectName("saveState");
    QUndoStack& history = m_draft->history();
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(&history, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(&history, &QUndoStack::canRedoChanged, redo, &QWidget::setEnabled);
    connect(undo, &QPushButton::clicked, this, &StrategyEditor::undo);
    connect(redo, &QPushButton::clicked, &history, &QUndoStack::redo);
    // A button's own shortcut clicks it after a delay, and drops the presses that come meanwhile.
    connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, this, &StrategyEditor::undo);
    connect(new QShortcut(QKeySequence::Redo, this), &QShortcut::activated, &history, &QUndoStack::redo);
    connect(back, &QPushButton::clicked, this, &StrategyEditor::closeRequested);
    connect(m_save, &QPushButton::clicked, this, [this] { save([this] { offerPlanIfBraked(); }); });
    return row({back, {m_title, 1}, m_state, undo, redo, m_save});
}

void StrategyEditor::addTabs()
{
    m_tabs->setObjectName("editorTabs");
    const auto add = [this](BoundForm* form, const QString& title) {
        m_forms.push_back(form);
        return m_tabs->widget(m_tabs->addTab(scrolling(column({form, spring})), title));
    };
    auto* mapping = new MappingForm(*m_draft, m_workspace);
    const SendPane* sending = &m_targetTests->sendPane();
    BoundForm* target = targetForm(*m_draft, m_workspace, [this, sending] {
        const MappingPreview::Row* record = sending->record() ? sending->record() : m_preview->record();
        return record ? record->mapped : Json::object();
    });
    connect(sending, &SendPane::recordChanged, target, &BoundForm::reload);
    connect(m_preview, &MappingPane::recordChanged, mapping, [=, this] {
        mapping->showRecord(m_preview->record(), m_preview->doubts());
        target->reload();
    });

    const bool pulls = m_draft->strategy().pulls();
    if (pulls) {
        add(requestForm(*m_draft, m_workspace), tr("Request"));
        add(replyForm(*m_draft), tr("Reply"));
        add(optionsForm(*m_draft), tr("Options"));
    } else {
        add(originForm(*m_draft), tr("Records", "where a strategy gets them"));
    }
    m_mappingTab = add(mapping, tr("Mapping"));
    m_targetTab = add(target, tr("Target"));
    add(schedulesForm(*m_draft), tr("Schedules"));
    add(variablesForm(*m_draft), tr("Variables"));
    if (!pulls)
        m_tabs->setCurrentWidget(m_mappingTab);
    m_tabs->addTab(m_json, tr("JSON"));
    m_tabs->addTab(m_versions, tr("Versions"));
    // An edit in another tab would overwrite typing that is not JSON yet.
    connect(m_json, &JsonTab::brokenChanged, this, [this](bool broken) { m_tabs->tabBar()->setDisabled(broken); });
}

void StrategyEditor::showPane()
{
    const QWidget* tab = m_tabs->currentWidget();
    if (tab == m_targetTab)
        m_panes->setCurrentWidget(m_targetTests);
    else if (tab == m_mappingTab || !m_draft->strategy().pulls())
        m_panes->setCurrentWidget(m_preview);
    else
        m_panes->setCurrentIndex(0);
}

QString StrategyEditor::captionOf(const QString& place) const
{
    for (int tab = 0; tab < std::ssize(m_forms); ++tab) {
        if (const QString caption = m_forms[tab]->captionAt(place); !caption.isEmpty())
            return m_tabs->tabText(tab) + " › " + caption;
    }
    return {};
}

void StrategyEditor::undo()
{
    m_json->isBroken() ? m_json->showDraft() : m_draft->history().undo();
}

/// A text field would keep Undo for its own typing. Here there is one history, the draft's.
bool StrategyEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || !isAncestorOf(qobject_cast<QWidget*>(watched)))
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

void StrategyEditor::showDraft()
{
    const Problems problems = m_draft->problems();
    const std::vector<LintFinding> findings = m_draft->findings();
    m_problems->showAll(problems, findings);
    Problems besideFields = problems;
    for (const LintFinding& finding : findings) {
        if (std::ranges::find(problems, finding.place, &Problem::place) == problems.end())
            besideFields.push_back({finding.place, finding.what});
    }
    // A schedule's card and a mapping's rows say by themselves what is wrong with them.
    std::erase_if(besideFields, [](const Problem& problem) {
        return problem.place.startsWith(u"schedules") || MappingForm::tells(problem);
    });
    for (BoundForm* form : m_forms)
        besideFields = form->showProblems(besideFields);

    const QString name = m_draft->strategy().name;
    m_title->setText(name.isEmpty() ? tr("New strategy") : name);
    m_state->setText(m_draft->isModified() ? tr("Not saved") : tr("Saved"));
    m_save->setEnabled(m_draft->isModified());
    showNotice();
}

void StrategyEditor::showNotice()
{
    const QString action = m_draft->isModified() ? tr("Save and run a full init") : tr("Full init");
    if (m_draft->invalidatesWatermark()) {
        m_notice->say(Tone::Warning,
                      tr("The strategy now reads different rows from those that its watermark covers, so older rows "
                         "would not be read."),
                      action, [this] { saveAndInit(); });
    } else if (!m_draft->isModified() && !m_draft->watermark() && m_draft->strategy().pulls()) {
        m_notice->say(Tone::Accent, tr("The strategy is saved, but has not read any rows yet."), action,
                      [this] { saveAndInit(); });
    } else {
        m_notice->clear();
    }
}

void StrategyEditor::showField(const QString& place)
{
    for (std::size_t tab = 0; tab < m_forms.size(); ++tab) {
        if (QWidget* field = m_forms[tab]->fieldAt(place)) {
            if (auto* ownRow = field->findChild<QWidget*>(place.section(".$", 0, 0)))
                field = ownRow;
            m_tabs->setCurrentIndex(static_cast<int>(tab));
            static_cast<QScrollArea*>(m_tabs->currentWidget())->ensureWidgetVisible(field);
            return field->setFocus();
        }
    }
    m_tabs->setCurrentWidget(m_json);
}

void StrategyEditor::save(const std::function<void()>& then)
{
    if (m_json->isBroken())
        return m_tabs->setCurrentWidget(m_json);
    if (const Problems problems = m_draft->problems(); !problems.empty()) {
        m_notice->sayDone(tr("Not saved: fix the problems marked in red first."), Tone::Bad);
        return showField(problems.front().place);
    }
    // Nothing may be typed between what is saved and the draft's taking itself for saved.
    const QPointer focused = focusWidget();
    setEnabled(false);
    saveDraft(m_workspace, *m_draft, m_notice, [=, this](bool isSaved) {
        setEnabled(true);
        if (focused)
            focused->setFocus();
        if (!isSaved)
            return;
        m_savedName = m_draft->strategy().name;
        loadVersions();
        then();
    });
}

void StrategyEditor::saveAndInit()
{
    save([this] { emit initRequested(); });
}

void StrategyEditor::offerPlanIfBraked()
{
    if (const StrategyStatus* status = m_draft->overall().find(m_savedName); !status || status->outbox.braked == 0)
        return;
    whenDone(m_workspace.deliveries().outbox(m_savedName), this, [this](const Result<Outbox>& outbox) {
        if (m_notice->check(outbox))
            offerPlan(outbox->plan);
    });
}

/// Only where an edit is the cause, so that a save for another reason is not asked about the source's changes.
void StrategyEditor::offerPlan(const BrakePlan& plan)
{
    const auto isOwn = [](const BrakePlan::Line& line) {
        return line.risk.edit && line.risk.edit->kind == DefinitionEdit::Kind::Strategy;
    };
    if (plan.barrier.unknownFields.isEmpty() && std::ranges::none_of(plan.lines, isOwn))
        return;
    auto* dialog = new PlanDialog(plan, tr("Approve for the next delivery"), this);
    connect(dialog, &QDialog::accepted, this, [this, approval = plan.approval()] {
        whenDone(m_workspace.deliveries().approve(m_savedName, approval), this,
                 [this](const Result<>& approved) { m_notice->check(approved); });
    });
    connect(dialog, &PlanDialog::earlierVersionWanted, this, [this](const Destination& earlier) {
        earlier.page == Destination::Page::Strategies ? showVersion(*earlier.version) : emit elsewhereWanted(earlier);
    });
    connect(dialog, &PlanDialog::adoptionWanted, this, [this] { adoptTargetRows(m_workspace, m_savedName, m_notice); });
    dialog->open();
}

void StrategyEditor::loadVersions()
{
    whenDone(m_workspace.strategies().versions(m_draft->strategy().id), this,
             [this](const Result<std::vector<StrategyVersion>>& versions) {
                 if (m_notice->check(versions))
                     m_versions->setVersions(*versions);
             });
}

void StrategyEditor::showSchedules()
{
    for (int index = 0; index < m_tabs->count(); ++index) {
        if (m_tabs->widget(index)->findChild<ScheduleList*>())
            m_tabs->setCurrentIndex(index);
    }
}

void StrategyEditor::showMapping()
{
    m_tabs->setCurrentWidget(m_mappingTab);
}

void StrategyEditor::showVersion(int number)
{
    m_tabs->setCurrentWidget(m_versions);
    m_versions->choose(number);
}

Leaving StrategyEditor::askToLeave()
{
    const bool hasEdits = m_json->isBroken() || (m_draft->isModified() && !m_draft->history().isClean());
    return hasEdits ? askToSave(this, tr("Save the changes to this strategy?")) : Leaving::Discard;
}

} // namespace tidemark::ui
