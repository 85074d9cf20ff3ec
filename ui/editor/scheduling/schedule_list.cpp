#include "ui/editor/scheduling/schedule_list.h"

#include "ui/editor/scheduling/schedule_card.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace tidemark::ui {

ScheduleList::ScheduleList(bool pulls)
    : m_pulls(pulls), m_column(column({})), m_add(button(tr("Add schedule"), "addSchedule", ButtonStyle::Plain, "add"))
{
    const auto add = [this](const Schedule& schedule) {
        addCard(schedule)->setFocus();
        emit edited();
    };
    QMenu* menu = addMenu(m_add);
    offerPresets(menu, pulls, add);
    menu->addSeparator();
    menu->addAction(tr("Custom expression"), this, [add, pulls] {
        add({pulls ? Schedule::Action::Pull : Schedule::Action::Deliver, "0 * * * *"});
    });

    QLabel* note = paragraph(tr("Schedules run only when the strategy's switch is on."), TextStyle::Muted);
    m_column->addLayout(row({m_add, {note, 1}}, 2 * theme::gap));
    setLayout(m_column);
}

void ScheduleList::setSchedules(const std::vector<Schedule>& schedules, const QString& connectionZone)
{
    const bool sameZone = std::exchange(m_connectionZone, connectionZone) == connectionZone;
    while (m_cards.size() > schedules.size())
        removeCard(m_cards.back());
    for (std::size_t i = 0; i < schedules.size(); ++i) {
        if (i == m_cards.size())
            addCard(schedules[i]);
        else if (!sameZone || m_cards[i]->schedule() != schedules[i])
            m_cards[i]->setSchedule(schedules[i], connectionZone);
    }
}

std::vector<Schedule> ScheduleList::schedules() const
{
    std::vector<Schedule> all;
    std::ranges::transform(m_cards, std::back_inserter(all), &ScheduleCard::schedule);
    return all;
}

ScheduleCard* ScheduleList::addCard(const Schedule& schedule)
{
    auto* card = new ScheduleCard(m_pulls);
    card->setSchedule(schedule, m_connectionZone);
    connect(card, &ScheduleCard::edited, this, &ScheduleList::edited);
    connect(card, &ScheduleCard::removeRequested, this, [this, card] {
        m_add->setFocus();
        removeCard(card);
        emit edited();
    });
    m_column->insertWidget(static_cast<int>(m_cards.size()), card);
    m_cards.push_back(card);
    card->show();
    return card;
}

void ScheduleList::removeCard(ScheduleCard* card)
{
    std::erase(m_cards, card);
    card->hide();
    // Its own button may still be on the stack.
    card->deleteLater();
}

} // namespace tidemark::ui
