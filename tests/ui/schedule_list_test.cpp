#include "tests/ui/driving.h"
#include "ui/editor/scheduling/cron_field_picker.h"
#include "ui/editor/scheduling/schedule_list.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/focus.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QSignalSpy>
#include <QSpinBox>

using namespace tidemark;
using namespace tidemark::ui;
using Action = Schedule::Action;

namespace {

/// A list in a narrow scrolling column, which is given back each edit as the editor gives it.
struct Editor {
    ScheduleList* list = new ScheduleList;
    std::unique_ptr<QScrollArea> window{scrolling(column({list, spring}))};
    QSignalSpy edits{list, &ScheduleList::edited};

    explicit Editor(const std::vector<Schedule>& schedules)
    {
        QObject::connect(list, &ScheduleList::edited,
                         [this] { list->setSchedules(list->schedules(), "Asia/Shanghai"); });
        list->setSchedules(schedules, "Asia/Shanghai");
        window->resize(520, 740);
        window->show();
        window->activateWindow();
        if (!QTest::qWaitForWindowActive(window.get()))
            test::abandon("The window did not come up.");
    }

    /// In the first schedule that has it.
    template <typename Widget = QPushButton>
    Widget* find(const char* name) const
    {
        QCoreApplication::processEvents();
        for (Widget* widget : list->findChildren<Widget*>(name)) {
            if (widget->isVisible())
                return widget;
        }
        test::abandon(QString("Nothing shown is named ") + name);
    }

    void click(const char* name) const { QTest::mouseClick(find(name), Qt::LeftButton); }

    void pick(const char* name, int from, int to) const
    {
        auto* picker = find<CronFieldPicker>(name);
        QTest::mousePress(picker, Qt::LeftButton, {}, picker->cellOf(from).center());
        QTest::mouseMove(picker, picker->cellOf(to).center());
        QTest::mouseRelease(picker, Qt::LeftButton, {}, picker->cellOf(to).center());
    }

    void choose(const char* name, const QString& words) const
    {
        QMenu* menu = find(name)->menu();
        menu->popup({});
        for (QAction* action : menu->actions()) {
            if (action->text().contains(words))
                return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        }
        test::abandon("The menu has no " + words);
    }

    QString line() const { return find<QLineEdit>("cron")->text(); }
};

} // namespace

class ScheduleListTest : public QObject {
    Q_OBJECT

private slots:
    void aSchedulePresetIsAddedReplacedAndRemoved()
    {
        const Editor editor({});
        editor.choose("addSchedule", "*/16");
        editor.choose("addSchedule", "every night");
        TM_CONTAINS(editor.find<QLabel>("sentence")->text(), "0, 16, 32 and 48");
        editor.choose("rhythms", "Validate");
        QCOMPARE(editor.list->schedules().at(0).action, Action::Validate);
        editor.click("removeSchedule");
        QVERIFY(editor.list->schedules() == std::vector{nightlyCompensation()});
        QCOMPARE(editor.edits.size(), 4);
    }

    void theLineAndTheBuilderFollowEachOther()
    {
        const Editor editor({{Action::Pull, "0 * * * *"}});
        editor.click("build");
        test::type("cron", "2-59/5 3 * jan *");
        QCOMPARE(editor.find<CronFieldPicker>("minutes")->field().count(), 12);
        editor.pick("hoursOfDay", 8, 20);
        editor.pick("hoursOfDay", 3, 3);
        editor.pick("weekdays", 1, 5);
        QCOMPARE(editor.line(), "2-59/5 8-20 * jan MON-FRI");
        editor.choose("patterns", "15");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Left, Qt::Key_Space})
            QTest::keyClick(editor.find<QWidget>("dates"), key);
        QCOMPARE(editor.list->schedules().at(0).cron, "*/15 8-20 16 jan MON-FRI");
        QVERIFY(editor.list->width() <= editor.window->viewport()->width());
    }

    void whatIsWrongIsSaidBesideItsField()
    {
        const Editor editor({{Action::Pull, "0 0 30 * *"}});
        editor.click("build");
        editor.pick("months", 2, 2);
        TM_CONTAINS(test::textOf("cron"), "never runs");
        QVERIFY(!editor.list->findChild<QLabel*>("next")->isVisible());
        test::type("cron", "0 24 * * *");
        TM_CONTAINS(test::textOf("cron"), "Hour field");
        editor.pick("hoursOfDay", 12, 12);
        QCOMPARE(editor.line(), "0 0,12 * * *");
        TM_CONTAINS(editor.find<QLabel>("next")->text(), "12:00");
        test::type("time_zone", "Mars");
        TM_CONTAINS(test::textOf("time_zone"), "not a time zone");
    }

    void onlyACompensationKeepsItsHours()
    {
        const Editor editor({nightlyCompensation()});
        test::type("hours", "72");
        test::type("time_zone", "Europe/Berlin");
        QVERIFY(editor.list->schedules().at(0) == (Schedule{Action::Compensate, "23 2 * * *", "Europe/Berlin", 72}));
        QTest::keyClick(editor.find<QComboBox>("action"), Qt::Key_Down);
        QVERIFY(editor.list->schedules().at(0) == (Schedule{Action::Validate, "23 2 * * *", "Europe/Berlin"}));
    }

    void settingSchedulesNeitherEmitsNorDisturbsTyping()
    {
        const Editor editor({{Action::Pull, "0 * * * *"}});
        test::type("cron", "5  8 ");
        auto* line = editor.find<QLineEdit>("cron");
        line->setCursorPosition(2);
        const qsizetype edits = editor.edits.size();
        editor.list->setSchedules({{Action::Compensate, "5  8", "UTC", 48}, nightlyCompensation()}, "Europe/Berlin");
        QCOMPARE(line->text(), "5  8 ");
        QCOMPARE(line->cursorPosition(), 2);
        QVERIFY(line->hasFocus());
        QCOMPARE(editor.find<QSpinBox>("hours")->value(), 48);
        QCOMPARE(editor.edits.size(), edits);
    }

    void tabGoesFromTopToBottom()
    {
        const Editor editor({{Action::Pull, "0 * * * *"}, {Action::Pull, "0 * * * *"}});
        editor.find<QWidget>("action")->setFocus();
        QStringList visited;
        for (int i = 0; i < 13; ++i) {
            visited.append(QApplication::focusWidget()->objectName());
            ui::moveFocus(editor.list->window(), true);
        }
        QCOMPARE(visited.join(u' '),
                 QString("action time_zone cron build rhythms removeSchedule ").repeated(2) + "addSchedule");
    }
};

TIDEMARK_TEST(ScheduleListTest);
#include "schedule_list_test.moc"
