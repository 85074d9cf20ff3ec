#pragma once

#include "core/base/json_diff.h"
#include "core/state/records/run_text.h"
#include "core/state/status.h"

/// The tables that both the console and the command line show.
namespace tidemark {

template <typename Item>
struct Column {
    enum class Kind { Words, Number, Code };

    Message heading;
    std::function<QString(const Item&)> text;
    Kind kind = Kind::Words;
    /// What a number sorts by, where that is not its text.
    std::function<qint64(const Item&)> rank;

    static Column count(const Message& heading, const std::function<std::optional<qint64>(const Item&)>& value)
    {
        return {heading, [value](const Item& item) { return value(item) ? countText(*value(item)) : QString(); },
                Kind::Number, [value](const Item& item) { return value(item).value_or(-1); }};
    }

    static Column duration(const Message& heading, const std::function<Millis(const Item&)>& value)
    {
        return {heading, [value](const Item& item) { return durationText(value(item)); }, Kind::Number,
                [value](const Item& item) { return value(item).count(); }};
    }
};

template <typename Columns>
QStringList headingsOf(const Columns& columns)
{
    QStringList headings;
    for (const auto& column : columns)
        headings.append(column.heading.text());
    return headings;
}

template <typename Columns, typename Item>
QStringList cellsOf(const Columns& columns, const Item& item)
{
    QStringList cells;
    for (const auto& column : columns)
        cells.append(column.text(item));
    return cells;
}

std::vector<Column<StrategyStatus>> strategyColumns();
std::vector<Column<CoverageRange>> coverageColumns();
std::vector<Column<Run>> runColumns();
std::vector<Column<SliceReport>> sliceColumns();
std::vector<Column<RequestReport>> requestColumns();
std::vector<Column<SetAsideRow>> setAsideColumns();
std::vector<Column<Watermark>> watermarkColumns();
std::vector<Column<Difference>> differenceColumns(const Message& before, const Message& after);

} // namespace tidemark
