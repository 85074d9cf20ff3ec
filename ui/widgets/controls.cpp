#include "ui/widgets/controls.h"

#include <QApplication>
#include <QComboBox>
#include <QDate>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPointer>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QSpinBox>
#include <QStyle>
#include <QTextDocument>
#include <QWheelEvent>

namespace tidemark::ui {
namespace {

/// Scrolling a form must not change the values that pass under the pointer.
template <typename Input>
class Unscrolled : public Input {
public:
    Unscrolled() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// Selects its text on a click, so that typing can replace a word such as "The usual".
class NumberField final : public Unscrolled<QSpinBox> {
protected:
    void focusInEvent(QFocusEvent* event) override
    {
        QSpinBox::focusInEvent(event);
        QMetaObject::invokeMethod(this, &QSpinBox::selectAll, Qt::QueuedConnection);
    }
};

class FollowingArea final : public QScrollArea {
public:
    FollowingArea()
    {
        connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
            // Coming back from another window is no move.
            if (!now || now->window() != window() || now == std::exchange(m_focused, now))
                return;
            m_isScrolledByHand = false;
            // A click lands on what is in view, and scrolling would take that from under the pointer.
            if (QApplication::mouseButtons() == Qt::NoButton)
                follow();
        });
        connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_isScrolledByHand = true; });
        // As when a row is added, or a list of problems opens below the field that is being typed in.
        connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &FollowingArea::follow, Qt::QueuedConnection);
    }

    /// The focus moves again as its fields are destroyed.
    ~FollowingArea() override { qApp->disconnect(this); }

private:
    void follow()
    {
        if (!m_isScrolledByHand && isAncestorOf(m_focused))
            ensureWidgetVisible(m_focused, 0, 4 * theme::gap);
    }

    QPointer<QWidget> m_focused;
    bool m_isScrolledByHand = false;
};

template <typename Layout>
Layout* box(std::initializer_list<LayoutItem> items, int spacing)
{
    auto* layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const LayoutItem& item : items) {
        if (item.widget)
            layout->addWidget(item.widget, item.stretch);
        else if (item.layout)
            layout->addLayout(item.layout, item.stretch);
        else
            layout->addStretch(item.stretch);
    }
    return layout;
}

} // namespace

QLabel* label(const QString& text, TextStyle style)
{
    const char* const names[] = {"body", "muted", "heading", "title", "figure", "problem"};
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("style", names[static_cast<int>(style)]);
    return label;
}

QLabel* paragraph(const QString& text, TextStyle style)
{
    QLabel* paragraph = label(text, style);
    paragraph->setWordWrap(true);
    paragraph->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long word, such as a URL, must not widen the window.
    paragraph->setMinimumWidth(1);
    return paragraph;
}

void showText(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setHidden(text.isEmpty());
}

IconLabel::IconLabel(int side, const QIcon& icon) : m_icon(icon)
{
    setFixedSize(side, side);
}

void IconLabel::setIcon(const QIcon& icon)
{
    m_icon = icon;
    update();
}

void IconLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

QPushButton* button(const QString& text, const char* name, ButtonStyle style, const QString& iconName)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus);
    setButtonStyle(button, style, iconName);
    return button;
}

void setButtonStyle(QPushButton* button, ButtonStyle style, const QString& iconName)
{
    const char* const names[] = {"plain", "primary", "quiet"};
    const Tone tones[] = {Tone::Neutral, Tone::OnAccent, Tone::Accent};
    restyle(button, "style", names[static_cast<int>(style)]);
    if (!iconName.isEmpty())
        button->setIcon(icon(iconName, tones[static_cast<int>(style)]));
}

QMenu* addMenu(QPushButton* button)
{
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    button->setMenu(menu);
    restyle(button, "menu", true);
    return menu;
}

QPushButton* buttonFor(QAction* action, ButtonStyle style)
{
    QPushButton* made = button({}, qPrintable(action->objectName()), style);
    const auto follow = [made, action] {
        made->setText(action->text());
        made->setToolTip(action->statusTip());
        made->setEnabled(action->isEnabled());
        // Showing one that has no parent yet would open a window.
        if (made->parentWidget() || !action->isVisible())
            made->setVisible(action->isVisible());
    };
    follow();
    QObject::connect(action, &QAction::changed, made, follow);
    QObject::connect(made, &QPushButton::clicked, action, &QAction::trigger);
    return made;
}

QPlainTextEdit* codeEdit(const char* name, const QString& accessibleName)
{
    auto* edit = new QPlainTextEdit;
    edit->setObjectName(name);
    edit->setAccessibleName(accessibleName);
    edit->setTabChangesFocus(true);
    edit->setFont(theme::codeFont());
    return edit;
}

QPlainTextEdit* codeView(const char* name, const QString& accessibleName)
{
    QPlainTextEdit* view = codeEdit(name, accessibleName);
    view->setReadOnly(true);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    return view;
}

QLineEdit* searchField(const QString& placeholder, QWidget* scope)
{
    auto* field = new QLineEdit;
    field->setObjectName("search");
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    field->addAction(icon("search"), QLineEdit::LeadingPosition);
    field->setFixedWidth(240);
    QObject::connect(new QShortcut(QKeySequence::Find, scope), &QShortcut::activated, field,
                     qOverload<>(&QWidget::setFocus));
    return field;
}

QComboBox* comboBox(const QStringList& choices)
{
    auto* combo = new Unscrolled<QComboBox>;
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->addItems(choices);
    return combo;
}

QSpinBox* spinBox(int least, int most)
{
    auto* spin = new NumberField;
    spin->setRange(least, most);
    return spin;
}

void setChoices(QComboBox* combo, const QStringList& choices, const QString& current)
{
    QStringList shown;
    for (int i = 0; i < combo->count(); ++i)
        shown.append(combo->itemText(i));
    if (shown != choices) {
        combo->clear();
        combo->addItems(choices);
    }
    combo->setCurrentIndex(std::max(static_cast<int>(choices.lastIndexOf(current)), 0));
}

void restyle(QWidget* widget, const char* property, const QVariant& value)
{
    if (widget->property(property) == value)
        return;
    widget->setProperty(property, value);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->updateGeometry();
    }
}

QHBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing)
{
    return box<QHBoxLayout>(items, spacing);
}

QVBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing)
{
    return box<QVBoxLayout>(items, spacing);
}

QWidget* holder(QLayout* content)
{
    auto* widget = new QWidget;
    widget->setLayout(content);
    return widget;
}

QFrame* card(QLayout* content)
{
    auto* frame = new QFrame;
    frame->setProperty("card", true);
    content->setContentsMargins(QMargins() + 2 * theme::gap);
    frame->setLayout(content);
    return frame;
}

QScrollArea* scrolling(QLayout* content)
{
    auto* area = new FollowingArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    content->setContentsMargins(0, 0, theme::gap / 2, 0);
    area->setWidget(holder(content));
    area->widget()->setObjectName("scrolled");
    return area;
}

QString plainTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString visibleText(const QString& text)
{
    static const QRegularExpression edgeSpace(R"(\G\h|\h(?=\h*\z))");
    constexpr qsizetype longest = 2000;
    return text.left(longest).replace(edgeSpace, "·").replace(u'\n', u'↵').replace(u'\r', u'␍').replace(u'\t', u'⇥');
}

QString literalCaption(QString text)
{
    return text.replace(u'&', "&&");
}

bool confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& action)
{
    QMessageBox box(QMessageBox::Warning, "Tidemark", question + "\n\n" + consequence, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    box.setIconPixmap(statusIcon(Tone::Warning).pixmap(32));
    QPushButton* yes = box.addButton(literalCaption(action), QMessageBox::AcceptRole);
    yes->setObjectName("confirm");
    box.setDefaultButton(box.addButton(QWidget::tr("Cancel"), QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() == yes;
}

Leaving askToSave(QWidget* parent, const QString& question)
{
    QMessageBox box(QMessageBox::Warning, "Tidemark", question, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    box.setIconPixmap(statusIcon(Tone::Warning).pixmap(32));
    QPushButton* save = box.addButton(QWidget::tr("Save"), QMessageBox::AcceptRole);
    QPushButton* discard = box.addButton(QWidget::tr("Discard"), QMessageBox::DestructiveRole);
    save->setObjectName("saveAndLeave");
    discard->setObjectName("confirm");
    box.addButton(QWidget::tr("Cancel"), QMessageBox::RejectRole);
    box.setDefaultButton(save);
    box.exec();
    return box.clickedButton() == save      ? Leaving::Save
           : box.clickedButton() == discard ? Leaving::Discard
                                            : Leaving::Stay;
}

QString datedFileName(const QStringList& parts, const char* extension)
{
    static const QRegularExpression forbidden(R"([\\/:*?"<>|\p{Cc}])");
    return (parts + QStringList(QDate::currentDate().toString(Qt::ISODate))).join(u'-').replace(forbidden, "_") + u'.' +
           extension;
}

} // namespace tidemark::ui
