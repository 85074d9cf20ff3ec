#include "tests/ui/driving.h"

#include "ui/widgets/wrapped_text.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

namespace tidemark::test {
namespace {

constexpr int longestWait = 30'000;

QWidget* findShown(const QString& name)
{
    const QWidget* modal = QApplication::activeModalWidget();
    for (QWidget* widget : QApplication::allWidgets()) {
        if (widget->objectName() == name && widget->isVisible() && (!modal || widget->window() == modal))
            return widget;
    }
    return nullptr;
}

QWidget* usable(const QString& name)
{
    waitUntil([&] { return findShown(name) && findShown(name)->isEnabled(); }, name + " to be shown and enabled");
    return findShown(name);
}

void addCells(QStringList& texts, const QAbstractItemModel& model, const QModelIndex& parent)
{
    for (int row = 0; row < std::min(model.rowCount(parent), 200); ++row) {
        for (int column = 0; column < model.columnCount(parent); ++column)
            texts.append(model.index(row, column, parent).data().toString());
        addCells(texts, model, model.index(row, 0, parent));
    }
}

} // namespace

void waitUntil(const std::function<bool()>& holds, const QString& what)
{
    if (!QTest::qWaitFor(holds, longestWait))
        abandon("Waited in vain for " + what);
}

QWidget* shownWidget(const QString& name)
{
    waitUntil([&] { return isShown(name); }, name + " to be shown");
    return findShown(name);
}

bool isShown(const QString& name)
{
    return findShown(name);
}

void click(const QString& button)
{
    QWidget* widget = usable(button);
    QTest::mouseClick(widget, Qt::LeftButton, {}, {10, widget->height() / 2});
}

void clickCell(const QString& grid, int row)
{
    auto* view = shown<QAbstractItemView>(grid);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(view->model()->index(row, 0)).center());
}

void clickActionOf(const QString& banner)
{
    QTest::mouseClick(usable(banner)->findChild<QWidget*>("bannerAction"), Qt::LeftButton);
}

void activate(QWidget* window)
{
    // With no window manager, nobody else does. On Windows, isActiveWindow() is true before Qt has moved the focus.
    waitUntil([=] { return window->activateWindow(), QApplication::activeWindow() == window->window(); },
              "the window to be active");
}

void type(const QString& field, const QString& text)
{
    QWidget* widget = usable(field);
    widget->setFocus();
    QTest::keySequence(widget, QKeySequence::SelectAll);
    QTest::keyClick(widget, Qt::Key_Delete);
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, widget, Qt::Key_unknown, QString(letter), Qt::NoModifier);
}

void choose(const QString& combo, const QString& item)
{
    auto* box = qobject_cast<QComboBox*>(usable(combo));
    waitUntil([&] { return box->findText(item, Qt::MatchStartsWith) >= 0; }, combo + " to offer " + item);
    for (int index = box->findText(item, Qt::MatchStartsWith), left = box->count();
         box->currentIndex() != index && left > 0; --left)
        QTest::keyClick(box, box->currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
}

void chooseFromMenu(const QString& button, const QString& action)
{
    auto* found = qobject_cast<QPushButton*>(usable(button))->menu()->findChild<QAction*>(action);
    if (!found || !found->isEnabled())
        abandon(action + " is not on offer");
    found->trigger();
}

QString confirming(const std::function<void()>& provoke)
{
    QString question;
    QTimer watch;
    watch.callOnTimeout([&] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            question = box->text();
            click("confirm");
        }
    });
    watch.start(10);
    provoke();
    waitUntil([&] { return !question.isEmpty(); }, "a question");
    return question;
}

void pickingFile(const QString& path, const std::function<void()>& provoke)
{
    bool isPicked = false;
    QTimer watch;
    watch.callOnTimeout([&] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
            isPicked = true;
        }
    });
    watch.start(10);
    provoke();
    waitUntil([&] { return isPicked; }, "a file dialog");
}

void layOut()
{
    // Each pass lays out one more level of parents.
    for (int pass = 0; pass < 8; ++pass)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

QString describe(const QWidget* widget)
{
    return widget->metaObject()->className() + (u' ' + widget->objectName()) + u' ' +
           widget->property("text").toString();
}

QStringList keyboardFlawsIn(QWidget* window)
{
    activate(window);
    layOut();
    QStringList flaws;
    for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
        QSet<const QWidget*> reached;
        while (true) {
            QTest::keyClick(window->focusWidget() ? window->focusWidget() : window, key);
            const QWidget* focused = window->focusWidget();
            if (reached.contains(focused))
                break;
            reached.insert(focused);
            if (focused->visibleRegion().isEmpty() && !qobject_cast<const QAbstractScrollArea*>(focused))
                flaws.append("out of view: " + describe(focused));
        }
        for (const QWidget* widget : window->findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const bool isControl = qobject_cast<const QPushButton*>(widget) || widget->focusPolicy() & Qt::TabFocus;
            // The arrow keys lead to the rest of a group.
            const bool isInGroup = button && button->group() && !button->isChecked();
            if (isControl && !isInGroup && widget->isVisible() && widget->isEnabled() && !widget->focusProxy() &&
                widget->window() == window && !reached.contains(widget))
                flaws.append(QKeySequence(key).toString() + " misses " + describe(widget));
        }
    }
    return flaws;
}

QString textOf(const QString& name)
{
    const QWidget* widget = shownWidget(name);
    QStringList texts{widget->property("text").toString(), widget->property("plainText").toString(),
                      widget->accessibleDescription()};
    if (const auto* view = qobject_cast<const QAbstractItemView*>(widget))
        addCells(texts, *view->model(), {});
    for (const QLabel* label : widget->findChildren<QLabel*>()) {
        if (label->isVisible())
            texts.append(label->text());
    }
    for (const ui::WrappedText* text : widget->findChildren<ui::WrappedText*>()) {
        if (text->isVisible())
            texts.append(text->toPlainText());
    }
    texts.removeAll(QString());
    return texts.join(u'\n');
}

void waitForText(const QString& name, const QString& part)
{
    if (!QTest::qWaitFor([&] { return isShown(name) && textOf(name).contains(part); }, longestWait))
        abandon(name + " lacks \"" + part + "\" in: " + textOf(name));
}

} // namespace tidemark::test
