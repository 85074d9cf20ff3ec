#include "ui/pages/dictionaries/entry_model.h"

#include "ui/widgets/controls.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace tidemark::ui {
namespace {

/// Puts 2 before 10, and numbers before words.
std::pair<qsizetype, QString> sortKey(const QString& text)
{
    const bool isNumber = std::ranges::all_of(text, [](QChar character) { return character.isDigit(); });
    return {isNumber ? text.size() : std::numeric_limits<qsizetype>::max(), text};
}

} // namespace

/// Holds the other state of some lines, and swaps it in both to do and to undo.
class EntryModel::Edit : public QUndoCommand {
public:
    Edit(EntryModel& model, std::map<qint64, std::optional<DictionaryEntry>> lines, int column)
        : m_model(model), m_lines(std::move(lines)), m_column(column)
    {
    }

    void undo() override { redo(); }

    void redo() override
    {
        for (auto& [line, entry] : m_lines)
            m_model.exchange(line, entry);
        m_model.showLines();
        if (const int row = m_model.rowOf(m_lines.begin()->first); std::exchange(m_wasDone, true) && row >= 0)
            emit m_model.revisited(m_model.index(row, m_column));
    }

private:
    EntryModel& m_model;
    std::map<qint64, std::optional<DictionaryEntry>> m_lines;
    int m_column;
    bool m_wasDone = false;
};

const QString& EntryModel::Line::foldedText(int column)
{
    std::optional<QString>& text = folded.at(column);
    if (!text)
        text = entry ? foldKey(column == Source   ? entry->key
                               : column == Remark ? entry->remark
                                                  : entry->value)
                     : QString();
    return *text;
}

void EntryModel::load(const std::vector<DictionaryEntry>& entries)
{
    m_lines.clear();
    m_vacated.clear();
    m_index = {};
    m_saved.clear();
    m_savedRemarks.clear();
    for (const DictionaryEntry& entry : entries) {
        m_saved.insert(entry.key, entry.value);
        m_savedRemarks.insert(entry.key, entry.remark);
        m_lines.push_back({entry});
        m_index.add(entry.key);
    }
    m_entryCount = static_cast<int>(entries.size());
    sortLines();
    filterLines();
    showLines();
    m_history.clear();
}

void EntryModel::markSaved()
{
    m_saved.clear();
    m_savedRemarks.clear();
    for (const DictionaryEntry& entry : entries()) {
        m_saved.insert(entry.key, entry.value);
        m_savedRemarks.insert(entry.key, entry.remark);
    }
    showLines();
    m_history.setClean();
}

std::vector<DictionaryEntry> EntryModel::entries() const
{
    std::vector<DictionaryEntry> entries;
    for (const Line& line : m_lines) {
        if (line.entry)
            entries.push_back(*line.entry);
    }
    return entries;
}

std::vector<EntryChange> EntryModel::changes() const
{
    std::vector<EntryChange> changes;
    for (const Line& line : m_lines) {
        if (!line.entry || !line.wasEdited)
            continue;
        const auto saved = m_saved.constFind(line.entry->key);
        if (saved == m_saved.cend())
            changes.push_back({line.entry->key, std::nullopt, line.entry->value});
        else if (*saved != line.entry->value)
            changes.push_back({line.entry->key, *saved, line.entry->value});
    }
    for (const QString& key : m_vacated) {
        if (m_index.count(key) == 0 && m_saved.contains(key))
            changes.push_back({key, m_saved.value(key), std::nullopt});
    }
    return changes;
}

QMap<QString, QString> EntryModel::changedRemarks() const
{
    QMap<QString, QString> remarks;
    for (const Line& line : m_lines) {
        if (line.entry && line.wasEdited && m_savedRemarks.value(line.entry->key) != line.entry->remark)
            remarks.insert(line.entry->key, line.entry->remark);
    }
    return remarks;
}

const DictionaryEntry* EntryModel::entryAt(int row) const
{
    const qint64 line = row >= 0 && row < std::ssize(keys()) ? keys()[row] : std::ssize(m_lines);
    return line < std::ssize(m_lines) && m_lines[line].entry ? &*m_lines[line].entry : nullptr;
}

QString EntryModel::text(int row, int column) const
{
    const DictionaryEntry* entry = entryAt(row);
    if (!entry)
        return {};
    return column == Source   ? entry->key
           : column == Target ? entry->value
           : column == Remark ? entry->remark
                              : statusOf(*entry).first;
}

void EntryModel::setCells(const std::vector<Cell>& cells)
{
    const int emptyRow = rowCount() - 1;
    std::map<qint64, DictionaryEntry> edited;
    for (const Cell& cell : cells) {
        if (cell.text == text(cell.row, cell.column))
            continue;
        const qint64 line = cell.row < emptyRow ? keys()[cell.row] : std::ssize(m_lines) + cell.row - emptyRow;
        DictionaryEntry& entry = edited
                                     .try_emplace(line, DictionaryEntry{text(cell.row, Source), text(cell.row, Target),
                                                                        text(cell.row, Remark)})
                                     .first->second;
        (cell.column == Source ? entry.key : cell.column == Remark ? entry.remark : entry.value) = cell.text;
    }
    std::map<qint64, std::optional<DictionaryEntry>> lines;
    for (const auto& [line, entry] : edited)
        lines.emplace(line, entry.key.isEmpty() && entry.value.isEmpty() ? std::nullopt : std::optional(entry));
    if (!lines.empty())
        m_history.push(new Edit(*this, std::move(lines), cells.front().column));
}

void EntryModel::exchange(qint64 line, std::optional<DictionaryEntry>& entry)
{
    for (; line >= std::ssize(m_lines); m_lines.emplace_back())
        m_order.push_back(std::ssize(m_lines));
    const std::optional<DictionaryEntry>& present = m_lines[line].entry;
    const bool keepsKey = present && entry && present->key == entry->key;
    if (present && !keepsKey) {
        m_index.remove(present->key);
        m_vacated.insert(present->key);
    }
    if (entry && !keepsKey)
        m_index.add(entry->key);
    m_entryCount += (entry ? 1 : 0) - (present ? 1 : 0);
    entry = std::exchange(m_lines[line], {.entry = entry, .wasEdited = true}).entry;
}

void EntryModel::setFilter(const QString& text, Show show)
{
    m_filter = foldKey(text);
    if (std::exchange(m_show, show) != show)
        sortLines();
    filterLines();
    showLines();
}

void EntryModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    sortLines();
    showLines();
}

void EntryModel::sortLines()
{
    m_order.resize(m_lines.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    // Keys that clash belong side by side.
    const int column = m_sortColumn < 0 && m_show == Show::Problems ? Source : m_sortColumn;
    if (column < 0)
        return;
    std::vector<std::pair<qsizetype, QString>> ranks;
    for (Line& line : m_lines) {
        ranks.push_back(column == Status && line.entry
                            ? std::pair(static_cast<qsizetype>(stateOf(*line.entry)), line.foldedText(Source))
                            : sortKey(line.foldedText(column == Status ? Target : column)));
    }
    std::ranges::stable_sort(m_order, [&](qint64 one, qint64 other) {
        return m_sortOrder == Qt::AscendingOrder ? ranks[one] < ranks[other] : ranks[other] < ranks[one];
    });
}

void EntryModel::filterLines()
{
    const auto isWanted = [this](Line& line) {
        const DictionaryEntry& entry = *line.entry;
        if (!m_filter.isEmpty() && !line.foldedText(Source).contains(m_filter) &&
            !line.foldedText(Target).contains(m_filter) && !line.foldedText(Remark).contains(m_filter))
            return false;
        if (m_show == Show::Edited)
            return !m_saved.contains(entry.key) || m_saved.value(entry.key) != entry.value;
        return m_show == Show::All || stateOf(entry) <= State::LookAlike;
    };
    for (Line& line : m_lines)
        line.isShown = line.entry && isWanted(line);
}

void EntryModel::showLines()
{
    std::vector<qint64> shown;
    std::ranges::copy_if(m_order, std::back_inserter(shown),
                         [this](qint64 line) { return m_lines[line].entry && m_lines[line].isShown; });
    shown.push_back(std::ssize(m_lines)); // The empty row has the key of the line that it will become.
    if (shown != keys())
        emit aboutToRearrange();
    setKeys(std::move(shown));
}

EntryModel::State EntryModel::stateOf(const DictionaryEntry& entry) const
{
    if (m_index.count(entry.key) > 1)
        return State::Duplicate;
    if (m_index.lookAlikeCount() > 0 && !m_index.lookAlikes(entry.key).isEmpty())
        return State::LookAlike;
    const auto saved = m_saved.constFind(entry.key);
    return saved == m_saved.cend() ? State::New : *saved == entry.value ? State::Saved : State::Changed;
}

std::pair<QString, Tone> EntryModel::statusOf(const DictionaryEntry& entry) const
{
    switch (stateOf(entry)) {
    case State::Duplicate:
        return {tr("Appears %1 times").arg(m_index.count(entry.key)), Tone::Bad};
    case State::LookAlike:
        return {tr("Looks like \"%1\"").arg(visibleText(m_index.lookAlikes(entry.key).first())), Tone::Warning};
    case State::Changed:
        return {tr("Was \"%1\"").arg(visibleText(m_saved.value(entry.key))), Tone::Accent};
    case State::New:
        if (entry.value.isEmpty())
            return {tr("New, with an empty target"), Tone::Warning};
        return {entry.key.isEmpty() ? tr("New, for an empty value") : tr("New"), Tone::Accent};
    case State::Saved:
        break;
    }
    return {entry.key.isEmpty() ? tr("For an empty value") : QString(), Tone::Neutral};
}

QVariant EntryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Source value"), tr("Target value"), tr("Status"), tr("Remark")}.value(section);
    return role == Qt::TextAlignmentRole ? static_cast<int>(Qt::AlignVCenter | Qt::AlignLeft) : QVariant();
}

Qt::ItemFlags EntryModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    return index.column() == Status ? Qt::ItemIsEnabled : Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable;
}

QVariant EntryModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::EditRole || role == RawTextRole)
        return text(index.row(), index.column());
    const DictionaryEntry* entry = entryAt(index.row());
    if (!entry && index.column() == Source && role == Qt::DisplayRole)
        return tr("Type or paste here");
    if (!entry)
        return role == Qt::ForegroundRole ? theme::color(Tone::Neutral) : QVariant();
    if (role == Qt::DisplayRole)
        return visibleText(text(index.row(), index.column()));
    if (index.column() != Status)
        return role == Qt::FontRole && index.column() != Remark ? theme::codeFont() : QVariant();
    if (role == Qt::ForegroundRole)
        return theme::color(statusOf(*entry).second);
    if (role == Qt::DecorationRole && stateOf(*entry) != State::Saved)
        return stateOf(*entry) <= State::LookAlike ? statusIcon(statusOf(*entry).second) : icon("edit", Tone::Accent);
    return {};
}

bool EntryModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    setCells({{index.row(), index.column(), value.toString()}});
    return true;
}

} // namespace tidemark::ui
