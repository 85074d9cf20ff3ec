#include "core/state/records/record_view.h"

namespace tidemark {

RecordView RecordView::fromJson(const Json& json)
{
    RecordView view{.frozen = json["frozen"].text().toInt(), .name = json["name"].text()};
    view.filter.state = valueNamed(recordStateNames, json["state"].text()).value_or(RecordFilter::State::Any);
    view.filter.search = json["search"].text();
    view.filter.order = {RecordField::parse(json["sort"].text()).value_or(RecordField()), json["descending"].isTrue()};
    for (const Json& key : json["columns"].items()) {
        if (const std::optional<RecordField> field = RecordField::parse(key.text()))
            view.columns.push_back(*field);
    }
    for (const Json& written : json["where"].items()) {
        if (const std::optional<FieldTest> test = FieldTest::fromJson(written))
            view.tests.push_back(*test);
    }
    return view;
}

Json RecordView::toJson() const
{
    return Json::object({{"name", name},
                         {"columns", Json::arrayOf(columns, &RecordField::key)},
                         {"frozen", frozen},
                         {"where", Json::arrayOf(tests, &FieldTest::toJson)},
                         {"state", nameOf(recordStateNames, filter.state)},
                         {"search", filter.search},
                         {"sort", filter.order.by.key()},
                         {"descending", filter.order.descending}});
}

} // namespace tidemark
