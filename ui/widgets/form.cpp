#include "ui/widgets/form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace tidemark::ui {

Form::Form()
{
    setLayout(m_layout);
}

void Form::addSection(const QString& heading, const QString& note)
{
    QLabel* title = label(heading, TextStyle::Heading);
    title->setContentsMargins(0, m_fields.empty() ? 0 : theme::gap, 0, 0);
    m_layout->addWidget(note.isEmpty() ? title : holder(column({title, paragraph(note, TextStyle::Muted)}, 0)));
}

QLineEdit* Form::addText(const QString& place, const QString& caption, const QString& placeholder)
{
    auto* edit = new QLineEdit;
    edit->setPlaceholderText(placeholder);
    connect(edit, &QLineEdit::textEdited, this, [this, edit] { emit edited(edit); });
    addField(place, caption, edit);
    return edit;
}

QSpinBox* Form::addNumber(const QString& place, const QString& caption, int least, int most, const QString& suffix)
{
    QSpinBox* spin = spinBox(least, most);
    spin->setSuffix(suffix);
    spin->setMaximumWidth(180);
    connect(spin, &QSpinBox::valueChanged, this, [this, spin] {
        if (spin->hasFocus())
            emit edited(spin);
    });
    addField(place, caption, spin);
    return spin;
}

QComboBox* Form::addChoice(const QString& place, const QString& caption, const QStringList& choices)
{
    QComboBox* combo = comboBox(choices);
    connect(combo, &QComboBox::activated, this, [this, combo] { emit edited(combo); });
    addField(place, caption, combo);
    return combo;
}

QCheckBox* Form::addFlag(const QString& place, const QString& text)
{
    auto* box = new QCheckBox(text);
    connect(box, &QCheckBox::clicked, this, [this, box] { emit edited(box); });
    addField(place, {}, box);
    return box;
}

void Form::addLine(const QString& place, QLabel* caption, QWidget* field)
{
    QLabel* note = paragraph({}, TextStyle::Muted);
    QHBoxLayout* cells = row({{column({field, note}, 2), 1}}, 2 * theme::gap);
    cells->addStretch(0); // For what a narrow field leaves.
    if (caption)
        cells->insertWidget(0, caption, 0, Qt::AlignTop);
    m_fields.push_back({place, field, holder(cells), note});
    m_layout->addWidget(m_fields.back().line);
    note->hide();
    field->setObjectName(place);
}

void Form::addWideField(const QString& place, QWidget* field)
{
    addLine(place, nullptr, field);
}

void Form::addField(const QString& place, const QString& caption, QWidget* field)
{
    QLabel* title = label(caption);
    title->setBuddy(field);
    if (!caption.isEmpty()) {
        title->setFixedHeight(30);
        field->setAccessibleName(caption);
    }
    m_captions.push_back(title);
    const int width = std::max(m_captions.front()->minimumWidth(), title->sizeHint().width());
    for (QLabel* each : m_captions)
        each->setFixedWidth(width);
    addLine(place, title, field);
}

void Form::addBefore(QWidget* field, const std::function<void()>& add)
{
    int place = m_layout->indexOf(entryOf(field).line);
    int added = m_layout->count();
    for (add(); added < m_layout->count(); ++added)
        m_layout->insertItem(place++, m_layout->takeAt(added));
}

Form::Field& Form::entryOf(QWidget* field)
{
    return *std::ranges::find(m_fields, field, &Field::widget);
}

void Form::setShown(QWidget* field, bool shown)
{
    entryOf(field).line->setVisible(shown);
}

void Form::setCaption(QWidget* field, const QString& caption)
{
    (*std::ranges::find(m_captions, field, &QLabel::buddy))->setText(caption);
    field->setAccessibleName(caption);
}

void Form::setHint(QWidget* field, const QString& hint)
{
    entryOf(field).hint = hint;
    showNote(entryOf(field));
}

QWidget* Form::fieldAt(const QString& place) const
{
    const Field* nearest = nullptr;
    for (const Field& field : m_fields) {
        const bool covers =
            place == field.place || place.startsWith(field.place + u'.') || place.startsWith(field.place + u'[');
        if (covers && field.line->isVisibleTo(this) && (!nearest || field.place.size() > nearest->place.size()))
            nearest = &field;
    }
    return nearest ? nearest->widget : nullptr;
}

QString Form::captionAt(const QString& place) const
{
    const QWidget* field = fieldAt(place);
    return field && field->objectName() == place ? field->accessibleName() : QString();
}

Problems Form::showProblems(const Problems& problems)
{
    Problems homeless;
    for (Field& field : m_fields)
        field.problem.clear();
    for (const Problem& problem : problems) {
        if (QWidget* widget = fieldAt(problem.place)) {
            Field& field = entryOf(widget);
            QString text = Problem{problem.place.mid(field.place.size() + 1), problem.what}.message().text();
            if (problem.place == field.place && !text.isEmpty())
                text[0] = text[0].toUpper();
            field.problem += (field.problem.isEmpty() ? "" : "\n") + text;
        } else {
            homeless.push_back(problem);
        }
    }
    for (const Field& field : m_fields)
        showNote(field);
    return homeless;
}

void Form::showNote(const Field& field)
{
    const bool invalid = !field.problem.isEmpty();
    showText(field.note, invalid ? field.problem : field.hint);
    restyle(field.note, "style", invalid ? "problem" : "muted");
    restyle(field.widget, "invalid", invalid);
    field.widget->setAccessibleDescription(field.note->text());
}

} // namespace tidemark::ui
