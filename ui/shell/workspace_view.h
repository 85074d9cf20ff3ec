#pragma once

#include "ui/page/page.h"
#include "ui/widgets/loader.h"

class QStackedWidget;

namespace tidemark::ui {

class Rail;

/// The rail and the pages of one workspace.
class WorkspaceView : public QWidget, public Navigator {
    Q_OBJECT

public:
    /// `topBar`, if any, stands above every page.
    WorkspaceView(Workspace& workspace, const QString& name, QWidget* topBar);

    void go(const Destination& destination) override;
    void openDemo() override { emit demoRequested(); }
    bool mayLeave();
    Destination::Page shownPage() const;
    void warn(const QString& text) { m_notice->sayDone(text, Tone::Warning); }

signals:
    void demoRequested();
    void workspaceRequested(const QString& folder);
    void renewalRequested(const QString& notice);

protected:
    bool focusNextPrevChild(bool next) override;

private:
    Page* currentPage() const;
    void countAlerts();

    Workspace& m_workspace;
    Rail* m_rail;
    QStackedWidget* m_pages;
    Banner* m_notice = new Banner("workspaceNotice");
    Loader m_alertLoader;
};

} // namespace tidemark::ui
