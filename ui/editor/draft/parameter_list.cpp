#include "ui/editor/draft/parameter_list.h"

#include "core/base/json_parser.h"
#include "ui/editor/draft/template_edit.h"

#include <QComboBox>
#include <QLineEdit>

namespace tidemark::ui {
namespace {

enum TypeChoice { Text, Number, Flag, Raw };

TypeChoice typeOf(const Json& value)
{
    return value.isString()                     ? Text
           : value.type() == Json::Type::Number ? Number
           : value.type() == Json::Type::Bool   ? Flag
                                                : Raw;
}

} // namespace

ParameterRow::ParameterRow(const std::function<void()>& edited, QPushButton* remove)
    : m_name(new QLineEdit), m_type(comboBox({tr("Text"), tr("Number"), tr("Boolean"), tr("JSON")})),
      m_value(new TemplateEdit)
{
    m_name->setObjectName("parameterName");
    m_name->setAccessibleName(tr("Name"));
    m_name->setMinimumWidth(136);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_type->setObjectName("parameterType");
    m_type->setAccessibleName(tr("Type"));
    m_type->setFixedWidth(88);
    m_value->setObjectName("parameterValue");
    m_value->setAccessibleName(tr("Value"));
    m_value->setPlaceholderText(tr("Value, or {{ for a variable"));

    m_note->hide();
    setLayout(column({row({{m_name, 1}, {m_value, 2}, m_type, remove}, 4), m_note}, 0));
    setFocusProxy(m_name);
    connect(m_name, &QLineEdit::textEdited, this, edited);
    connect(m_type, &QComboBox::activated, this, edited);
    connect(m_value, &TemplateEdit::edited, this, edited);
}

void ParameterRow::resizeEvent(QResizeEvent* /*event*/)
{
    m_note->setIndent(m_value->x() + theme::gap);
}

std::optional<Json> ParameterRow::typedValue() const
{
    const QString text = m_value->toPlainText();
    // A template has the type of what it gives.
    if (m_type->currentIndex() == Text || (m_type->currentIndex() != Raw && text.contains(u"{{")))
        return text;
    const Result<Json> parsed = parseJson((m_type->currentIndex() == Flag ? text.toLower() : text).toUtf8());
    const bool fits = parsed && (m_type->currentIndex() == Raw || m_type->currentIndex() == typeOf(*parsed));
    return fits ? std::optional(*parsed) : std::nullopt;
}

Parameter ParameterRow::value() const
{
    return {m_name->text().trimmed(), typedValue().value_or(m_value->toPlainText())};
}

void ParameterRow::setValue(const Parameter& parameter)
{
    m_name->setText(parameter.name);
    m_name->setCursorPosition(0);
    m_type->setCurrentIndex(typeOf(parameter.value));
    m_value->setText(parameter.value.isString() ? parameter.value.text() : QString::fromUtf8(parameter.value.toUtf8()));
}

void ParameterRow::explain(const Scope& scope, Nesting nesting, bool isOverridden)
{
    const QString text = m_value->toPlainText();
    QString problem;
    if (isOverridden)
        problem = tr("A later line replaces this one, so it is not sent.");
    else if (m_name->text().trimmed().isEmpty() && !text.isEmpty())
        problem = tr("It is not sent until it has a name.");
    else if (!typedValue() && !text.isEmpty())
        problem = tr("This is not a valid %1 value, so it is sent as text.").arg(m_type->currentText());
    showText(m_note, problem.isEmpty() ? resolvedHint(text, scope) : problem);
    restyle(m_note, "style", problem.isEmpty() ? "muted" : "problem");
    m_name->setPlaceholderText(nesting == Nesting::Nested ? tr("name or filter.from") : tr("Name"));
    m_type->setHidden(m_type->currentIndex() != Raw && text.contains(u"{{"));
    m_value->setScope(scope);
}

void ParameterList::showObject(const Json& object, Nesting nesting, const Scope& scope)
{
    const Json wanted = object.isObject() ? object : Json::object();
    if (std::exchange(m_nesting, nesting) != nesting || this->object() != wanted)
        setValues(toParameters(wanted, nesting));
    const std::vector<Parameter> all = values();
    for (auto line = all.begin(); line != all.end(); ++line) {
        const bool isOverridden =
            !line->name.isEmpty() && line + 1 != all.end() &&
            fromParameters({line, all.end()}, nesting) == fromParameters({line + 1, all.end()}, nesting);
        rows()[line - all.begin()]->explain(scope, nesting, isOverridden);
    }
}

PassRow::PassRow(const std::function<void()>& edited, QPushButton* remove)
    : m_enabled(comboBox(
          {tr("Each row has its own enabled state"), tr("Returns enabled rows"), tr("Returns disabled rows")})),
      m_params(new ParameterList(tr("Add a parameter to this pass"), "addPassParameter"))
{
    m_params->onEdited = edited;
    m_enabled->setAccessibleName(tr("Rows returned by this pass"));
    setLayout(column({row({{m_enabled, 1}, remove}, 4), m_params}, 4));
    m_params->setContentsMargins(2 * theme::gap, 0, 0, 0);
    setFocusProxy(m_enabled);
    connect(m_enabled, &QComboBox::activated, this, edited);
}

Json PassRow::value() const
{
    Json pass = Json::object({{"params", m_params->object()}});
    if (m_enabled->currentIndex() > 0)
        pass.set("enabled", m_enabled->currentIndex() == 1);
    return pass;
}

void PassRow::setValue(const Json& pass)
{
    m_enabled->setCurrentIndex(pass["enabled"].isNull() ? 0 : pass["enabled"].isTrue() ? 1 : 2);
    m_params->showObject(pass["params"], Nesting::Flat, {});
}

void PassRow::explain(const Scope& scope, Nesting nesting)
{
    m_params->showObject(m_params->object(), nesting, scope);
}

} // namespace tidemark::ui
