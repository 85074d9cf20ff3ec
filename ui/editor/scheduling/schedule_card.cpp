#include "ui/editor/scheduling/schedule_card.h"

#include "core/base/clock.h"
#include "core/cron/cron_wording.h"
#include "core/project/mapping/route.h"
#include "ui/editor/scheduling/cron_builder.h"
#include "ui/editor/scheduling/week_strip.h"
#include "ui/widgets/form.h"

#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>
#include <QTimer>

namespace tidemark::ui {
namespace {

QCompleter* zoneCompleter(QObject* parent)
{
    static const QStringList names = [] {
        QStringList all;
        for (const QByteArray& id : QTimeZone::availableTimeZoneIds())
            all.append(QString::fromUtf8(id));
        return all;
    }();
    auto* completer = new QCompleter(names, parent);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    return completer;
}

/// Leaves alone a space that has just been typed, and with it the cursor.
void showTrimmed(QLineEdit* field, const QString& text)
{
    if (field->text().trimmed() != text.trimmed())
        field->setText(text);
}

} // namespace

void offerPresets(QMenu* menu, bool pulls, const std::function<void(const Schedule&)>& choose)
{
    for (const SchedulePreset& preset : schedulePresets()) {
        if (!canSchedule(preset.schedule.action, pulls))
            continue;
        menu->addAction(literalCaption(preset.title.text()) + u'\t' +
                            QString(preset.schedule.cron).replace(u' ', "   "),
                        menu, [choose, schedule = preset.schedule] { choose(schedule); });
    }
}

template <typename Change>
void ScheduleCard::edit(Change change)
{
    Schedule changed = m_schedule;
    change(changed);
    if (changed.action != Schedule::Action::Compensate)
        changed.hours.reset();
    if (changed.action != Schedule::Action::Reconcile)
        changed.against = Schedule::Sides::Readable;
    if (changed == m_schedule)
        return;
    setSchedule(changed, m_connectionZone);
    emit edited();
}

ScheduleCard::ScheduleCard(bool pulls)
    : m_form(new Form), m_builder(new CronBuilder), m_sentence(paragraph()), m_silence(paragraph({}, TextStyle::Muted)),
      m_week(new WeekStrip), m_next(paragraph({}, TextStyle::Muted)),
      m_outcome(holder(column({column({m_sentence, m_silence}, 0), m_week, m_next})))
{
    addFields(pulls);
    m_sentence->setObjectName("sentence");
    m_next->setObjectName("next");

    QPushButton* build = button(tr("Build"), "build", ButtonStyle::Plain, "edit");
    build->setCheckable(true);
    connect(build, &QPushButton::toggled, m_builder, &QWidget::setVisible);
    connect(m_builder, &CronBuilder::built, this,
            [this](const QString& line) { edit([&](Schedule& schedule) { schedule.cron = line; }); });

    QPushButton* presets = button(tr("Common schedules"), "rhythms");
    offerPresets(addMenu(presets), pulls, [this](const Schedule& usual) {
        edit([&](Schedule& schedule) { schedule = {usual.action, usual.cron, schedule.timeZone, schedule.hours}; });
    });

    QPushButton* remove = button(tr("Remove"), "removeSchedule", ButtonStyle::Quiet, "remove");
    connect(remove, &QPushButton::clicked, this, &ScheduleCard::removeRequested);

    setLayout(column({card(column({m_form, row({build, presets, spring, remove}), m_builder, m_outcome}, 12))}));
    m_builder->hide();
    setFocusProxy(m_line);

    // The next times go stale while the editor stands open.
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &ScheduleCard::showOutcome);
    timer->start(30s);
}

void ScheduleCard::addFields(bool pulls)
{
    m_action = m_form->addChoice("action", tr("Action"));
    for (const Named<Schedule::Action>& action : scheduleActionNames) {
        if (canSchedule(action.value, pulls))
            m_action->addItem(title(action.value).text(), static_cast<int>(action.value));
    }
    connect(m_action, &QComboBox::activated, this, [this](int index) {
        edit([&](Schedule& schedule) {
            schedule.action = static_cast<Schedule::Action>(m_action->itemData(index).toInt());
        });
    });

    m_hours = m_form->addNumber("hours", tr("Read back"), 1, Schedule::mostHours, tr(" hours"));
    connect(m_hours, &QSpinBox::valueChanged, this,
            [this](int hours) { edit([&](Schedule& schedule) { schedule.hours = hours; }); });

    m_sides = m_form->addChoice("against", tr("Compare with"),
                                {tr("All readable sides"), tr("The source"), tr("The target")});
    connect(m_sides, &QComboBox::activated, this, [this](int index) {
        edit([&](Schedule& schedule) { schedule.against = static_cast<Schedule::Sides>(index); });
    });

    m_zone = m_form->addText("time_zone", tr("Time zone"));
    m_zone->setCompleter(zoneCompleter(m_zone));
    // Not textEdited, which a completion does not send.
    connect(m_zone, &QLineEdit::textChanged, this,
            [this](const QString& text) { edit([&](Schedule& schedule) { schedule.timeZone = text.trimmed(); }); });

    m_line = m_form->addText("cron", tr("Cron expression"), tr("minute hour date month weekday"));
    m_line->setFont(theme::codeFont());
    connect(m_line, &QLineEdit::textEdited, this,
            [this](const QString& text) { edit([&](Schedule& schedule) { schedule.cron = text.trimmed(); }); });
}

void ScheduleCard::setSchedule(const Schedule& schedule, const QString& connectionZone)
{
    m_schedule = schedule;
    m_connectionZone = connectionZone;

    const QSignalBlocker quietHours(m_hours);
    const QSignalBlocker quietZone(m_zone);
    m_action->setCurrentIndex(m_action->findData(static_cast<int>(schedule.action)));
    m_form->setShown(m_hours, schedule.action == Schedule::Action::Compensate);
    if (const int hours = schedule.hours.value_or(Schedule::usualHours); hours != m_hours->value())
        m_hours->setValue(hours);
    m_form->setShown(m_sides, schedule.action == Schedule::Action::Reconcile);
    m_sides->setCurrentIndex(static_cast<int>(schedule.against));
    showTrimmed(m_zone, schedule.timeZone);
    m_zone->setPlaceholderText(tr("%1, same as the connection").arg(connectionZone));
    showTrimmed(m_line, schedule.cron);
    m_builder->setLine(schedule.cron);
    showOutcome();
}

void ScheduleCard::showOutcome()
{
    const Result<Cron> cron = Cron::parse(m_schedule.cron);
    const Result<QTimeZone> zone = m_schedule.zone(m_connectionZone);
    Problems problems;
    if (!cron)
        problems.push_back({"cron", cron.error().what});
    if (!zone)
        problems.push_back({"time_zone", zone.error().what});
    m_form->showProblems(problems);
    m_outcome->setVisible(cron && zone && zone->isValid());
    if (m_outcome->isHidden())
        return;

    const Instant now = toInstant(systemClock().now());
    QStringList times;
    QDate previous;
    for (const Instant time : cron->next(now, *zone, 3)) {
        const QDateTime local = toDateTime(time, *zone);
        times.append(local.date() == previous ? local.toString(u"HH:mm") : scheduledTimeText(time, *zone));
        previous = local.date();
    }
    m_sentence->setText(sentence(*cron).text());
    m_silence->setText(silenceSentence(*cron).text());
    m_week->setWeek(*cron, toDateTime(now, *zone).date());
    m_next->setText(tr("Next: %1").arg(times.join(tr(", "))));
}

} // namespace tidemark::ui
