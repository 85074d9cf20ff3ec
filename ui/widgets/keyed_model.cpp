#include "ui/widgets/keyed_model.h"

namespace tidemark::ui {

int KeyedModel::rowOf(qint64 key) const
{
    const auto found = std::ranges::find(m_keys, key);
    return found == m_keys.end() ? -1 : static_cast<int>(found - m_keys.begin());
}

void KeyedModel::readRows(const std::vector<int>& rows, const std::function<void(const Cells&)>& done)
{
    Cells cells;
    for (const int row : rows) {
        cells.emplace_back();
        for (int column = 0; column < columnCount(); ++column)
            cells.back().append(index(row, column).data(RawTextRole).toString());
    }
    done(cells);
}

void KeyedModel::setKeys(std::vector<qint64> keys)
{
    const int count = static_cast<int>(keys.size());
    const bool onlyGrows = keys.size() >= m_keys.size() && std::equal(m_keys.begin(), m_keys.end(), keys.begin());
    if (count > m_rowCount) {
        beginInsertRows({}, m_rowCount, count - 1);
        m_rowCount = count;
        if (onlyGrows)
            m_keys.swap(keys);
        endInsertRows();
    }
    if (!onlyGrows) {
        emit layoutAboutToBeChanged();
        m_keys.swap(keys);
        followKeys(keys);
        emit layoutChanged();
    }
    if (count < m_rowCount) {
        beginRemoveRows({}, count, m_rowCount - 1);
        m_rowCount = count;
        endRemoveRows();
    }
    announceData();
}

std::vector<qint64> KeyedModel::keysOf(const std::vector<int>& rows) const
{
    std::vector<qint64> keys(rows.size());
    std::ranges::transform(rows, keys.begin(), [this](int row) { return m_keys[row]; });
    return keys;
}

void KeyedModel::announceData()
{
    if (m_rowCount > 0)
        emit dataChanged(index(0, 0), index(m_rowCount - 1, columnCount() - 1));
}

void KeyedModel::followKeys(const std::vector<qint64>& oldKeys)
{
    const QModelIndexList held = persistentIndexList();
    const auto keyOf = [&](const QModelIndex& old) {
        return old.row() < std::ssize(oldKeys) ? oldKeys[old.row()] : -1;
    };
    QHash<qint64, int> newRows;
    for (const QModelIndex& old : held)
        newRows.insert(keyOf(old), -1);
    for (int row = 0; !held.isEmpty() && row < std::ssize(m_keys); ++row) {
        if (const auto wanted = newRows.find(m_keys[row]); wanted != newRows.end())
            *wanted = row;
    }
    QModelIndexList moved;
    for (const QModelIndex& old : held)
        moved.append(index(newRows.value(keyOf(old)), old.column()));
    changePersistentIndexList(held, moved);
}

} // namespace tidemark::ui
