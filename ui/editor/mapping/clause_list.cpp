#include "ui/editor/mapping/clause_list.h"

#include "core/project/mapping/row_filter.h"
#include "ui/editor/draft/problem_list.h"
#include "ui/editor/mapping/formula_help.h"

#include <QComboBox>
#include <QLineEdit>

namespace tidemark::ui {
namespace {

using Logic = Clause::Logic;

std::vector<std::pair<Logic, QString>> comparisons()
{
    return {{Logic::Equal, ClauseRow::tr("is")},
            {Logic::NotEqual, ClauseRow::tr("is not")},
            {Logic::In, ClauseRow::tr("is one of")},
            {Logic::NotIn, ClauseRow::tr("is none of")},
            {Logic::Greater, ClauseRow::tr("is greater than")},
            {Logic::AtLeast, ClauseRow::tr("is at least")},
            {Logic::Less, ClauseRow::tr("is less than")},
            {Logic::AtMost, ClauseRow::tr("is at most")},
            {Logic::Between, ClauseRow::tr("is between")},
            {Logic::Like, ClauseRow::tr("is like")},
            {Logic::NotLike, ClauseRow::tr("is not like")},
            {Logic::Set, ClauseRow::tr("has a value")},
            {Logic::Empty, ClauseRow::tr("is empty")}};
}

QString placeholderFor(Logic logic)
{
    switch (logic) {
    case Logic::In:
    case Logic::NotIn:
        return ClauseRow::tr("Comma-separated values");
    case Logic::Between:
        return ClauseRow::tr("Lowest, highest");
    case Logic::Like:
    case Logic::NotLike:
        return ClauseRow::tr("Part of the text; % matches any text");
    default:
        return ClauseRow::tr("Value");
    }
}

QString textOf(const Json& value)
{
    return value.isArray() ? value.texts().join(", ") : value.text();
}

} // namespace

ClauseRow::ClauseRow(const std::function<void()>& edited, QPushButton* remove)
    : m_field(comboBox()), m_logic(comboBox()), m_value(new QLineEdit), m_formula(new TemplateEdit)
{
    m_field->setEditable(true);
    m_field->setInsertPolicy(QComboBox::NoInsert);
    m_field->setCompleter(nullptr);
    m_field->setAccessibleName(tr("Field"));
    m_field->lineEdit()->setPlaceholderText(tr("A source field"));
    m_logic->setAccessibleName(tr("Comparison"));
    m_logic->setFixedWidth(120);
    for (const auto& [logic, title] : comparisons())
        m_logic->addItem(title, nameOf(logicNames, logic));
    m_logic->addItem(tr("Formula"), QString(WrittenFormula::key));
    m_value->setAccessibleName(tr("Value"));
    m_formula->setAccessibleName(tr("Formula"));
    m_formula->setPlaceholderText("qty * price > 100");
    m_formula->hide();
    m_note->hide();
    setLayout(column({row({{m_field, 1}, m_logic, {m_value, 1}, {m_formula, 1}, remove}, 4), m_note}, 0));
    setFocusProxy(m_field);

    const auto take = [this, edited](const char* key, const QString& text) {
        if (!m_clause.isObject())
            m_clause = Json::object();
        m_clause.set(key, text);
        if (!m_clause.find("value"))
            m_clause.set("value", "");
        edited();
    };
    connect(m_field, &QComboBox::editTextChanged, this, [take](const QString& text) { take("field", text); });
    connect(m_logic, &QComboBox::activated, this, [this, edited] {
        takeLogic();
        edited();
        if (isFormula())
            m_formula->insertAround({});
    });
    connect(m_formula, &TemplateEdit::edited, this, [this, edited] {
        m_clause.set(WrittenFormula::key, m_formula->toPlainText());
        edited();
    });
    connect(m_value, &QLineEdit::textEdited, this, [take](const QString& text) { take("value", text); });
}

void ClauseRow::takeLogic()
{
    const QString logic = m_logic->currentData().toString();
    const QString field = m_field->currentText();
    if (logic != WrittenFormula::key)
        m_clause = Json::object({{"field", field}, {"logic", logic}, {"value", m_value->text()}});
    else if (!isFormula())
        m_clause = Json::object({{logic, field.isEmpty() ? field : Formula::nameFor(field)}});
}

void ClauseRow::setValue(const Json& clause)
{
    m_clause = clause;
    const QSignalBlocker quiet(m_field);
    if (m_field->currentText() != clause["field"].text())
        m_field->setEditText(clause["field"].text());
    m_field->setHidden(isFormula());
    m_value->setHidden(isFormula());
    m_formula->setVisible(isFormula());
    m_formula->setText(clause[WrittenFormula::key].text());
    const QString name = isFormula() ? WrittenFormula::key : clause["logic"].text().trimmed().toLower();
    m_logic->setCurrentIndex(m_logic->findData(name));
    const Logic logic = valueNamed(logicNames, name).value_or(Logic::Equal);
    const bool takesValue = logic != Logic::Set && logic != Logic::Empty;
    if (const QString text = takesValue ? textOf(clause["value"]) : QString(); m_value->text() != text)
        m_value->setText(text);
    m_value->setEnabled(takesValue);
    m_value->setPlaceholderText(takesValue ? placeholderFor(logic) : QString());
}

void ClauseRow::explain(const QString& place, const FieldContext& context, const FieldSample& sample)
{
    const QStringList fields = sample.paths();
    if (std::exchange(m_fields, fields) != fields) {
        const QSignalBlocker quiet(m_field);
        setChoices(m_field, fields, m_clause["field"].text());
        m_field->setEditText(m_clause["field"].text());
    }
    QString problem;
    for (const auto& [part, key] : std::initializer_list<std::pair<QWidget*, const char*>>{
             {m_value, ".value"}, {m_logic, ".logic"}, {m_field, ".field"}}) {
        const QString own = sentenceAt(context.problems, place + key);
        part->setObjectName(place + key);
        restyle(part, "invalid", !own.isEmpty());
        if (!own.isEmpty())
            problem = tr("%1: %2").arg(part->accessibleName(), own);
    }
    if (isFormula()) {
        const QString answer =
            context.answers.value(place) ? tr("True for this record.") : tr("Not true for this record.");
        m_formula->setObjectName(place + u'.' + WrittenFormula::key);
        m_formula->setFormula(formulaCompleter(sample, context.draft));
        return context.annotate(m_formula, m_note, {place}, context.answers.contains(place) ? answer : QString());
    }
    showText(m_note, problem.isEmpty() ? sentenceAt(context.doubts, place) : problem);
    restyle(m_note, "style", problem.isEmpty() ? "doubt" : "problem");
}

ClauseGroup::ClauseGroup(const std::function<void()>& edited, QPushButton* remove)
    : m_clauses(new RowList<ClauseRow>(tr("And"), "addClause"))
{
    m_clauses->onEdited = edited;
    m_clauses->setValues({Json::object({{"field", ""}, {"logic", "eq"}, {"value", ""}})});
    m_clauses->setContentsMargins(2 * theme::gap, 0, 0, 0);
    setLayout(column({row({{m_heading, 1}, remove}, 4), m_clauses}, 2));
}

void ClauseGroup::explain(std::size_t index, const FieldContext& context, const FieldSample& sample)
{
    m_heading->setText(index == 0 ? tr("Include a row if all of these are true") : tr("Or if all of these are true"));
    for (std::size_t i = 0; i < m_clauses->rows().size(); ++i)
        m_clauses->rows()[i]->explain(QString("condition[%1][%2]").arg(index).arg(i), context, sample);
}

} // namespace tidemark::ui
