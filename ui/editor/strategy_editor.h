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
class VersionsTab;

/// Edits one strategy: its forms on the left, and on the right what the API answers or the mapping gives.
class StrategyEditor : public QWidget {
    Q_OBJECT

public:
    StrategyEditor(Workspace& workspace, std::unique_ptr<Draft> draft);
    ~StrategyEditor() override;

    void showSchedules();
    void showVersion(int number);
    /// Asks first where there are edits that are not saved.
    bool mayLeave();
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
    enum class Then { Stay, Init };

    QLayout* makeHeader();
    void addTabs();
    void showPane();
    void undo();
    void showDraft();
    void showNotice();
    void showField(const QString& place);
    void save(Then then);
    void finishSaving(const WorkspaceStatus& overall, Then then);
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
    /// The tabs beside which the mapping is previewed.
    std::vector<QWidget*> m_mappingTabs;
    QStackedWidget* m_panes;
    MappingPane* m_preview;
    JsonTab* m_json;
    VersionsTab* m_versions;
    ProblemList* m_problems;
};

} // namespace tidemark::ui
