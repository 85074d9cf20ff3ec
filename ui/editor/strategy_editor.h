#pragma once

#include "core/state/delivery/brake_plan.h"
#include "ui/editor/draft/draft.h"
#include "ui/page/page.h"

class QStackedWidget;
class QTabWidget;

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

class BoundForm;
class JsonTab;
class MappingPane;
class ProblemList;
class TargetPane;
class VersionsTab;

/// Edits one strategy: its forms on the left, and on the right what the source, the mapping or the target gives.
class StrategyEditor : public QWidget {
    Q_OBJECT

public:
    StrategyEditor(Workspace& workspace, std::unique_ptr<Draft> draft);
    ~StrategyEditor() override;

    void showSchedules();
    void showMapping();
    void sayDone(const QString& text) { m_notice->sayDone(text); }
    void showVersion(int number);
    /// Asks only where there are edits that are not saved.
    Leaving askToLeave();
    /// Goes on once the draft is saved, and not at all where it cannot be.
    void save(const std::function<void()>& then);
    /// The name under which it was last saved; empty if it never was.
    const QString& savedName() const { return m_savedName; }

signals:
    void closeRequested();
    /// It is saved, and the user wants its full init now.
    void initRequested();
    void elsewhereWanted(const tidemark::ui::Destination& destination);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeHeader();
    void addTabs();
    void showPane();
    void undo();
    void showDraft();
    void showNotice();
    void showField(const QString& place);
    QString captionOf(const QString& place) const;
    void saveAndInit();
    void offerPlanIfBraked();
    void offerPlan(const BrakePlan& plan);
    void loadVersions();

    Workspace& m_workspace;
    std::unique_ptr<Draft> m_draft;
    QString m_savedName;
    QLabel* m_title = paragraph({}, TextStyle::Title);
    QLabel* m_state = label({}, TextStyle::Muted);
    QPushButton* m_save = button(tr("Save"), "save", ButtonStyle::Primary);
    Banner* m_notice = new Banner("editorNotice");
    QTabWidget* m_tabs;
    /// In the order of their tabs, which come first.
    std::vector<BoundForm*> m_forms;
    QWidget* m_mappingTab = nullptr;
    QWidget* m_targetTab = nullptr;
    QStackedWidget* m_panes;
    MappingPane* m_preview;
    TargetPane* m_targetTests;
    JsonTab* m_json;
    VersionsTab* m_versions;
    ProblemList* m_problems;
};

} // namespace tidemark::ui
