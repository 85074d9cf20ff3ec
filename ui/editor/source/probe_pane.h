#pragma once

#include "core/probe/preview.h"
#include "core/probe/probe.h"
#include "core/workspace/task.h"

#include <QWidget>

#include <stop_token>

class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;
class QTabWidget;

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

class Banner;
class FindingsView;
class PreviewRows;
class ProposalBar;
class ReplyTree;

/// The half of the editor that tests and probes the draft, and shows what the API really answered.
class ProbePane : public QWidget {
    Q_OBJECT

public:
    ProbePane(Workspace& workspace, std::function<Strategy()> draft, QWidget* parent = nullptr);
    /// Cancels what is under way.
    ~ProbePane() override;

    /// For a target's list: it is only ever read whole, so a probe has nothing to say, and it may be too short yet to
    /// show its paging.
    void readTargetList();
    /// Only an API has habits to find out.
    void offerProbe(bool offers);

public slots:
    /// Drops the proposals that the draft now meets, or has settled in another way.
    void draftChanged();
    /// Cancels what is under way and forgets what is shown, as when another strategy is opened.
    void clear();

signals:
    /// The user has chosen it; the draft is not changed here.
    void proposed(const tidemark::Proposal& proposal);
    void rowsRead(const tidemark::Preview& preview);

private:
    void addTabs();
    void test();
    void probe();
    /// Shows that it is busy, and gives the token that cancels the work.
    std::stop_token begin(const QString& activity);
    template <typename T, typename Show>
    void finishWith(const Task<T>& task, Show show);
    void cancel();
    void setBusy(bool busy);
    void showPreview(const Preview& preview, const Strategy& tested);
    void showTrouble();
    bool isOpen(const Proposal& proposal, const Strategy& draft) const;

    Workspace& m_workspace;
    std::function<Strategy()> m_draft;
    std::stop_source m_stop;
    Preview m_preview;
    bool m_readsTarget = false;
    /// The whole source as it was when the preview was read.
    Json m_testedSource;

    QPushButton* m_test;
    QPushButton* m_probe;
    QPushButton* m_cancel;
    QLabel* m_status;
    QProgressBar* m_progress;
    Banner* m_banner;
    ProposalBar* m_proposals;
    QTabWidget* m_tabs;
    ReplyTree* m_reply;
    QLabel* m_hint;
    PreviewRows* m_rows;
    QPlainTextEdit* m_request;
    FindingsView* m_findings;
};

} // namespace tidemark::ui
