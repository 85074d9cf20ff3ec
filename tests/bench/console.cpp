#include "core/service/record_service.h"
#include "tests/bench/scenarios.h"
#include "tests/support/rig.h"
#include "ui/pages/records/view_bar.h"
#include "ui/shell/main_window.h"
#include "ui/shell/workspace_view.h"

#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>
#include <QTimer>

namespace tidemark::bench {
namespace {

/// The longest time for which the event loop did not turn while `work` ran, in milliseconds.
double longestStall(const std::function<void()>& work)
{
    qint64 longest = 0;
    QElapsedTimer since;
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    pulse.callOnTimeout([&] { longest = std::max(longest, since.restart()); });
    since.start();
    pulse.start(2);
    work();
    return static_cast<double>(std::max(longest, since.elapsed()));
}

void runUntil(const std::function<bool()>& holds)
{
    QEventLoop loop;
    QTimer look;
    look.callOnTimeout([&] { holds() ? loop.quit() : void(); });
    look.start(2);
    loop.exec();
}

class Console {
public:
    explicit Console(Lab& lab) : m_window(lab.workspace().folder(), {})
    {
        m_window.showWorkspace();
        m_window.show();
        while (!m_window.findChild<ui::WorkspaceView*>())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        m_window.findChild<ui::WorkspaceView*>()->go({ui::Destination::Page::Records, "material"});
    }

    QTableView& grid() { return *m_window.findChild<QTableView*>("recordGrid"); }
    ui::ViewBar& bar() { return *m_window.findChild<ui::ViewBar*>(); }
    QLineEdit& search() { return *bar().findChild<QLineEdit*>("search"); }

    /// Empty until it is loaded.
    QString topRow()
    {
        const QModelIndex top = grid().indexAt({1, 1});
        return top.data().toString() == u"…" ? QString() : top.data().toString();
    }

    void awaitAnotherTopRow(const QString& before)
    {
        runUntil([&] { return !topRow().isEmpty() && topRow() != before; });
    }

private:
    ui::MainWindow m_window;
};

} // namespace

void benchConsole(int rows)
{
    sandbox::Options options = test::quietLedger(rows);
    options.editEvery = 500ms;
    Lab lab(options);
    std::optional<Console> console(lab);
    console->topRow();
    Measured init;
    const double duringInit = longestStall([&] { init = lab.measure({"init", "material"}); });
    report("Calls of an init, with the ledger edited twice a second", init.figure("requests"), "");
    report("Longest stall during it", duringInit, "ms");

    console.reset();
    report("First rows after starting", secondsFor([&] { console.emplace(lab).awaitAnotherTopRow({}); }), "s");
    report("Longest stall while scrolling", longestStall([&] {
               for (int step = 1; step <= 50; ++step) {
                   const QString before = console->topRow();
                   QScrollBar* bar = console->grid().verticalScrollBar();
                   bar->setValue(bar->maximum() / 50 * (step % 50));
                   console->awaitAnotherTopRow(before);
               }
           }),
           "ms");
    const QString code = console->topRow();
    report("A search for one code", 1000 * secondsFor([&] {
                                        console->search().setText(code);
                                        runUntil([&] { return console->grid().model()->rowCount() < rows / 2; });
                                    }),
           "ms");
    console->search().clear();
    runUntil([&] { return console->grid().model()->rowCount() > rows / 2; });
    report("Longest stall while sorting", longestStall([&] {
               for (const Qt::SortOrder order : {Qt::DescendingOrder, Qt::AscendingOrder}) {
                   const QString before = console->topRow();
                   console->grid().sortByColumn(0, order);
                   console->awaitAnotherTopRow(before);
               }
           }),
           "ms");

    double filtering = 0;
    const double whileFiltering = longestStall([&] {
        filtering = secondsFor([&] {
            console->bar().setTest({{RecordField::Kind::Source, "model"}, FieldTest::Logic::Contains, {"900ml"}});
            runUntil([&] { return console->grid().model()->rowCount() < rows / 2; });
        });
    });
    report("A filter on a source field", filtering, "s");
    report("Longest stall during it", whileFiltering, "ms");

    RecordService& records = lab.workspace().records();
    const RecordView view{.tests = {{{RecordField::Kind::Source, "model"}, FieldTest::Logic::Contains, {"900ml"}}},
                          .name = "large"};
    test::must(await(records.saveView("material", view)));
    lab.measure({"pull", "material"});
    report("The same as a saved view, after a pull",
           1000 * secondsFor([&] { test::must(await(records.list("material", view))); }), "ms");
}

} // namespace tidemark::bench
