#include "ui/editor/source/shaping_fields.h"

#include <QLineEdit>

namespace tidemark::ui {
namespace {

QLineEdit* bindNameValues(BoundForm& form, const QString& key, const QString& caption, const QString& placeholder)
{
    Draft& draft = form.draft();
    const QString place = "source.name_values[0]." + key;
    QLineEdit* edit = form.addText(place, caption, placeholder);
    const auto load = [=, &draft] {
        if (const QString text = draft.value(place).text(); edit->text() != text)
            edit->setText(text);
    };
    form.bind(edit, load, [=, &draft] {
        std::vector<Json> rules = draft.value("source.name_values").items();
        rules.resize(std::max<std::size_t>(rules.size(), 1));
        rules.front() = withValueAt(rules.front(), key, edit->text().isEmpty() ? Json() : Json(edit->text()));
        if (rules.front()["list"].isNull())
            rules.erase(rules.begin());
        draft.set("source.name_values", rules.empty() ? Json() : Json::array(rules));
    });
    return edit;
}

} // namespace

void addShaping(BoundForm& form)
{
    form.addSection(BoundForm::tr("Values inside a row"),
                    BoundForm::tr("Opens them up for mapping, in rows and in details."));
    form.bindPaths("source.json_text", BoundForm::tr("JSON as text"),
                   BoundForm::tr("Optional: fields, with commas between them"));
    bindNameValues(form, "list", BoundForm::tr("Names and values"),
                   BoundForm::tr("Optional: a list of entries with a name and a value"));
    form.showWhen({bindNameValues(form, "into", BoundForm::tr("… as the object"), "form"),
                   bindNameValues(form, "name", BoundForm::tr("… name field"), "name"),
                   bindNameValues(form, "value", BoundForm::tr("… value field"), "value")},
                  [&draft = form.draft()] { return !draft.value("source.name_values").isNull(); });
}

} // namespace tidemark::ui
