#include "ui/widgets/record_model.h"

#include "core/model/wording.h"
#include "core/service/record_service.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/tones.h"

namespace tidemark::ui {
namespace {

constexpr int rowsAround = 40;
constexpr int mostWanted = 600;

} // namespace

RecordModel::RecordModel(RecordService& records, QObject* parent) : KeyedModel(parent), m_records(records) {}

void RecordModel::setColumns(const QString& strategy, std::vector<RecordColumn> columns)
{
    if (strategy == m_strategy && headingsOf(columns) == headingsOf(m_columns))
        return;
    if (std::exchange(m_strategy, strategy) != strategy)
        setKeys({});
    beginResetModel();
    m_columns = std::move(columns);
    m_cache.clear();
    m_underWay.clear();
    ++m_generation;
    endResetModel();
}

void RecordModel::setIds(std::vector<qint64> ids)
{
    ++m_generation;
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
    return role == Qt::TextAlignmentRole ? static_cast<int>(Qt::AlignLeft | Qt::AlignVCenter) : QVariant();
}

QVariant RecordModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || index.row() >= std::ssize(keys()))
        return {};
    const Loaded* loaded = m_cache.object(keys()[index.row()]);
    if (role == Qt::DisplayRole && (!loaded || loaded->generation != m_generation))
        want(index.row());
    if (!loaded)
        return role == Qt::DisplayRole && index.column() == 0 ? QString("…") : QVariant();

    const RecordColumn& column = m_columns[index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return visibleText(loaded->cells.at(index.column()));
    case Qt::FontRole:
        return column.kind == RecordColumn::Kind::Code ? theme::codeFont() : QVariant();
    case Qt::DecorationRole:
        return column.order.by == RecordOrder::By::State      ? statusIcon(loaded->state)
               : column.order.by == RecordOrder::By::Delivery ? statusIcon(loaded->delivery)
                                                              : QVariant();
    default:
        return {};
    }
}

void RecordModel::want(int row) const
{
    if (m_wanted.contains(keys()[row]) || m_underWay.contains(keys()[row]))
        return;
    // In a fast scroll, the rows that were wanted a moment ago are far away by now.
    if (m_wanted.size() > mostWanted)
        m_wanted.clear();
    if (m_wanted.isEmpty())
        QMetaObject::invokeMethod(const_cast<RecordModel*>(this), &RecordModel::loadWanted, Qt::QueuedConnection);
    for (int near = std::max(row - rowsAround, 0); near < std::min<qint64>(row + rowsAround, std::ssize(keys()));
         ++near)
        m_wanted.insert(keys()[near]);
}

void RecordModel::loadWanted()
{
    m_loader.load(
        [this] {
            m_underWay = std::exchange(m_wanted, {});
            return m_records.load(m_strategy, {m_underWay.begin(), m_underWay.end()});
        },
        [this, generation = m_generation](const Result<std::vector<Record>>& records) {
            if (!records)
                return emit failed(records.error());
            for (const Record& record : *records) {
                m_underWay.remove(record.id);
                const Tone delivery = record.output ? toneOf(record.output->state()) : Tone::Neutral;
                m_cache.insert(record.id, new Loaded{cellsOf(m_columns, record), toneOf(record), delivery, generation});
            }
            if (!records->empty() && rowCount() > 0)
                emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        });
}

void RecordModel::sort(int column, Qt::SortOrder order)
{
    RecordOrder chosen = column >= 0 && column < columnCount() ? m_columns[column].order : RecordOrder();
    chosen.descending = column >= 0 && order == Qt::DescendingOrder;
    emit orderChosen(chosen);
}

void RecordModel::readRows(const std::vector<int>& rows, const std::function<void(const Cells&)>& done)
{
    std::vector<qint64> ids(rows.size());
    std::ranges::transform(rows, ids.begin(), [this](int row) { return keys()[row]; });
    whenDone(m_records.load(m_strategy, ids), this, [this, done](const Result<std::vector<Record>>& records) {
        if (!records)
            return emit failed(records.error());
        Cells cells(records->size());
        std::ranges::transform(*records, cells.begin(),
                               [this](const Record& record) { return cellsOf(m_columns, record); });
        done(cells);
    });
}

} // namespace tidemark::ui
