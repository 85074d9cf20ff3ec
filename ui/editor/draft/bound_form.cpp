#include "ui/editor/draft/bound_form.h"

#include "core/project/variables/variables.h"
#include "ui/dialogs/preset_fields.h"
#include "ui/editor/draft/parameter_list.h"
#include "ui/editor/draft/reply_rule_row.h"
#include "ui/editor/draft/template_edit.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace tidemark::ui {
namespace {

Json textOrNull(const QString& text)
{
    return text.isEmpty() ? Json() : Json(text);
}

Json wordsIn(const QString& text)
{
    static const QRegularExpression separator(R"([\s,，、]+)");
    const QStringList words = text.split(separator, Qt::SkipEmptyParts);
    return words.isEmpty() ? Json() : Json::arrayOf(words);
}

Nesting nestingOf(const Draft& draft, const QString& methodPlace)
{
    const bool isPost =
        !methodPlace.isEmpty() && draft.value(methodPlace).text().compare(u"post", Qt::CaseInsensitive) == 0;
    return isPost ? Nesting::Nested : Nesting::Flat;
}

} // namespace

BoundForm::BoundForm(Draft& draft, std::function<Scope()> scope) : m_draft(draft), m_findScope(std::move(scope))
{
    connect(&draft, &Draft::changed, this, &BoundForm::reload);
}

void BoundForm::reload()
{
    m_scope = m_findScope ? m_findScope() : m_draft.scope();
    for (const std::function<void()>& load : m_loaders)
        load();
    for (const auto& [line, conditions] : m_conditions)
        line->setVisible(std::ranges::all_of(conditions, &std::function<bool()>::operator()));
}

Scope BoundForm::scopeAt(const QString& place) const
{
    Scope scope = m_scope;
    if (place.startsWith(u"source.detail")) {
        scope.values.removeIf(
            [](const auto& entry) { return variables::isBuiltIn(entry.key()) && !variables::daysAgo(entry.key()); });
        scope.values.insert(variables::id, Json("123"));
        const Json key = m_draft.value("source.id");
        for (const Json& part : key.items())
            scope.values.insert(variables::id + u'.' + part.text(), Json("123"));
    }
    return scope;
}

void BoundForm::bind(QWidget* field, const std::function<void()>& load, const std::function<void()>& store)
{
    m_loaders.push_back(load);
    connect(this, &Form::edited, this, [field, store](const QWidget* touched) {
        if (touched == field && store)
            store();
    });
}

void BoundForm::showWhen(std::initializer_list<QWidget*> fields, const std::function<bool()>& holds)
{
    for (QWidget* field : fields)
        m_conditions[field->parentWidget()].push_back(holds);
}

void BoundForm::addWhile(const std::function<bool()>& holds, const std::function<void()>& add)
{
    int line = layout()->count();
    for (add(); line < layout()->count(); ++line)
        m_conditions[layout()->itemAt(line)->widget()].push_back(holds);
}

void BoundForm::bindCondition(const QString& place, const QString& caption)
{
    bindText(place + ".field", caption, tr("Optional: a field"));
    showWhen({bindText(place + ".equals", tr("… equals"))}, [=, this] { return !m_draft.value(place).isNull(); });
}

QLineEdit* BoundForm::bindText(const QString& place, const QString& caption, const QString& placeholder)
{
    QLineEdit* edit = addText(place, caption, placeholder);
    bind(
        edit,
        [=, this] {
            if (const QString text = m_draft.value(place).text(); edit->text() != text)
                edit->setText(text);
        },
        [=, this] { m_draft.set(place, textOrNull(edit->text())); });
    return edit;
}

QLineEdit* BoundForm::bindWords(const QString& place, const QString& caption, const QString& placeholder)
{
    QLineEdit* edit = addText(place, caption, placeholder);
    bind(
        edit,
        [=, this] {
            const Json written = m_draft.value(place);
            const Json list = written.isString() ? Json::array({written}) : written;
            if (wordsIn(edit->text()) != list)
                edit->setText(list.texts().join(", "));
        },
        [=, this] { m_draft.set(place, wordsIn(edit->text())); });
    return edit;
}

QLineEdit* BoundForm::bindPaths(const QString& place, const QString& caption, const QString& placeholder)
{
    QLineEdit* edit = addText(place, caption, placeholder);
    const auto typed = [edit] {
        static const QRegularExpression separator(R"(\s*[,，、]\s*)");
        const QStringList paths = edit->text().trimmed().split(separator, Qt::SkipEmptyParts);
        return paths.size() > 1 ? Json::arrayOf(paths) : textOrNull(paths.value(0));
    };
    bind(
        edit,
        [=, this] {
            const Json written = m_draft.value(place);
            if (typed() != written)
                edit->setText(written.isArray() ? written.texts().join(", ") : written.text());
        },
        [=, this] { m_draft.set(place, typed()); });
    return edit;
}

void BoundForm::bindPresetInputs(const std::function<const Preset*()>& preset)
{
    for (const Preset::Input& input : presetInputsOf(withShipped(m_draft.project().recipes))) {
        showWhen({bindText("variables." + input.name, input.name, input.caption.text())}, [=] {
            return preset() && std::ranges::count(preset()->inputs, input.name, &Preset::Input::name) > 0;
        });
    }
}

QSpinBox* BoundForm::bindNumber(const QString& place, const QString& caption, int least, int most, int unset,
                                const QString& suffix)
{
    QSpinBox* spin = addNumber(place, caption, least, most, suffix);
    bind(
        spin,
        [=, this] {
            const QSignalBlocker quiet(spin);
            if (const int number = static_cast<int>(m_draft.value(place).toInteger().value_or(unset));
                spin->value() != number)
                spin->setValue(number);
        },
        [=, this] {
            m_draft.set(place, spin->value() == unset && !spin->specialValueText().isEmpty() ? Json() : spin->value());
        });
    return spin;
}

QComboBox* BoundForm::bindChoice(const QString& place, const QString& caption, const std::vector<Choice>& choices)
{
    QComboBox* combo = addChoice(place, caption);
    for (const Choice& choice : choices)
        combo->addItem(choice.title, choice.name);
    bind(
        combo,
        [=, this] {
            const Json name = m_draft.value(place);
            combo->setCurrentIndex(
                name.isNull() ? 0 : combo->findData(name.text().trimmed(), Qt::UserRole, Qt::MatchFixedString));
        },
        [=, this] { m_draft.set(place, combo->currentData().toString()); });
    return combo;
}

QCheckBox* BoundForm::bindFlag(const QString& place, const QString& text)
{
    QCheckBox* box = addFlag(place, text);
    bind(
        box, [=, this] { box->setChecked(m_draft.value(place).isTrue()); },
        [=, this] { m_draft.set(place, box->isChecked() ? Json(true) : Json()); });
    return box;
}

QWidget* BoundForm::bindTemplate(const QString& place, const QString& caption, const QString& placeholder)
{
    auto* edit = new TemplateEdit;
    edit->setPlaceholderText(placeholder);
    addField(place, caption, edit);
    connect(edit, &TemplateEdit::edited, this, [=, this] { m_draft.set(place, textOrNull(edit->toPlainText())); });
    bind(edit, [=, this] {
        edit->setScope(scopeAt(place));
        edit->setText(m_draft.value(place).text());
        setHint(edit, resolvedHint(edit->toPlainText(), scopeAt(place)));
    });
    return edit;
}

QWidget* BoundForm::bindParameters(const QString& place, const QString& methodPlace, const QString& addCaption,
                                   const char* addName)
{
    return bindParameters(
        place, [=, this] { return nestingOf(m_draft, methodPlace); }, addCaption, addName);
}

ParameterList* BoundForm::bindParameters(const QString& place, const std::function<Nesting()>& nesting,
                                         const QString& addCaption, const char* addName)
{
    auto* list = new ParameterList(addCaption, addName);
    const auto load = [=, this] { list->showObject(m_draft.value(place), nesting(), scopeAt(place)); };
    list->onEdited = [=, this] {
        m_draft.set(place, list->object());
        load(); // The rows may have changed where the object has not.
    };
    addWideField(place, list);
    bind(list, load);
    return list;
}

template <typename Row>
QWidget* BoundForm::bindRows(const QString& place, RowList<Row>* list,
                             const std::function<void(Row&, std::size_t)>& explain)
{
    const auto load = [=, this] {
        if (const Json rows = m_draft.value(place); rows.items() != list->values())
            list->setValues(rows.items());
        for (std::size_t i = 0; i < list->rows().size(); ++i)
            explain(*list->rows()[i], i);
    };
    list->onEdited = [=, this] {
        m_draft.set(place, list->rows().empty() ? Json() : Json::array(list->values()));
        load();
    };
    addWideField(place, list);
    bind(list, load);
    return list;
}

QWidget* BoundForm::bindPasses(const QString& place, const QString& methodPlace)
{
    return bindRows<PassRow>(
        place, new RowList<PassRow>(tr("Add a pass"), "addPass"),
        [=, this](PassRow& pass, std::size_t) { pass.explain(scopeAt(place), nestingOf(m_draft, methodPlace)); });
}

QWidget* BoundForm::bindReplyRules(const QString& place)
{
    return bindRows<ReplyRuleRow>(place, new RowList<ReplyRuleRow>(tr("Add a rule"), "addReplyRule"),
                                  [place](ReplyRuleRow& rule, std::size_t index) {
                                      rule.setPlace(place + u'[' + QString::number(index) + u']');
                                  });
}

} // namespace tidemark::ui
