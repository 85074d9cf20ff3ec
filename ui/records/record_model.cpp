#include "ui/records/record_model.h"

#include "core/model/wording.h"
#include "core/service/record_service.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/tones.h"

namespace tidemark::ui {
namespace {

constexpr int rowsAround = 40;
constexpr int mostWanted = 600;

QStringList textsOf(const Record& record)
{
    return {record.number,
            record.name,
            stateText(record),
            record.sourceId,
            localText(record.current.storedAt),
            QString::number(record.current.batch)};
}

} // namespace

RecordModel::RecordModel(RecordService& records, QObject* parent) : KeyedModel(parent), m_records(records) {}

void RecordModel::setIds(const QString& strategy, std::vector<qint64> ids)
{
    m_strategy = strategy;
    ++m_generation;
    setKeys(std::move(ids));
}

QVariant RecordModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const QStringList headings{tr("Code"), tr("Name"), tr("State"), tr("ID at source"), tr("Last change"), tr("Batch")};
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return headings.value(section);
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
        return role == Qt::DisplayRole && index.column() == Number ? QString("…") : QVariant();

    switch (role) {
    case Qt::DisplayRole:
        return visibleText(textsOf(loaded->record).at(index.column()));
    case Qt::FontRole:
        return index.column() == Number || index.column() == SourceId ? theme::codeFont() : QVariant();
    case Qt::DecorationRole:
        return index.column() == State ? statusIcon(toneOf(loaded->record)) : QVariant();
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
                Record summary = record;
                summary.current.payload = summary.current.detail = summary.current.decrypted = {};
                m_cache.insert(record.id, new Loaded{summary, generation});
            }
            if (!records->empty() && rowCount() > 0)
                emit dataChanged(index(0, 0), index(rowCount() - 1, FieldCount - 1));
        });
}

void RecordModel::sort(int column, Qt::SortOrder order)
{
    using Order = RecordFilter::Order;
    const Order byField[] = {Order::Number, Order::Name, Order::State, Order::SourceId, Order::Batch, Order::Batch};
    emit orderChosen(column < 0 ? Order::Arrival : byField[column], column >= 0 && order == Qt::DescendingOrder);
}

void RecordModel::readRows(const std::vector<int>& rows, const std::function<void(const Cells&)>& done)
{
    std::vector<qint64> ids(rows.size());
    std::ranges::transform(rows, ids.begin(), [this](int row) { return keys()[row]; });
    whenDone(m_records.load(m_strategy, ids), this, [this, done](const Result<std::vector<Record>>& records) {
        if (!records)
            return emit failed(records.error());
        Cells cells(records->size());
        std::ranges::transform(*records, cells.begin(), textsOf);
        done(cells);
    });
}

} // namespace tidemark::ui
