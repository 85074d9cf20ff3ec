#pragma once

#include "core/report/columns.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/keyed_model.h"

namespace tidemark::ui {

/// A sortable table over items that are all in memory.
template <typename Item>
class ListModel : public KeyedModel {
public:
    /// Without a `key`, an item is known by its place in the list, which suits a list that only grows.
    ListModel(QObject* parent, std::vector<Column<Item>> columns, std::function<qint64(const Item&)> key = {})
        : KeyedModel(parent), m_columns(std::move(columns)), m_key(std::move(key))
    {
    }

    /// Shows that column as a status, with an icon and a colour.
    void setStatus(int column, std::function<Tone(const Item&)> tone)
    {
        m_statusColumn = column;
        m_tone = std::move(tone);
    }

    void setItems(std::vector<Item> items)
    {
        m_items = std::move(items);
        m_places.clear();
        std::vector<qint64> keys;
        for (std::size_t place = 0; place < m_items.size(); ++place) {
            keys.push_back(m_key ? m_key(m_items[place]) : static_cast<qint64>(place));
            m_places.insert(keys.back(), place);
        }
        if (m_sortColumn >= 0) {
            std::ranges::stable_sort(keys, [this](qint64 one, qint64 other) {
                return m_sortOrder == Qt::AscendingOrder ? precedes(one, other) : precedes(other, one);
            });
        }
        setKeys(std::move(keys));
    }

    const std::vector<Item>& items() const { return m_items; }
    /// Nothing for a row that there is not.
    const Item* at(int row) const { return row >= 0 && row < std::ssize(keys()) ? find(keys()[row]) : nullptr; }

    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
            return m_columns.at(section).heading.text();
        return orientation == Qt::Horizontal && role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Item* item = at(index.row());
        if (!item)
            return {};
        const Column<Item>& column = m_columns[index.column()];
        const bool isStatus = index.column() == m_statusColumn;
        switch (role) {
        case Qt::DisplayRole:
            return visibleText(column.text(*item));
        case RawTextRole:
            return column.text(*item);
        case Qt::TextAlignmentRole:
            return alignmentOf(index.column());
        case Qt::FontRole:
            return column.kind == Column<Item>::Kind::Code ? theme::codeFont() : QVariant();
        case Qt::DecorationRole:
            return isStatus ? statusIcon(m_tone(*item)) : QVariant();
        case Qt::ForegroundRole:
            return isStatus ? theme::color(m_tone(*item)) : QVariant();
        default:
            return {};
        }
    }

    void sort(int column, Qt::SortOrder order) override
    {
        m_sortColumn = column;
        m_sortOrder = order;
        setItems(std::exchange(m_items, {}));
    }

private:
    const Item* find(qint64 key) const { return m_places.contains(key) ? &m_items[m_places.value(key)] : nullptr; }

    bool precedes(qint64 oneKey, qint64 otherKey) const
    {
        const Column<Item>& column = m_columns[m_sortColumn];
        const Item& one = *find(oneKey);
        const Item& other = *find(otherKey);
        return column.rank ? column.rank(one) < column.rank(other) : column.text(one) < column.text(other);
    }

    QVariant alignmentOf(int column) const
    {
        const bool isNumber = m_columns.at(column).kind == Column<Item>::Kind::Number;
        return static_cast<int>(Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft));
    }

    std::vector<Column<Item>> m_columns;
    std::function<qint64(const Item&)> m_key;
    std::function<Tone(const Item&)> m_tone;
    std::vector<Item> m_items;
    QHash<qint64, std::size_t> m_places;
    int m_statusColumn = -1;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace tidemark::ui
