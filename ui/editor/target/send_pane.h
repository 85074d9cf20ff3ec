#pragma once

#include "core/mapping/preview.h"
#include "core/probe/proposal.h"
#include "core/state/delivery/single_send.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/loader.h"

class QComboBox;
class QLineEdit;
class QTabWidget;
class QPlainTextEdit;

namespace tidemark {
class Workspace;
} // namespace tidemark

namespace tidemark::ui {

class Draft;
class ProposalBar;
class ReplyTree;

/// Really sends one chosen record to the draft's target, and turns the response into settings.
class SendPane : public QWidget {
    Q_OBJECT

public:
    /// Saves the draft and, if that succeeds, goes on.
    using Save = std::function<void(const std::function<void()>& then)>;

    SendPane(Workspace& workspace, Draft& draft, Save save);

    /// The chosen one, if any.
    const MappingPreview::Row* record() const;
    /// Whether the target has answered a row of this pane with a success.
    bool hasBeenAnswered() const;
    /// Whether the response suggests settings that the draft does not have.
    bool hasOpenProposals() const { return !openProposals().empty(); }
    /// Whether the draft has yet to say how a row is changed in the target.
    bool lacksUpdates() const;

signals:
    void recordChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void loadRecords();
    void showRecords(const MappingPreview& preview);
    void showDraft();
    void showUpdateChoices();
    std::vector<Proposal> openProposals() const;
    void take(const Proposal& proposal);
    void send();
    void showOutcome(const SingleSend& sent);

    Workspace& m_workspace;
    Draft& m_draft;
    Save m_save;
    std::vector<MappingPreview::Row> m_records;
    std::optional<SingleSend> m_sent;
    bool m_isSending = false;
    QLineEdit* m_search;
    QComboBox* m_record = comboBox();
    QPushButton* m_send = button({}, "sendOne", ButtonStyle::Primary, "play");
    Banner* m_banner = new Banner("sendOutcome");
    ProposalBar* m_proposals;
    QComboBox* m_updates = comboBox();
    QWidget* m_updateLine;
    QTabWidget* m_tabs;
    QPlainTextEdit* m_mapped = codeView("rowToSend", tr("Mapped row"));
    ReplyTree* m_reply;
    QPlainTextEdit* m_request = codeView("sentRow", tr("Request"));
    Loader m_loader;
};

} // namespace tidemark::ui
