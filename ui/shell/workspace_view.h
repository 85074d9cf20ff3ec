#pragma once

#include "ui/page/page.h"
#include "ui/widgets/loader.h"

#include <map>

class QStackedWidget;

namespace tidemark {
class WorkspaceManager;
}

namespace tidemark::ui {

class Rail;

/// The rail and the pages of one workspace.
class WorkspaceView : public QWidget, public Navigator {
    Q_OBJECT

public:
    /// `topBar`, if any, stands above every page. `manager` has the workspaces whose health is shown.
    WorkspaceView(Workspace& workspace, const QString& name, QWidget* topBar, WorkspaceManager* manager = nullptr);

    void go(const Destination& destination) override;
    void openDemo() override { emit demoRequested(); }
    void openWorkspace(const QString& folder) override { emit workspaceRequested(folder, {}); }
    void chooseStrategy(const QString& name) override;
    bool mayLeave();
    Destination::Page shownPage() const;
    /// An empty text says nothing.
    void warn(const QString& text);

signals:
    void demoRequested();
    /// `notice` is to be shown there.
    void workspaceRequested(const QString& folder, const QString& notice);
    void renewalRequested(const QString& notice);

protected:
    bool focusNextPrevChild(bool next) override;

private:
    Page* currentPage() const;
    /// With the strategy that was last chosen on any page.
    void showPage(Destination::Page page);
    void openPalette();
    void countAlerts();

    Workspace& m_workspace;
    Rail* m_rail;
    QStackedWidget* m_pages;
    Banner* m_notice = new Banner("workspaceNotice");
    Loader m_alertLoader;
    QString m_strategy;
    /// The one that each page has been told of, or has chosen.
    std::map<Destination::Page, QString> m_strategyOnPage;
    /// Where to go once the page that is shown has saved.
    std::optional<Destination> m_afterSaving;
};

} // namespace tidemark::ui
