#include "ui/dialogs/check_panel.h"

namespace tidemark::ui {

using Step = ConnectionCheck::Step;

CheckPanel::CheckPanel()
{
    QVBoxLayout* steps =
        column({row({label(tr("Test the connection"), TextStyle::Heading), spring, m_test}),
                paragraph(tr("The test uses the current form values and stores no rows."), TextStyle::Muted)},
               12);
    for (const Step step : m_steps) {
        m_marks.push_back(new IconLabel(18));
        m_titles.push_back(label(title(step)));
        steps->addLayout(row({m_marks.back(), m_titles.back(), spring}));
    }
    steps->addWidget(m_verdict);
    steps->addStretch();
    setLayout(column({card(steps)}));
    setFixedWidth(300);
    connect(m_test, &QPushButton::clicked, this, &CheckPanel::testRequested);
    reset();
}

void CheckPanel::mark(Step step, Tone tone)
{
    m_marks[std::ranges::find(m_steps, step) - m_steps.begin()]->setIcon(statusIcon(tone));
}

bool CheckPanel::setType(const ConnectionType& type)
{
    if (m_steps == stepsOfTest(type))
        return false;
    m_steps = stepsOfTest(type);
    for (size_t at = 0; at < m_steps.size(); ++at)
        m_titles[at]->setText(title(m_steps[at]));
    reset();
    return true;
}

void CheckPanel::reset()
{
    for (IconLabel* step : m_marks)
        step->setIcon(statusIcon(Tone::Neutral));
    m_verdict->clear();
    m_test->setEnabled(true);
    if (hasFocus())
        m_test->setFocus();
}

void CheckPanel::showBusy()
{
    reset();
    // Disabling the button would send the focus on, into the rail.
    if (m_test->hasFocus())
        setFocus();
    m_test->setEnabled(false);
    m_verdict->say(Tone::Accent, tr("Testing…"));
}

void CheckPanel::showOutcome(const Result<ConnectionCheck>& outcome)
{
    reset();
    if (!m_verdict->check(outcome))
        return;
    for (const Step step : outcome->passed)
        mark(step, Tone::Good);
    if (outcome->failed) {
        mark(*outcome->failed, Tone::Bad);
        m_verdict->say(Tone::Bad, tr("This step failed: %1.\n%2").arg(title(*outcome->failed), outcome->error.text()));
    } else {
        m_verdict->say(Tone::Good, outcome->summary.text());
    }
}

} // namespace tidemark::ui
