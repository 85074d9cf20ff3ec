#include "ui/editor/source/line_fields.h"

#include <QLineEdit>

namespace tidemark::ui {
namespace {

/// Further ones can be written in the definition, and are kept.
constexpr std::size_t lineListsShown = 3;

std::vector<Json> lineListsOf(const Draft& draft)
{
    const Json written = draft.value("source.lines");
    return written.isObject() ? std::vector{written} : written.items();
}

QString textOfLineList(const Draft& draft, std::size_t index, const QString& key)
{
    const std::vector<Json> lists = lineListsOf(draft);
    const Json value = index < lists.size() ? lists[index][key] : Json();
    return value.isArray() ? value.texts().join(u',') : value.text();
}

void setInLineList(Draft& draft, std::size_t index, const QString& key, const QString& text)
{
    std::vector<Json> lists = lineListsOf(draft);
    lists.resize(std::max(lists.size(), index + 1), Json::object());
    lists[index] = lists[index].merged(Json::object({{key, text.isEmpty() ? Json() : Json(text)}}));
    std::erase(lists, Json::object());
    draft.set("source.lines", lists.size() > 1 ? Json::array(lists) : lists.empty() ? Json() : lists.front());
}

void bindLineList(BoundForm& form, std::size_t index, const QString& key, const QString& caption,
                  const QString& placeholder)
{
    Draft& draft = form.draft();
    const QString place = index == 0 ? "source.lines." + key : QString("source.lines[%1].%2").arg(index).arg(key);
    QLineEdit* edit = form.addText(place, caption, placeholder);
    const auto load = [=, &draft] {
        if (const QString text = textOfLineList(draft, index, key); edit->text() != text)
            edit->setText(text);
    };
    form.bind(edit, load, [=, &draft] { setInLineList(draft, index, key, edit->text()); });
}

} // namespace

void addLineLists(BoundForm& form)
{
    form.addSection(BoundForm::tr("Lines of a bill"),
                    BoundForm::tr("Each bill becomes one record, with its lines as a list under the entity's name. "
                                  "Keep only the head's fields in FieldKeys."));
    const auto hasAtLeast = [&draft = form.draft()](std::size_t count) {
        return [&draft, count] { return lineListsOf(draft).size() >= count; };
    };
    for (std::size_t index = 0; index < lineListsShown; ++index) {
        form.addWhile(hasAtLeast(index), [&] {
            bindLineList(form, index, "entity", index == 0 ? BoundForm::tr("Entity") : BoundForm::tr("Another entity"),
                         index == 0 ? BoundForm::tr("Optional, such as FSaleOrderEntry") : BoundForm::tr("Optional"));
        });
        form.addWhile(hasAtLeast(index + 1), [&] {
            bindLineList(form, index, "fields", BoundForm::tr("… its fields"), "FMaterialId.FNumber,FQty");
        });
    }
}

} // namespace tidemark::ui
