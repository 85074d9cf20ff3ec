#pragma once

#include "core/report/record_columns.h"
#include "ui/theme/theme.h"
#include "ui/widgets/keyed_model.h"
#include "ui/widgets/lazy_rows.h"

namespace tidemark {
class RecordService;
}

namespace tidemark::ui {

/// Holds the id of every record in a list, and loads only the rows that a view asks for.
class RecordModel : public KeyedModel {
    Q_OBJECT

public:
    RecordModel(RecordService& records, QObject* parent);

    /// Resets the model only where the strategy or the columns are others than before.
    void setColumns(const QString& strategy, std::vector<RecordColumn> columns);
    /// Rows that are loaded keep showing while they are loaded again, so that a refresh does not flicker.
    void setIds(std::vector<qint64> ids);

    const std::vector<RecordColumn>& columns() const { return m_columns; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    /// The hub does the sorting.
    void sort(int column, Qt::SortOrder order) override;
    void readRows(const std::vector<int>& rows, const std::function<void(const Cells&)>& done) override;

signals:
    void orderChosen(const tidemark::RecordOrder& order);
    void failed(const tidemark::Error& error);

private:
    struct Loaded {
        QStringList cells;
        Tone state;
        Tone delivery;
    };

    Loaded prepare(const Record& record) const;

    RecordService& m_records;
    QString m_strategy;
    std::vector<RecordColumn> m_columns;
    std::vector<RecordField> m_fields;
    FieldReader m_reader;
    mutable LazyRows<Record, Loaded> m_rows;
};

} // namespace tidemark::ui
