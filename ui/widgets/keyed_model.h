#pragma once

#include <QAbstractTableModel>

namespace tidemark::ui {

/// A table whose rows have keys that last, so that a refresh or a new order keeps the selection and the scroll.
class KeyedModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// A cell's text as it is, where the display makes spaces and line breaks visible.
    static constexpr int RawTextRole = Qt::UserRole;
    using Cells = std::vector<QStringList>;

    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rowCount; }
    const std::vector<qint64>& keys() const { return m_keys; }
    /// -1 where no row has it.
    int rowOf(qint64 key) const;

    /// Gives every cell of these rows, for copying. A model that loads lazily answers later.
    virtual void readRows(const std::vector<int>& rows, const std::function<void(const Cells&)>& done);

protected:
    /// While this runs, views may ask for rows past the end of keys().
    void setKeys(std::vector<qint64> keys);
    std::vector<qint64> keysOf(const std::vector<int>& rows) const;
    /// Tells views that any cell may have changed.
    void announceData();

private:
    void followKeys(const std::vector<qint64>& oldKeys);

    std::vector<qint64> m_keys;
    int m_rowCount = 0;
};

} // namespace tidemark::ui
