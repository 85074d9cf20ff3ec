#pragma once

#include "core/mapping/field_pairs.h"
#include "core/probe/pasted_request.h"
#include "core/state/status.h"
#include "ui/widgets/banner.h"

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

/// What the steps of the guide hand on to each other.
struct GuideState {
    /// As it was when the present step began.
    WorkspaceStatus overall;
    QString source;
    /// Where the source's connection came from a curl command.
    std::optional<PastedRequest> sourceRequest;
    /// The strategies that the guide has made, or has taken up from an earlier time.
    QStringList tables;
    /// The one of them that is being given a target, with that target. It is not saved yet.
    Strategy delivering;
    /// Empty where it keeps its fields.
    FieldPairs pairs;
    /// As it was pasted, for a return to that step.
    QString targetCommand;
};

/// One page of the guide. It is made when it is entered.
class GuideStep : public QWidget {
    Q_OBJECT

public:
    enum class Id { Connection, Tables, Target, Mapping, Schedule, End };

    GuideStep(Workspace& workspace, GuideState& state) : m_workspace(workspace), m_state(state) {}

    virtual QString actionText() const { return tr("Test and continue"); }
    /// Tests and saves what the step asks for. It ends with done() or, after saying why, with stopped().
    virtual void finish() = 0;
    /// Whether leaving the guide now would lose something that the user has entered.
    virtual bool hasEdits() const { return false; }
    /// What would then be lost.
    virtual QString leavingWarning() const
    {
        return tr("The finished steps are kept. What you entered in this step is not.");
    }

signals:
    void done(tidemark::ui::GuideStep::Id next);
    void stopped();

protected:
    void setContent(const QString& sentence, QLayout* content);
    /// Stops at the error of a failed Result, and gives whether it succeeded.
    template <typename T>
    bool passes(const Result<T>& result)
    {
        if (!result)
            stop(result.error().text());
        return result.has_value();
    }
    /// Hands a run's progress to `show` on this step's thread, for as long as the step lasts.
    RunObserver observer(const RunObserver& show);
    /// With `anyway`, the user may go on all the same.
    void stop(const QString& why, const std::function<void()>& anyway = {});

    Workspace& m_workspace;
    GuideState& m_state;
    Banner* const m_notice = new Banner("guideNotice");
};

} // namespace tidemark::ui
