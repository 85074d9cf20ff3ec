#pragma once

#include "ui/guide/guide_step.h"

namespace tidemark::ui {

/// Leads from an empty workspace to delivered, scheduled strategies. Each step is tested and saved before the next.
class Guide : public QWidget {
    Q_OBJECT

public:
    explicit Guide(Workspace& workspace);
    ~Guide() override;

    /// Asks first where the present step has something that is not saved.
    bool mayLeave();

signals:
    void closeRequested();
    /// With the strategy to show in the editor, and a line on each that was set up.
    void finished(const QString& name, const QString& summary);

private:
    void enter(GuideStep::Id id);
    void showStep(GuideStep::Id id);
    GuideStep* makeStep(GuideStep::Id id);
    void setBusy(bool isBusy);
    void finish();

    Workspace& m_workspace;
    GuideState m_state;
    GuideStep::Id m_id = GuideStep::Id::Connection;
    GuideStep* m_step = nullptr;
    std::vector<QLabel*> m_titles;
    QVBoxLayout* m_room = column({});
    Banner* m_errors = new Banner;
    QPushButton* m_back = button(tr("Back"), "guideBack");
    QPushButton* m_next = button({}, "guideNext", ButtonStyle::Primary);
};

} // namespace tidemark::ui
