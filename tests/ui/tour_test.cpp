#include "core/base/language.h"
#include "core/demo/drift.h"
#include "core/demo/sandbox/cloud/cloud.h"
#include "core/demo/schedules.h"
#include "core/scheduling/scheduler.h"
#include "tests/support/rig.h"
#include "tests/ui/driving.h"
#include "ui/shell/workspace_view.h"

#include <QApplication>
#include <QDialog>
#include <QTabWidget>

using namespace tidemark;
using namespace tidemark::test;
using Page = ui::Destination::Page;

namespace {

/// The machine's clock, some way back, so that a past can be lived through quickly.
class LaggingClock : public Clock {
public:
    Timestamp now() const override { return systemClock().now() - lag.load(); }
    Micros monotonic() const override { return systemClock().monotonic(); }
    Result<> sleep(Micros duration, std::stop_token stop) override { return systemClock().sleep(duration, stop); }

    std::atomic<Seconds> lag{40min};
};

QStringList clippedIn(const QWidget& window)
{
    layOut();
    QStringList flaws;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const bool isButton = qobject_cast<const QPushButton*>(widget);
        const bool wraps = label ? label->wordWrap() : qobject_cast<const ui::WrappedText*>(widget) != nullptr;
        if (!widget->isVisible() || !(label || isButton || wraps))
            continue;
        if (wraps ? widget->heightForWidth(widget->width()) > widget->height()
                  : widget->sizeHint().width() > widget->width())
            flaws.append("clipped: " + describe(widget));
    }
    return flaws;
}

} // namespace

/// Visits every page of a lived-in demo on a small screen. With TIDEMARK_PICTURES it saves the manual's pictures in
/// that folder, and with TIDEMARK_ALL_PICTURES one of every stop.
class TourTest : public QObject {
    Q_OBJECT

    void stop(const QString& name)
    {
        const QString all = qEnvironmentVariable("TIDEMARK_ALL_PICTURES");
        const QString manual = qEnvironmentVariable("TIDEMARK_PICTURES") + u'/' + name + m_suffix + ".png";
        const bool isInManual = qEnvironmentVariableIsSet("TIDEMARK_PICTURES") && QFile::exists(manual);
        QTest::qWait(isInManual || !all.isEmpty() ? 1000 : 150);
        QWidget* window = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : m_view.get();
        if (isInManual)
            window->grab().save(manual);
        if (!all.isEmpty())
            window->grab().save(all + u'/' + name + m_suffix + ".png");
        QStringList flaws = clippedIn(*window);
        // Going round scrolls the forms, which would show in later pictures.
        if (all.isEmpty() && !qEnvironmentVariableIsSet("TIDEMARK_PICTURES"))
            flaws += keyboardFlawsIn(window);
        if (window->width() > 1366 || window->height() > 700)
            flaws.append(QString("%1 by %2").arg(window->width()).arg(window->height()));
        for (const QString& flaw : flaws)
            m_flaws.append(name + ": " + flaw);
    }

    void visit(const QString& name, const ui::Destination& destination, const QString& grid = {})
    {
        m_view->go(destination);
        if (!grid.isEmpty()) {
            waitUntil([&] { return textOf(grid).contains(QRegularExpression("\\d")); }, "rows in " + grid);
            clickCell(grid, 0);
        }
        stop(name);
    }

    void visitEditor()
    {
        visit("editor-schedule", {.page = Page::Strategies, .name = "crm-customer", .schedules = true});
        auto* tabs = shown<QTabWidget>("editorTabs");
        const QStringList names{"request",  "reply",     "options", "mapping", "target",
                                "schedule", "variables", "json",    "versions"};
        for (int index = 0; index < tabs->count(); ++index) {
            tabs->setCurrentIndex(index);
            stop("editor-" + names.value(index));
        }
        tabs->setCurrentIndex(0);
        for (const char* action : {"test", "probe"}) {
            click(action);
            waitUntil([] { return shownWidget("test")->isEnabled(); }, "the end of the calls");
            stop(QString("editor-") + action);
        }
        click("back");
    }

    void visitGuide()
    {
        const QString table = m_suffix.isEmpty() ? "table:store" : "table:emp";
        for (const sandbox::cloud::Item& item : m_rig->sandbox().cloud().rows("materials"))
            m_rig->sandbox().cloud().remove("materials", item.id);
        click("startGuide");
        stop("guide-connection");
        click("guideNext");
        click(table);
        stop("guide-tables");
        click("guideNext");
        type("command", "curl " + m_rig->sandbox().url() + "/cloud/materials -H 'Authorization: Bearer " +
                            m_rig->sandbox().secret("cloud").reveal() +
                            "' -d '{\"data\": {\"code\": \"W01\", \"name\": \"一号仓\", \"size\": \"大\"}}'");
        stop("guide-target");
        click("guideNext");
        click("sendOne");
        shownWidget("useProposals");
        stop("guide");
        click("useProposals");
        choose("updateChoice", "PUT");
        click("guideNext");
        click("test");
        shownWidget("useProposals");
        stop("guide-read-back");
        click("useProposals");
        click("guideNext");
        shownWidget("guideRhythm");
        stop("guide-schedule");
        confirming([] { click("back"); });
    }

    void visitGuards()
    {
        const QString name = "crm-customer";
        m_rig->changeStrategy(name, R"({"condition": [[{"field": "customertype", "logic": "eq", "value": "1"}]]})");
        visit("braked", {ui::Destination::Page::Deliveries, name});
        visitDialog("plan", [] { clickActionOf("brakeNotice"); });
        m_rig->changeStrategy(name, R"({"condition": null, "source": {"headers": {"X-Ledger": "live"}}})");
        visit("moved", {ui::Destination::Page::Connections, "crm"});
        visitDialog("move", [] { clickActionOf("connectionMoved"); });
        m_rig->changeStrategy(name, R"({"source": {"headers": null}})");
    }

    void visitDialog(const QString& name, const std::function<void()>& open)
    {
        open();
        waitUntil([] { return QApplication::activeModalWidget(); }, name);
        stop(name);
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape);
        waitUntil([] { return !QApplication::activeModalWidget(); }, name + " to close on Esc");
    }

    LaggingClock m_clock;
    std::unique_ptr<Rig> m_rig;
    std::unique_ptr<ui::WorkspaceView> m_view;
    QString m_suffix;
    QStringList m_flaws;

private slots:
    void initTestCase()
    {
        sandbox::Options ledger = deliveringLedger(2500);
        ledger.drifts = true;
        ledger.clock = &m_clock;
        m_rig = std::make_unique<Rig>(ledger);
        must(scheduleDemo(m_rig->workspace()));
        for (int minute = 40; minute >= 0; --minute) {
            m_clock.lag = minute * 1min;
            if (minute == 20)
                m_rig->sandbox().setFault(sandbox::Fault::NewCustomerType, true);
            if (minute == 4)
                m_rig->sandbox().setFault(sandbox::Fault::SilentSource, true);
            m_rig->crm().add(1 + minute * 7 % 11);
            must(m_rig->workspace().scheduler().runWhatIsDue());
        }
        m_rig->sandbox().setFault(sandbox::Fault::SilentSource, false);
        m_rig->init("material");
        must(plantDrift(m_rig->workspace(), m_rig->sandbox()));
        m_rig->passTime();
    }

    void nothingIsClippedOrOutOfReach_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<ui::theme::Mode>("mode");
        QTest::newRow("English, light") << Language::English << ui::theme::Mode::Light;
        QTest::newRow("Chinese, dark") << Language::Chinese << ui::theme::Mode::Dark;
    }

    void nothingIsClippedOrOutOfReach()
    {
        QFETCH(Language, language);
        QFETCH(ui::theme::Mode, mode);
        m_view.reset();
        m_flaws.clear();
        m_suffix = language == Language::Chinese ? ".zh-CN" : "";
        useLanguage(language);
        ui::theme::apply(mode);
        m_view = std::make_unique<ui::WorkspaceView>(m_rig->workspace(), "Demo", nullptr);
        m_view->resize(1366, 700); // What a title bar and a panel leave of 768.
        m_view->show();
        activate(m_view.get());

        visit("overview", {Page::Overview});
        visit("connections", {Page::Connections, "erp"});
        visitDialog("recipe", [] { click("recipes"); });
        visit("strategies", {Page::Strategies, "material"});
        visitDialog("new-strategy", [] { click("newStrategy"); });
        visitDialog("rollout", [] { click("rollout"); });
        visitEditor();
        visitGuide();
        visit("records", {Page::Records, "material"}, "recordGrid");
        visitDialog("columns", [] { click("chooseColumns"); });
        visitDialog("filter", [] { click("addFilter"); });
        visitDialog("live", [] { click("compareRecord"); });
        visitDialog("palette", [] { click("palette"); });
        visit("dictionaries", {Page::Dictionaries, "customer_code"});
        visit("inbox", {.page = Page::Dictionaries, .inbox = true});
        visit("deliveries", {Page::Deliveries, "supplier"}, "causeGrid");
        visit("runs", {Page::Runs, "material"}, "runGrid");
        m_view->go({Page::Reconcile, "supplier"});
        if (language == Language::English)
            click("firstComparison");
        click("different");
        click("next");
        stop("reconcile");
        visit("schedule", {Page::Schedule});
        visit("workspaces", {Page::Workspaces});
        visit("alerts", {Page::Alerts}, "alertGrid");
        visit("channels", {.page = Page::Alerts, .channels = true});
        visitDialog("channel", [] { click("newChannel"); });
        for (const char* action : {"exportProject", "storage", "doctor"})
            visitDialog(action, [=] { chooseFromMenu("workspace", action); });
        visitGuards();
        QVERIFY2(m_flaws.isEmpty(), qUtf8Printable(m_flaws.join(u'\n')));
    }

    void cleanupTestCase() { m_view.reset(); }
};

TIDEMARK_TEST(TourTest);
#include "tour_test.moc"
