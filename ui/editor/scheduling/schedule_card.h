#pragma once

#include "core/project/scheduling/schedule.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QSpinBox;

namespace tidemark::ui {

class CronBuilder;
class Form;
class WeekStrip;

/// Edits one schedule, and shows what it comes to: in words, over the week, and as its next times.
class ScheduleCard : public QWidget {
    Q_OBJECT

public:
    explicit ScheduleCard(bool pulls);

    /// As it is typed, right or wrong.
    const Schedule& schedule() const { return m_schedule; }
    /// Touches only the fields that differ.
    void setSchedule(const Schedule& schedule, const QString& connectionZone);

signals:
    void edited();
    void removeRequested();

private:
    void addFields(bool pulls);
    template <typename Change>
    void edit(Change change);
    void showOutcome();

    Schedule m_schedule;
    QString m_connectionZone;
    Form* m_form;
    QComboBox* m_action = nullptr;
    QSpinBox* m_hours = nullptr;
    QComboBox* m_sides = nullptr;
    QLineEdit* m_zone = nullptr;
    QLineEdit* m_line = nullptr;
    CronBuilder* m_builder;
    QLabel* m_sentence;
    QLabel* m_silence;
    WeekStrip* m_week;
    QLabel* m_next;
    QWidget* m_outcome;
};

/// Lists the usual rhythms in `menu`.
void offerPresets(QMenu* menu, bool pulls, const std::function<void(const Schedule&)>& choose);

} // namespace tidemark::ui
