#include "tests/ui/driving.h"
#include "ui/editor/draft/problem_list.h"
#include "ui/pages/overview/time_chart.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/list_model.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QGraphicsTextItem>
#include <QGraphicsView>
#include <QLineEdit>
#include <QMimeData>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QScrollBar>

using namespace tidemark;
using namespace tidemark::ui;

class WidgetsTest : public QObject {
    Q_OBJECT

private slots:
    void theSelectionFollowsItsRowThroughAnyRefresh()
    {
        ListModel<int> model(nullptr, {Column<int>::count(Message::verbatim("n"), [](int n) { return n; })},
                             [](int n) { return n; });
        const QAbstractItemModelTester tester(&model);
        Grid grid(&model, "grid", "grid");
        QRandomGenerator random(4);
        for (int round = 0; round < 300; ++round) {
            grid.selectRow(random.bounded(model.rowCount() + 1));
            const int chosen = grid.selectedRow() < 0 ? -1 : *model.at(grid.selectedRow());
            std::vector<int> items(20);
            std::iota(items.begin(), items.end(), 0);
            std::shuffle(items.begin(), items.end(), random);
            items.resize(random.bounded(21));
            model.setItems(items);
            if (round % 5 == 0)
                model.sort(random.bounded(2) - 1, Qt::DescendingOrder);
            QCOMPARE(model.rowCount(), std::ssize(items));
            if (model.rowOf(chosen) >= 0)
                QCOMPARE(grid.selectedRow(), model.rowOf(chosen));
        }
    }

    void copiedCellsStayTextInASpreadsheet()
    {
        ListModel<QString> model(nullptr, {{Message::verbatim("text"), [](const QString& text) { return text; }}});
        model.setItems({"=1+1", "-5", "007 ", "a\t\"b\"", "<i>"});
        Grid grid(&model, "grid", "grid");
        grid.selectAll();
        grid.copy();
        const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
        QCOMPARE(copied->text(), "'=1+1\n-5\n007 \n\"a\t\"\"b\"\"\"\n<i>");
        TM_CONTAINS(copied->html(), "&lt;i&gt;");
    }

    void aChartsLabelsAreWholeWhenItsFiguresCameBeforeItWasShown()
    {
        TimeChart chart("chart", "chart", {{"Pulled"}});
        chart.resize(1000, 200);
        const Window range{earliestTime, earliestTime + 3min};
        const auto* view = chart.findChild<QGraphicsView*>();
        const auto labels = [view] {
            QStringList texts;
            for (QGraphicsItem* item : view->items()) {
                const auto* label = qgraphicsitem_cast<QGraphicsTextItem*>(item);
                if (label && label->isVisible() && label->sceneBoundingRect().left() >= 0)
                    texts.append(label->toPlainText());
            }
            return texts.join(u' ');
        };
        QCoreApplication::processEvents();
        for (const qint64 top : {2000, 4, 8'000'000}) {
            chart.setSteps({range, 2s}, {{range.from, {top}}});
            chart.show();
            QVERIFY(QTest::qWaitForWindowExposed(&chart));
            QCoreApplication::processEvents();
            TM_CONTAINS(labels(), QLocale().toString(top));
        }
    }

    void aFormFollowsTheFocusUntilItIsScrolledByHand()
    {
        QVBoxLayout* fields = column({});
        for (int i = 0; i < 30; ++i)
            fields->addWidget(new QLineEdit);
        const std::unique_ptr<QScrollArea> area(scrolling(fields));
        area->resize(300, 200);
        area->show();
        test::activate(area.get());
        QWidget* last = fields->itemAt(29)->widget();
        last->setFocus();
        QTRY_COMPARE(last->visibleRegion().boundingRect(), last->rect());

        area->verticalScrollBar()->triggerAction(QScrollBar::SliderToMinimum);
        QLineEdit otherWindow;
        otherWindow.show();
        test::activate(&otherWindow);
        test::activate(area.get());
        fields->addWidget(new QLineEdit);
        test::layOut();
        QCoreApplication::processEvents();
        QCOMPARE(area->verticalScrollBar()->value(), 0);
    }

    void aProblemBecomesASentenceWithoutChangingAName()
    {
        const Problems problems{{"own", Message::tr("is missing")},
                                {"named", Message::tr("%1 has no entry for \"%2\"").arg("level", "3")}};
        QCOMPARE(sentenceAt(problems, "own"), "Is missing");
        QCOMPARE(sentenceAt(problems, "named"), "level has no entry for \"3\"");
    }

    void spacesAtTheEdgesAndLineBreaksAreVisible() { QCOMPARE(visibleText("  a b\nc\u3000"), "··a b↵c·"); }
};

TIDEMARK_TEST(WidgetsTest);
#include "widgets_test.moc"
