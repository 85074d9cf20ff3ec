#pragma once

#include "core/project/scheduling/schedule.h"

#include <QWidget>

class QPushButton;
class QVBoxLayout;

namespace tidemark::ui {

class ScheduleCard;

/// Adds, edits and removes a strategy's schedules.
class ScheduleList : public QWidget {
    Q_OBJECT

public:
    /// A strategy that does not pull is offered no reading.
    explicit ScheduleList(bool pulls = true);

    /// Never emits edited(), and does not disturb a field that already shows its value.
    void setSchedules(const std::vector<Schedule>& schedules, const QString& connectionZone);
    /// As they are typed, right or wrong; Strategy::resolve refuses the wrong ones.
    std::vector<Schedule> schedules() const;

signals:
    void edited();

private:
    ScheduleCard* addCard(const Schedule& schedule);
    void removeCard(ScheduleCard* card);

    bool m_pulls;
    QString m_connectionZone;
    std::vector<ScheduleCard*> m_cards;
    QVBoxLayout* m_column;
    QPushButton* m_add;
};

} // namespace tidemark::ui
