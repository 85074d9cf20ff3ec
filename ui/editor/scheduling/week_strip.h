#pragma once

#include "core/cron/cron.h"

#include <QDate>
#include <QWidget>

namespace tidemark::ui {

/// Seven days from today, a row each, with a mark at each time on the wall clock that a line names.
class WeekStrip : public QWidget {
    Q_OBJECT

public:
    WeekStrip();

    void setWeek(const Cron& cron, QDate today);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Day {
        QString name;
        bool fires;
    };

    std::vector<Day> m_days;
    std::vector<std::chrono::minutes> m_times;
};

} // namespace tidemark::ui
