#include "ui/pages/reconcile/comparison_model.h"

#include "core/base/json_parser.h"
#include "core/expression/field_path.h"
#include "core/service/reconcile_service.h"
#include "ui/pages/reconcile/difference_delegate.h"
#include "ui/widgets/controls.h"

namespace tidemark::ui {

namespace {

QString verdictOf(const ComparedRow& row)
{
    if (row.match() == Match::Same)
        return row.diagnosis.evidence.isEmpty() ? QString() : ComparisonModel::tr("Excluded from delivery");
    if (row.suggestion && isDrift(row.match()))
        return ComparisonModel::tr("May be %1")
            .arg(row.recordId ? row.suggestion->otherNumber : row.suggestion->hubNumber);
    return isDrift(row.match()) && row.diagnosis.cause != DriftCause::Unknown ? row.causeText()
                                                                              : title(row.match(), row.atOdds().side);
}

/// What `text` has in the place of `other`, with a little of what is around it.
QString excerptOf(const QString& text, const QString& other)
{
    constexpr int context = 2;
    constexpr int longest = 9;
    if (text.isEmpty())
        return "\"\"";
    if (std::max(text.size(), other.size()) <= longest)
        return text;
    const int start = std::max(differingSpan(text, other).first - context, 0);
    return (start > 0 ? "…" : "") + text.mid(start, longest) + (start + longest < text.size() ? "…" : "");
}

/// The first field that differs, with the hub's value and the other side's.
QString changeOf(const ComparedRow& row)
{
    const ComparedRow::Counterpart& other = row.atOdds();
    if (other.fields.isEmpty())
        return {};
    const FieldPath path(other.fields.first());
    const QString own = path.gatheredFrom(parseStoredJson(row.hub)).plainText();
    const QString theirs = path.gatheredFrom(parseStoredJson(other.row)).plainText();
    const qsizetype more = row.fields().size() - 1;
    return QString("%1: %2 ≠ %3").arg(other.fields.first(), excerptOf(own, theirs), excerptOf(theirs, own)) +
           (more > 0 ? QString(" (+%1)").arg(more) : QString());
}

Comparison withDifferingFieldsFirst(Comparison comparison)
{
    std::ranges::stable_sort(comparison.fields, std::greater(),
                             [&](const QString& field) { return comparison.differingFields.value(field); });
    return comparison;
}

} // namespace

Tone toneOf(Match match)
{
    const Tone tones[] = {Tone::Good, Tone::Warning, Tone::Warning, Tone::Bad,
                          Tone::Bad,  Tone::Bad,     Tone::Accent,  Tone::Neutral};
    return tones[static_cast<int>(match)];
}

QIcon iconOf(Match match)
{
    const char* const names[] = {"same", "changed", "renumbered", "duplicate", "only-here", "add", "pull", "good"};
    return icon(names[static_cast<int>(match)], toneOf(match));
}

ComparisonModel::ComparisonModel(ReconcileService& service, QObject* parent)
    : KeyedModel(parent), m_service(service),
      m_rows(
          {[this](const std::vector<qint64>& positions) { return m_service.rows(m_comparison.run.batch, positions); },
           &ComparedRow::position, [this](const ComparedRow& row) { return prepare(row); },
           [this](const Result<>& outcome) { outcome ? announceData() : emit failed(outcome.error()); }})
{
}

void ComparisonModel::setComparison(const Comparison& comparison)
{
    if (comparison.run.batch == m_comparison.run.batch) {
        const QStringList order = m_comparison.fields;
        m_comparison = comparison;
        m_comparison.fields = order;
        return emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
    setMarks({});
    beginResetModel();
    m_comparison = withDifferingFieldsFirst(comparison);
    m_panes.assign(comparison.against.sides.begin(), comparison.against.sides.end());
    m_panes.insert(m_panes.begin() + comparison.against.has(Side::Source), std::nullopt);
    m_rows.clear();
    endResetModel();
}

void ComparisonModel::setMarks(std::vector<RowMark> marks)
{
    m_marks = std::move(marks);
    std::vector<qint64> positions(m_marks.size());
    std::ranges::transform(m_marks, positions.begin(), &RowMark::position);
    m_rows.outdate();
    setKeys(std::move(positions));
}

QString ComparisonModel::paneTitle(int pane) const
{
    const std::optional<Side> side = m_panes.at(pane);
    if (side == Side::Source && m_panes.size() > 2)
        return tr("Source, as mapped");
    return !side ? tr("Hub") : side == Side::File ? m_comparison.against.text() : title(*side);
}

ComparisonModel::Prepared ComparisonModel::prepare(const ComparedRow& row) const
{
    Prepared prepared{row, {{row.number()}, {verdictOf(row)}, {changeOf(row)}}};
    const Json hub = parseStoredJson(row.hub);
    std::vector<Json> others(row.others.size());
    std::ranges::transform(row.others, others.begin(), parseStoredJson, &ComparedRow::Counterpart::row);

    for (const std::optional<Side>& pane : m_panes) {
        for (const QString& field : m_comparison.fields) {
            const FieldPath path(field);
            // For the hub's pane, the first side from which it differs here.
            const auto other = std::ranges::find_if(row.others, [&](const ComparedRow::Counterpart& one) {
                return pane ? one.side == pane : one.fields.contains(field);
            });
            const Json& theirs = other == row.others.end() ? hub : others[other - row.others.begin()];
            const Json& own = pane ? theirs : hub;
            const Json* value = path.find(own);
            SideCell cell{value && value->isNull() ? "null" : path.gatheredFrom(own).plainText()};
            if (own.isNull())
                cell.look = SideCell::Look::Gap;
            else if (other != row.others.end() && other->fields.contains(field))
                cell = {cell.text, SideCell::Look::Differs, path.gatheredFrom(pane ? hub : theirs).plainText()};
            else if (value && value->isNull())
                cell.look = SideCell::Look::Null;
            prepared.cells.push_back(std::move(cell));
        }
    }
    return prepared;
}

const ComparedRow* ComparisonModel::rowAt(int row) const
{
    const Prepared* prepared = m_rows.at(keys(), row, true);
    return prepared ? &prepared->row : nullptr;
}

int ComparisonModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : columnOf(static_cast<int>(m_panes.size()), 0);
}

QVariant ComparisonModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignLeft | Qt::AlignVCenter);
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical) {
        QStringList titles;
        for (int pane = 0; pane < std::ssize(m_panes); ++pane)
            titles.append(m_panes[pane] ? title(*m_panes[pane]) : paneTitle(pane));
        return titles.join(u'\n');
    }
    if (section >= columnCount())
        return {};
    if (section < LeadCount)
        return section == Code ? tr("Code") : section == Verdict ? tr("Reason") : tr("Hub ≠ other side");
    const QString& field = m_comparison.fields[(section - LeadCount) % fieldCount()];
    const qint64 differing = m_comparison.differingFields.value(field);
    return differing == 0 ? field : tr("%1  ≠ %2").arg(field, countText(differing));
}

QVariant ComparisonModel::data(const QModelIndex& index, int role) const
{
    const Prepared* prepared = m_rows.at(keys(), index.row(), role == Qt::DisplayRole);
    if (!prepared)
        return role == Qt::DisplayRole && index.column() == Code ? QString("…") : QVariant();
    const SideCell& cell = prepared->cells.at(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return visibleText(cell.text);
    case Qt::ToolTipRole:
        return index.column() == Change && !cell.text.isEmpty() ? plainTip(visibleText(cell.text)) : QVariant();
    case CellRole:
        return QVariant::fromValue(cell);
    case Qt::FontRole:
        return index.column() == Code ? theme::codeFont() : QVariant();
    case Qt::DecorationRole:
        return index.column() == Code ? iconOf(prepared->row.match()) : QVariant();
    case Qt::AccessibleDescriptionRole:
        return cell.look == SideCell::Look::Differs ? tr("differs from %1").arg(cell.against)
                                                    : title(prepared->row.match(), prepared->row.atOdds().side);
    default:
        return {};
    }
}

void ComparisonModel::readRows(const std::vector<int>& rows, const std::function<void(const Cells&)>& done)
{
    whenDone(m_service.rows(m_comparison.run.batch, keysOf(rows)), this,
             [this, done](const Result<std::vector<ComparedRow>>& found) {
                 if (!found)
                     return emit failed(found.error());
                 Cells cells;
                 for (const ComparedRow& row : *found) {
                     const Prepared prepared = prepare(row);
                     std::ranges::transform(prepared.cells, std::back_inserter(cells.emplace_back()), &SideCell::text);
                 }
                 done(cells);
             });
}

} // namespace tidemark::ui
