#include "ui/editor/scheduling/schedule_fields.h"

#include "ui/editor/scheduling/schedule_list.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>

namespace tidemark::ui {
namespace {

void addPrerequisites(BoundForm& form)
{
    Draft& draft = form.draft();
    QPushButton* choice = button({}, "depends_on");
    QMenu* menu = addMenu(choice);
    QObject::connect(menu, &QMenu::aboutToShow, &form, [menu, &draft] {
        menu->clear();
        const Strategy own = draft.strategy();
        QStringList names = draft.project().strategyNames() + own.dependsOn;
        names.removeDuplicates();
        for (const QString& name : names) {
            if (const Strategy* other = draft.project().findStrategy(name); other && other->id == own.id)
                continue;
            QAction* action = menu->addAction(literalCaption(name), menu, [name, &draft](bool isOn) {
                draft.change([&](Strategy& edited) {
                    isOn ? edited.dependsOn.append(name) : void(edited.dependsOn.removeAll(name));
                });
            });
            action->setObjectName(name);
            action->setCheckable(true);
            action->setChecked(own.dependsOn.contains(name));
        }
    });
    restyle(choice, "field", true);
    form.addField("depends_on", BoundForm::tr("Depends on"), choice);
    form.bind(choice, [choice, &draft] {
        const QStringList names = draft.strategy().dependsOn;
        const QString text = names.isEmpty() ? BoundForm::tr("Nothing") : names.join(", ");
        // The spaces stand in for padding, which a button with a menu does not get.
        choice->setText("  " + literalCaption(choice->fontMetrics().elidedText(text, Qt::ElideRight, 280)));
    });
}

void addRules(BoundForm& form)
{
    Draft& draft = form.draft();
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    for (const Named<AlertRule>& rule : alertRuleNames) {
        auto* box = new QCheckBox(title(rule.value).text());
        box->setObjectName(QString("alerts.") + rule.name);
        grid->addWidget(box, grid->count() / 3, grid->count() % 3);
        form.bind(box, [=, &draft] { box->setChecked(draft.strategy().alerts.watches(rule.value)); });
        QObject::connect(box, &QCheckBox::clicked, &form, [=, &draft](bool isOn) {
            draft.set(box->objectName(), isOn == isUsuallyOn(rule.value) ? Json() : Json(isOn));
        });
    }
    form.addWideField("alerts", holder(grid));
}

} // namespace

void addSchedules(BoundForm& form)
{
    Draft& draft = form.draft();
    auto* list = new ScheduleList(draft.strategy().pulls());

    form.addWideField("schedules", list);
    form.bind(list, [=, &draft] {
        list->setSchedules(draft.strategy().schedules, draft.connection() ? draft.connection()->zoneName() : "UTC");
    });
    QObject::connect(list, &ScheduleList::edited, &form, [=, &draft] {
        const std::vector<Schedule> schedules = list->schedules();
        draft.set("schedules", schedules.empty() ? Json() : Json::arrayOf(schedules, &Schedule::toJson));
    });
}

void addDeliveryTimes(BoundForm& form)
{
    form.addWhile([&form] { return form.draft().strategy().delivers(); },
                  [&form] {
                      form.addSection(BoundForm::tr("Delivery"));
                      form.bindFlag("deliver_after_pull", BoundForm::tr("Deliver after each pull"));
                      form.bindText("deliver_between", BoundForm::tr("Only between"),
                                    BoundForm::tr("Any time, or e.g. 22:00-06:00"));
                  });
}

void addRunOrder(BoundForm& form)
{
    form.addSection(
        BoundForm::tr("Order"),
        BoundForm::tr("This strategy waits if a strategy that it depends on has failed or has never had a full init."));
    addPrerequisites(form);
    form.bindNumber("sequence", BoundForm::tr("Run order"), -1, 1'000'000'000, -1)
        ->setSpecialValueText(BoundForm::tr("Any"));
}

void addAlerts(BoundForm& form)
{
    const AlertSettings usual;
    const auto addMinutes = [&](const char* place, const QString& caption, int least, std::chrono::minutes unset) {
        return form.bindNumber(place, caption, least, AlertSettings::mostMinutes, static_cast<int>(unset.count()),
                               BoundForm::tr(" min"));
    };
    form.addSection(
        BoundForm::tr("Alerts"),
        BoundForm::tr(
            "The strategy is monitored while its schedules are on. Silence and lag count only scheduled hours."));
    addMinutes("alerts.silence_minutes", BoundForm::tr("Silent after"), 1, usual.silence);
    addMinutes("alerts.lag_minutes", BoundForm::tr("Lagging after"), 1, usual.lag);
    addMinutes("alerts.remind_minutes", BoundForm::tr("Remind every"), 0, usual.reminder)
        ->setSpecialValueText(BoundForm::tr("Never"));
    addRules(form);
}

} // namespace tidemark::ui
