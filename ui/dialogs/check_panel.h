#pragma once

#include "core/connectors/connection_check.h"
#include "ui/widgets/banner.h"

namespace tidemark::ui {

/// The Test button of a connection, and the steps that the test went through.
class CheckPanel : public QWidget {
    Q_OBJECT

public:
    CheckPanel();

    /// Gives whether the steps are others now, so that a test under way no longer fits them.
    bool setType(const ConnectionType& type);
    void reset();
    void showBusy();
    void showOutcome(const Result<ConnectionCheck>& outcome);

signals:
    void testRequested();

private:
    void mark(ConnectionCheck::Step step, Tone tone);

    QPushButton* m_test = button(tr("Test"), "test", ButtonStyle::Plain, "play");
    std::vector<ConnectionCheck::Step> m_steps = stepsOfTest(ConnectionType::plain());
    std::vector<IconLabel*> m_marks;
    std::vector<QLabel*> m_titles;
    Banner* m_verdict = new Banner("testVerdict");
};

} // namespace tidemark::ui
