#include "ui/editor/source/preview_rows.h"

#include "core/base/json_parser.h"
#include "core/probe/preview.h"
#include "ui/widgets/grid.h"
#include "ui/widgets/list_model.h"

namespace tidemark::ui {
namespace {

constexpr qsizetype mostFields = 100;

struct ParsedRow {
    Row row;
    Json fields;
};

QString cellText(const Json* value)
{
    return !value ? QString() : value->isString() ? value->text() : QString::fromUtf8(value->toUtf8());
}

std::vector<Column<ParsedRow>> columnsFor(const std::vector<ParsedRow>& rows)
{
    std::vector<Column<ParsedRow>> columns;
    for (const Column<Row>& bound : previewColumns()) {
        const auto text = [text = bound.text](const ParsedRow& parsed) { return text(parsed.row); };
        if (std::ranges::any_of(rows, [&](const ParsedRow& parsed) { return !text(parsed).isEmpty(); }))
            columns.push_back({bound.heading, text});
    }
    QStringList keys;
    for (const ParsedRow& parsed : rows) {
        for (const Json::Member& member : parsed.fields.members()) {
            if (keys.size() < mostFields && !keys.contains(member.key))
                keys.append(member.key);
        }
    }
    for (const QString& key : keys)
        columns.push_back(
            {Message::verbatim(key), [key](const ParsedRow& parsed) { return cellText(parsed.fields.find(key)); }});
    if (columns.empty() && !rows.empty())
        columns.push_back({Message::tr("Value"), [](const ParsedRow& parsed) { return cellText(&parsed.fields); }});
    return columns;
}

} // namespace

PreviewRows::PreviewRows()
{
    setLayout(column({}));
}

/// Makes the table anew, since each reply has columns of its own.
void PreviewRows::setRows(const std::vector<Row>& rows, const QString& placeholder)
{
    std::vector<ParsedRow> parsed;
    parsed.reserve(rows.size());
    for (const Row& row : rows)
        parsed.push_back({row, parseStoredJson(row.payload)});

    delete m_grid;
    auto* model = new ListModel<ParsedRow>(nullptr, columnsFor(parsed));
    m_grid = new Grid(model, "previewRows", tr("Rows"));
    model->setParent(m_grid);
    m_grid->setPlaceholder(placeholder);
    layout()->addWidget(m_grid);
    model->setItems(std::move(parsed));
}

} // namespace tidemark::ui
