#include "core/mapping/record_finder.h"

#include "core/hub/delivery/link_store.h"
#include "core/hub/records/record_store.h"
#include "core/project/mapping/mapping.h"

namespace tidemark {
namespace {

// A preview is worked out on every keystroke.
constexpr int mostSearched = 20'000;
constexpr int mostRecordsWithLinesKept = 64;

} // namespace

std::optional<Json> hubValue(const Record& record, const QString& name)
{
    if (name == variables::hubId)
        return record.id;
    if (name == variables::sourceId)
        return record.sourceId;
    if (name == variables::code)
        return record.number;
    return name == variables::enabled ? std::optional<Json>(record.current.enabled) : std::nullopt;
}

Json sourceValue(const Record& record, const Json& row, const QString& name)
{
    const std::optional<Json> known = hubValue(record, name);
    return known ? *known : FieldPath(name).in(row);
}

QStringList keyTextsOf(const Record& record, const Json& row, const LookupKey& key)
{
    QStringList values;
    std::vector<std::pair<qsizetype, FieldPath>> ofLines;
    for (const QString& field : key.fields) {
        const std::optional<LineField> ofLine = LineField::of(field);
        if (ofLine)
            ofLines.emplace_back(values.size(), ofLine->field);
        values.append(ofLine ? QString() : sourceValue(record, row, field).plainText());
    }
    if (ofLines.empty())
        return {LookupKey::textOf(values)};

    QStringList texts;
    for (const Json& line : FieldPath(key.list()).in(row).items()) {
        for (const auto& [place, path] : ofLines)
            values[place] = path.in(line).plainText();
        texts.append(LookupKey::textOf(values));
    }
    return texts;
}

std::vector<Record> RecordFinder::find(qint64 strategyId, const LookupKey& key, const QString& text)
{
    const qint64 link = lookupLink(strategyId, key.name(), text);
    std::vector<Record> linked;
    for (const qint64 sought : {link, ofDeleted(link)}) {
        for (const qint64 id : linked.empty() ? LinkStore(m_database).twoProviders(sought) : std::vector<qint64>())
            linked.push_back(*loadRecord(m_database, id));
    }
    if (!linked.empty() || !m_searches)
        return linked;

    const std::vector<qint64> ids = search(strategyId, key, text);
    std::vector<Record> live;
    std::vector<Record> deleted;
    for (auto id = ids.begin(); id != ids.end() && live.size() < 2; ++id) {
        Record record = *loadRecord(m_database, *id);
        (record.current.deleted ? deleted : live).push_back(std::move(record));
    }
    return live.empty() ? deleted : live;
}

std::vector<Json> RecordFinder::linesOf(const Record& record, const LookupKey& key, const QString& text)
{
    const Index index{record.id, key.name()};
    if (!m_lines.contains(index)) {
        if (m_lines.size() == mostRecordsWithLinesKept)
            m_lines.clear();
        const Json row = record.current.row();
        const QStringList texts = keyTextsOf(record, row, key);
        const std::vector<Json>& lines = FieldPath(key.list()).in(row).items();
        QMultiHash<QString, Json>& byText = m_lines[index];
        for (qsizetype i = 0; i < std::ssize(lines); ++i)
            byText.insert(texts[i], lines[i]);
    }
    const QList<Json> found = m_lines[index].values(text);
    return {found.begin(), found.end()};
}

std::vector<qint64> RecordFinder::search(qint64 strategyId, const LookupKey& key, const QString& text)
{
    RecordStore records(m_database, strategyId);
    if (key.name() == variables::code)
        return records.withCode(text);
    if (key.name() == variables::sourceId) {
        const std::optional<qint64> id = records.find(text);
        return id ? std::vector{*id} : std::vector<qint64>();
    }
    const Index index{strategyId, key.name()};
    if (!m_searched.contains(index)) {
        QMultiHash<QString, qint64>& byText = m_searched[index];
        for (const qint64 id : records.ids({}, mostSearched)) {
            const Record record = *loadRecord(m_database, id);
            QStringList texts = keyTextsOf(record, record.current.row(), key);
            texts.removeDuplicates();
            for (const QString& own : texts)
                byText.insert(own, id);
        }
    }
    const QList<qint64> ids = m_searched[index].values(text);
    return {ids.begin(), ids.end()};
}

} // namespace tidemark
