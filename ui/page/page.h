#pragma once

#include "core/state/records/record.h"
#include "core/state/records/run.h"
#include "ui/widgets/banner.h"

namespace tidemark {
class Workspace;
struct Attention;
} // namespace tidemark

namespace tidemark::ui {

/// A page, and what it is to show.
struct Destination {
    /// In the order of the rail.
    enum class Page {
        Overview,
        Connections,
        Strategies,
        Records,
        Dictionaries,
        Deliveries,
        Reconcile,
        Runs,
        Schedule,
        Alerts,
        Workspaces
    };

    Page page = Page::Overview;
    /// Of a strategy or, on their own pages, of a connection or a dictionary.
    QString name;
    std::optional<qint64> batch;
    RecordFilter::State state = RecordFilter::State::Any;
    /// For Runs, only those that were running then, and for Records those last modified then.
    std::optional<Window> during;
    bool createNew = false;
    /// For Records: part of a code, a name or an id.
    QString search;
    /// For Records: the one whose story is wanted.
    std::optional<qint64> record;
    /// For Dictionaries: the inbox of unmapped values.
    bool inbox = false;
    /// For Strategies: the editor, on its Schedules tab.
    bool schedules = false;
    /// For Alerts.
    bool channels = false;
    /// For Strategies and Dictionaries: the list of versions, with this one chosen.
    std::optional<int> version;

    /// For Strategies: the editor, the same on its Mapping tab, the guide to a first strategy, or a pull that starts at
    /// once.
    bool editor = false;
    bool mapping = false;
    bool guide = false;
    bool pull = false;

    static Destination fixFor(const Attention& need);
    static Destination storyOf(const RecordReference& record)
    {
        return {.page = Page::Records, .name = record.strategy, .record = record.recordId};
    }
    static Destination rowsOf(const QString& strategy, RunKind kind, qint64 batch)
    {
        return {kind == RunKind::Deliver     ? Page::Deliveries
                : kind == RunKind::Reconcile ? Page::Reconcile
                                             : Page::Records,
                strategy, batch};
    }
};

/// Pages know nothing of each other, and ask the shell to go elsewhere.
class Navigator {
public:
    virtual ~Navigator() = default;
    virtual void go(const Destination& destination) = 0;
    virtual void openDemo() = 0;
    /// Shows another workspace in the place of this one.
    virtual void openWorkspace(const QString& folder) = 0;
    /// The user has chosen it on the page that is shown, and the other pages are to show it too.
    virtual void chooseStrategy(const QString& name) = 0;
};

/// One of the console's pages: a title with its actions, a place for errors, and the content.
class Page : public QWidget {
    Q_OBJECT

public:
    Page(Workspace& workspace, Navigator& navigator) : m_workspace(workspace), m_navigator(navigator) {}

    /// Called when the page is shown, and whenever the hub changes while it is.
    virtual void refresh() = 0;
    virtual void open(const Destination& /*destination*/) {}
    /// May ask the user about edits that are not saved.
    virtual bool mayLeave() { return true; }
    /// After mayLeave() has refused: whether the user chose to save, so that savedForLeaving() is to come.
    bool leavesOnceSaved() const { return m_leavesOnceSaved; }

signals:
    /// The user chose to save in mayLeave(), and that has now succeeded.
    void savedForLeaving();

protected:
    void setContent(const QString& title, QLayout* actions, QWidget* content);
    /// Shows `cover` in the place of the title and the content, until it is called with nothing. It then deletes it.
    void setCover(QWidget* cover);

    Workspace& m_workspace;
    Navigator& m_navigator;
    Banner* const m_errors = new Banner("pageErrors");
    bool m_leavesOnceSaved = false;

private:
    QWidget* m_body = nullptr;
    QWidget* m_cover = nullptr;
};

/// Two panes whose division the user can move, and which is remembered under `name`.
QWidget* splitter(Qt::Orientation orientation, const QString& name, QWidget* first, QWidget* second,
                  const QList<int>& sizes);

} // namespace tidemark::ui
