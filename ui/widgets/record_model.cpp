#include "ui/widgets/record_model.h"

#include "core/service/record_service.h"
#include "core/state/records/run_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/tones.h"

namespace tidemark::ui {

RecordModel::RecordModel(RecordService& records, QObject* parent)
    : KeyedModel(parent), m_records(records),
      m_rows({[this](const std::vector<qint64>& ids) { return m_records.load(m_strategy, ids); }, &Record::id,
              [this](const Record& record) { return prepare(record); },
              [this](const Result<>& outcome) { outcome ? announceData() : emit failed(outcome.error()); }})
{
}

RecordModel::Loaded RecordModel::prepare(const Record& record) const
{
    return {m_reader.cellsOf(record), toneOf(record), record.output ? toneOf(record.output->state()) : Tone::Neutral};
}

void RecordModel::setColumns(const QString& strategy, std::vector<RecordColumn> columns)
{
    std::vector<RecordField> fields;
    std::ranges::transform(columns, std::back_inserter(fields), &RecordColumn::field);
    if (strategy == m_strategy && fields == m_fields && headingsOf(columns) == headingsOf(m_columns))
        return;
    if (std::exchange(m_strategy, strategy) != strategy)
        setKeys({});
    beginResetModel();
    m_columns = std::move(columns);
    m_fields = fields;
    m_reader = FieldReader(fields);
    m_rows.clear();
    endResetModel();
}

void RecordModel::setIds(std::vector<qint64> ids)
{
    m_rows.outdate();
    setKeys(std::move(ids));
}

int RecordModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant RecordModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return section < columnCount() ? m_columns[section].heading.text() : QString();
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole && section < columnCount())
        return plainTip(QString(m_columns[section].field.key() + u' ' + m_columns[section].label).trimmed());
    return role == Qt::TextAlignmentRole ? static_cast<int>(Qt::AlignLeft | Qt::AlignVCenter) : QVariant();
}

QVariant RecordModel::data(const QModelIndex& index, int role) const
{
    const Loaded* loaded = m_rows.at(keys(), index.row(), role == Qt::DisplayRole);
    if (!loaded)
        return role == Qt::DisplayRole && index.column() == 0 ? QString("…") : QVariant();

    const RecordColumn& column = m_columns[index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return visibleText(loaded->cells.at(index.column()));
    case RawTextRole:
        return loaded->cells.at(index.column());
    case Qt::FontRole:
        return column.isCode() ? theme::codeFont() : QVariant();
    case Qt::DecorationRole:
        return column.field.kind == RecordField::Kind::State      ? statusIcon(loaded->state)
               : column.field.kind == RecordField::Kind::Delivery ? statusIcon(loaded->delivery)
                                                                  : QVariant();
    default:
        return {};
    }
}

void RecordModel::sort(int column, Qt::SortOrder order)
{
    RecordOrder chosen = column >= 0 && column < columnCount() ? RecordOrder{m_columns[column].field} : RecordOrder();
    chosen.descending = column >= 0 && order == Qt::DescendingOrder;
    emit orderChosen(chosen);
}

void RecordModel::readRows(const std::vector<int>& rows, const std::function<void(const Cells&)>& done)
{
    whenDone(m_records.load(m_strategy, keysOf(rows)), this, [this, done](const Result<std::vector<Record>>& records) {
        if (!records)
            return emit failed(records.error());
        Cells cells(records->size());
        std::ranges::transform(*records, cells.begin(),
                               [this](const Record& record) { return m_reader.cellsOf(record); });
        done(cells);
    });
}

} // namespace tidemark::ui
