#include "ui/editor/mapping/field_list.h"

#include "ui/editor/draft/draft.h"
#include "ui/editor/draft/problem_list.h"
#include "ui/editor/draft/template_edit.h"
#include "ui/editor/mapping/filter_dialog.h"
#include "ui/editor/mapping/new_dictionary_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

namespace tidemark::ui {
namespace {

using Shape = MappedField::Shape;

constexpr int nameWidth = 116;
constexpr int kindWidth = 92;
constexpr int buttonWidth = 30;
constexpr int spacing = 4;

bool isPlainObject(const MappedField& field)
{
    return field.shape == Shape::Object && field.type == MappedField::Type::AsIs && !field.required;
}

} // namespace

FieldRow::FieldRow(std::function<void()> edited, QPushButton* remove)
    : m_edited(std::move(edited)), m_name(new QLineEdit), m_value(new TemplateEdit),
      m_kind(comboBox({tr("As is"), tr("Text"), tr("Number"), tr("Integer"), tr("Boolean"), tr("Object"), tr("List"),
                       tr("Lines"), tr("Values")})),
      m_required(new QCheckBox), m_remove(remove)
{
    m_name->setAccessibleName(tr("Name"));
    m_name->setMinimumWidth(nameWidth);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_value->setAccessibleName(tr("Value"));
    m_insert->setAccessibleName(tr("Insert a field or a filter, or move this field"));
    m_insert->setToolTip(m_insert->accessibleName());
    m_insert->setFixedWidth(buttonWidth);
    m_kind->setAccessibleName(tr("Type"));
    m_kind->setFixedWidth(kindWidth);
    m_kind->setItemData(List, tr("A list of the items defined here"), Qt::ToolTipRole);
    m_kind->setItemData(Lines, tr("An object for each item of a list in the source"), Qt::ToolTipRole);
    m_kind->setItemData(LineValues, tr("A value for each item of a list in the source"), Qt::ToolTipRole);
    m_required->setAccessibleName(tr("Required"));
    m_required->setToolTip(tr("Required: the row is held if this field is empty"));

    m_note->hide();
    QSizePolicy keepsItsPlace = m_remove->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    m_remove->setSizePolicy(keepsItsPlace);
    setLayout(column({row({{m_name, 1}, {m_value, 2}, m_insert, m_kind, m_required, remove}, spacing), m_note}, 0));
    setFocusProxy(m_name);

    m_insert->setMenu(new QMenu(m_insert));
    restyle(m_insert, "bare", true);
    fillOnOpening(m_insert->menu(), [this] { fillMenu(); });
    for (const int places : {-1, 1}) {
        QAction* move =
            addAction(places < 0 ? tr("Move up") : tr("Move down"), Qt::ALT | (places < 0 ? Qt::Key_Up : Qt::Key_Down),
                      this, [this, places] { emit moveRequested(this, places); });
        move->setShortcutContext(Qt::WidgetShortcut);
        m_name->addAction(move);
        m_value->addAction(move);
        m_moves.append(move);
    }
    connect(m_value, &TemplateEdit::edited, this, &FieldRow::takeText);
    connect(m_kind, &QComboBox::activated, this, [this](int index) { takeKind(static_cast<Kind>(index)); });
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& name) {
        m_field.name = name.trimmed();
        m_edited();
    });
    connect(m_required, &QCheckBox::clicked, this, [this](bool required) {
        m_field.required = required;
        m_edited();
    });
}

QLayout* FieldRow::header()
{
    QLabel* name = label(tr("Name"), TextStyle::Muted);
    QLabel* type = label(tr("Type"), TextStyle::Muted);
    QLabel* required = label(tr("Required"), TextStyle::Muted);
    name->setMinimumWidth(nameWidth);
    type->setFixedWidth(buttonWidth + spacing + kindWidth - theme::gap);
    type->setIndent(buttonWidth + spacing);
    required->setFixedWidth(2 * buttonWidth + spacing);
    return row({{name, 1}, {label(tr("Value"), TextStyle::Muted), 2}, type, required}, spacing);
}

void FieldRow::resizeEvent(QResizeEvent* /*event*/)
{
    m_note->setIndent(m_value->x() + theme::gap);
}

FieldRow::Kind FieldRow::kind() const
{
    switch (m_field.shape) {
    case Shape::Object:
        return Object;
    case Shape::List:
        return List;
    case Shape::Lines:
        return isPlainObject(m_field.children.front()) ? Lines : LineValues;
    case Shape::Value:
        break;
    }
    // A constant that is written without quotes has said its type.
    const Json::Type written = m_field.written.type();
    if (m_field.type == MappedField::Type::AsIs && (written == Json::Type::Number || written == Json::Type::Bool))
        return written == Json::Type::Number ? Number : Boolean;
    return static_cast<Kind>(m_field.type);
}

MappedField FieldRow::value() const
{
    MappedField field = m_field;
    if (kind() >= Object)
        (kind() == Lines ? field.children.front() : field).children = m_children->values();
    return field;
}

void FieldRow::setValue(const MappedField& field)
{
    m_field = field;
    const Kind shown = kind();
    if (m_name->text().trimmed() != field.name) {
        m_name->setText(field.name);
        m_name->setCursorPosition(0);
    }
    if (field.shape != Shape::Lines)
        m_value->setText(field.written.text());
    else if (m_value->toPlainText().trimmed() != field.each.text())
        m_value->setText(field.each.text());
    m_value->setPlaceholderText(shown < Object   ? tr("A constant, or {{ for a field")
                                : shown >= Lines ? tr("The source's list")
                                                 : tr("Contains the items below"));
    m_value->setEnabled(shown != Object && shown != List);

    m_kind->setCurrentIndex(shown);
    m_required->setChecked(field.required);
    for (const auto& [part, suffix] :
         std::initializer_list<std::pair<QWidget*, const char*>>{{this, ""},
                                                                 {m_name, ":name"},
                                                                 {m_value, ":value"},
                                                                 {m_insert, ":insert"},
                                                                 {m_kind, ":type"},
                                                                 {m_required, ":required"}})
        part->setObjectName(field.place + suffix);

    if (shown >= Object && !m_children) {
        m_children = new FieldList;
        m_children->onEdited = m_edited;
        m_children->setContentsMargins(2 * theme::gap, 6, 0, 0);
        layout()->addWidget(m_children);
    }
    if (m_children) {
        m_children->setValues((shown == Lines ? field.children.front() : field).children);
        m_children->setVisible(shown >= Object);
        m_children->addButton()->setObjectName(field.place + ":add");
    }
}

void FieldRow::takeKind(Kind chosen)
{
    const Kind old = kind();
    if (chosen == old)
        return;
    // The outputs inside it stay wherever the new kind can hold them.
    const std::vector<MappedField> inside =
        old >= Object && old != LineValues ? m_children->values() : std::vector<MappedField>();
    MappedField field{.name = m_field.name, .place = m_field.place, .required = m_field.required};
    if (chosen < Object) {
        field.shape = Shape::Value;
        field.type = static_cast<MappedField::Type>(chosen);
        field.written = m_field.written.text();
    } else if (chosen < Lines) {
        field.shape = chosen == Object ? Shape::Object : Shape::List;
        field.children = inside;
    } else {
        const std::vector<Template::Placeholder>& named = m_field.value.placeholders();
        field.shape = Shape::Lines;
        field.each = named.empty() ? m_field.each : FieldPath(named.front().variable);
        field.children = {chosen == Lines ? MappedField{.children = inside}
                                          : MappedField{.shape = Shape::Value, .written = "{{LINE}}"}};
    }
    setValue(field);
    m_edited();
}

void FieldRow::takeText()
{
    if (m_field.shape == Shape::Lines) {
        m_field.each = FieldPath(m_value->toPlainText());
    } else {
        m_field.type = static_cast<MappedField::Type>(kind());
        m_field.written = m_value->toPlainText();
    }
    m_edited();
}

void FieldRow::fillMenu()
{
    QMenu* menu = m_insert->menu();
    menu->addActions(m_moves);
    if (!m_value->isEnabled())
        return;
    menu->addSeparator();
    offerFields(menu, m_sample, [this](const QString& path, const Json&) {
        m_context->draft.endStep();
        m_field.shape == Shape::Lines ? m_value->setPlainText(path) : m_value->insertPlaceholder(path);
    });
    // A filter works on a placeholder.
    if (m_field.value.placeholders().empty())
        return;
    menu->addSeparator();
    offerFilters(
        menu, m_context->draft.project(), [this](const FilterStep& step) { addFilter(step); },
        [this](FilterStep::Filter filter) {
            if (filter == FilterStep::Filter::Dictionary)
                return makeDictionary();
            auto* dialog = new FilterDialog(filter, m_context->workspace, m_context->draft.project(), this);
            connect(dialog, &FilterDialog::chosen, this, &FieldRow::addFilter);
            dialog->open();
        });
}

void FieldRow::makeDictionary()
{
    const Template::Placeholder& mapped = m_field.value.placeholders().back();
    // After a filter, the values that reach the dictionary are no longer the source's.
    const bool isRaw = m_field.written.text().count(u'|') == 0;
    auto* dialog = new NewDictionaryDialog(m_context->workspace, m_context->draft, m_field.name,
                                           isRaw ? mapped.variable : QString(), this);
    connect(dialog, &NewDictionaryDialog::made, this, [this](const QString& name) {
        addFilter({FilterStep::Filter::Dictionary, {name}});
    });
    dialog->open();
}

void FieldRow::addFilter(const FilterStep& step)
{
    m_context->draft.endStep();
    m_value->appendFilter(step);
}

void FieldRow::explain(FieldContext& context, Role role, const FieldSample& sample, const Json* mapped)
{
    m_context = &context;
    m_sample = sample;
    m_value->setScope(sample.scope());
    m_name->setEnabled(role == Role::Member);
    m_name->setPlaceholderText(role == Role::Member ? tr("Name")
                               : role == Role::Item ? tr("An item")
                                                    : tr("Each value"));
    m_remove->setVisible(role != Role::Line);
    setFocusProxy(role == Role::Member && m_field.name.isEmpty() ? m_name
                  : m_value->isEnabled()                         ? static_cast<QWidget*>(m_value)
                                                                 : m_kind);
    showNote(mapped);

    if (kind() == Object || kind() == List) {
        m_children->explain(context, kind() == Object ? Role::Member : Role::Item, sample, mapped);
    } else if (kind() == LineValues) {
        m_children->explain(context, Role::Line, sample.inside(m_field.each), mapped);
    } else if (kind() == Lines) {
        const Json* first = mapped && !mapped->items().empty() ? &mapped->items().front() : nullptr;
        m_children->explain(context, Role::Member, sample.inside(m_field.each), first);
    }
}

void FieldRow::showNote(const Json* mapped)
{
    QString problem = sentenceAt(m_context->problems, m_field.place);
    if (problem.isEmpty() && m_field.shape == Shape::Lines)
        problem = sentenceAt(m_context->problems, m_field.place + ".$each");
    const QString doubt = sentenceAt(m_context->doubts, m_field.place);
    QString hint;
    if (mapped && m_field.shape == Shape::Value)
        hint = valueHint(QString::fromUtf8(mapped->toUtf8()));
    else if (mapped && m_field.shape == Shape::Lines)
        hint = mapped->items().empty()
                   ? tr("This record has no lines.")
                   : tr("Lines in this record: %1. The first is shown below.").arg(mapped->items().size());

    showText(m_note, !problem.isEmpty() ? problem : !doubt.isEmpty() ? doubt : hint);
    restyle(m_note, "style", !problem.isEmpty() ? "problem" : !doubt.isEmpty() ? "doubt" : "muted");
    restyle(m_value, "invalid", !problem.isEmpty());
    m_value->setAccessibleDescription(m_note->text());
}

FieldList::FieldList() : RowList(FieldRow::tr("Add a field"), "fields:add")
{
    QMenu* menu = addMenu(addButton());
    fillOnOpening(menu, [this, menu] {
        offerOutputs(menu, m_sample, [this](std::vector<MappedField> fields) { add(std::move(fields)); });
    });
}

void FieldList::add(std::vector<MappedField> fields)
{
    std::vector<MappedField> all = values();
    const auto isTaken = [&](const MappedField& field) {
        return m_role == FieldRow::Role::Member && std::ranges::count(all, field.name, &MappedField::name) > 0;
    };
    // Of many, those that are there already stay as they are. One alone waits for another name.
    if (fields.size() > 1)
        std::erase_if(fields, isTaken);
    else if (isTaken(fields.front()))
        fields.front().name.clear();
    all.insert(all.end(), fields.begin(), fields.end());
    setValues(all);
    onEdited();
    rows().back()->setFocus();
}

void FieldList::moveRow(FieldRow* moved, int places)
{
    const auto from = std::ranges::find(rows(), moved) - rows().begin();
    const auto to = from + places;
    if (to < 0 || to >= std::ssize(rows()))
        return;
    std::vector<MappedField> all = values();
    std::swap(all[from], all[to]);
    setValues(all);
    onEdited();
    rows()[to]->setFocus();
}

void FieldList::explain(FieldContext& context, FieldRow::Role role, const FieldSample& sample, const Json* mapped)
{
    m_role = role;
    m_sample = sample;
    addButton()->setVisible(role != FieldRow::Role::Line);
    addButton()->setText(role == FieldRow::Role::Item ? FieldRow::tr("Add an item")
                         : sample.line                ? FieldRow::tr("Add a field to the line")
                                                      : FieldRow::tr("Add a field"));
    for (std::size_t i = 0; i < rows().size(); ++i) {
        const Json* own = !mapped                        ? nullptr
                          : i < mapped->members().size() ? &mapped->members()[i].value
                          : i < mapped->items().size()   ? &mapped->items()[i]
                                                         : nullptr;
        rows()[i]->explain(context, role, sample, own);
        connect(rows()[i], &FieldRow::moveRequested, this, &FieldList::moveRow, Qt::UniqueConnection);
    }
}

} // namespace tidemark::ui
