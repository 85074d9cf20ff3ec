#pragma once

#include "ui/guide/guide_step.h"
#include "ui/widgets/form.h"

namespace tidemark::ui {

/// When the tables are read and delivered. It turns their schedules on, and makes the first delivery.
class ScheduleStep : public GuideStep {
    Q_OBJECT

public:
    ScheduleStep(Workspace& workspace, GuideState& state);

    QString actionText() const override { return tr("Finish"); }
    void finish() override;
    bool hasEdits() const override { return rhythm().has_value(); }
    QString leavingWarning() const override;

private:
    /// Nothing for no schedules.
    std::optional<Schedule> rhythm() const;
    void explain();
    /// Each goes on with the next table.
    void schedule(qsizetype place);
    void showDelivery(const QString& name, const QString& progress);
    void deliver(qsizetype place);

    std::vector<Schedule> m_rhythms;
    Form* m_form = new Form;
    QComboBox* m_rhythm;
    QCheckBox* m_deliversNow = nullptr;
};

} // namespace tidemark::ui
