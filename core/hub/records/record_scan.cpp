#include "core/hub/records/record_scan.h"

#include "core/base/decimal.h"
#include "core/hub/records/record_set.h"

namespace tidemark {

namespace {

constexpr std::size_t recordsBetweenChecks = 2000;
/// Of a field with more, the counts of the values that were met first are right, and the others are left out.
constexpr qsizetype mostValuesCounted = 100'000;

/// Bytes that put empty values first, then numbers by their value, and then text.
std::string sortKeyOf(const QString& value)
{
    constexpr qsizetype longest = 100;
    const std::optional<Decimal> number = value.size() < longest ? Decimal::parse(value) : std::nullopt;
    if (!number)
        return value.isEmpty() ? std::string() : '3' + value.left(longest).toStdString();

    QString digits = number->text();
    const bool isNegative = digits.startsWith(u'-');
    digits.remove(u'-');
    const qsizetype whole = digits.contains(u'.') ? digits.indexOf(u'.') : digits.size();
    std::string key = static_cast<char>(std::min(whole, longest)) + digits.remove(u'.').toStdString();
    if (!isNegative)
        return '2' + key;
    std::ranges::transform(key, key.begin(), [](char byte) { return static_cast<char>('z' - byte); });
    return '1' + key + '~';
}

/// The code, the name and the ids are searched in SQL.
bool needsScanning(const RecordField& field, const QString& search)
{
    using Kind = RecordField::Kind;
    return field.kind > Kind::SourceId && field.kind != Kind::TargetId && field.mayContain(search);
}

/// Keeps the order in which it meets them.
class PathGatherer {
public:
    void add(const Json& value, const QString& path)
    {
        if (!value.members().empty()) {
            for (const Json::Member& member : value.members())
                add(member.value, path.isEmpty() ? member.key : path + u'.' + member.key);
        } else if (!value.items().empty() && value.items().front().isObject()) {
            for (const Json& line : value.items())
                add(line, path);
        } else if (!path.isEmpty() && m_paths.size() < mostPaths && !m_known.contains(path)) {
            m_known.insert(path);
            m_paths.append(path);
        }
    }

    const QStringList& paths() const { return m_paths; }

private:
    /// An object whose keys are data has no end of them.
    static constexpr qsizetype mostPaths = 2000;

    QSet<QString> m_known;
    QStringList m_paths;
};

} // namespace

RecordScan::RecordScan(Database& database, qint64 strategyId, const QTimeZone& zone, SharedProgress progress,
                       std::stop_token stop)
    : m_store(database, strategyId), m_zone(zone),
      m_progress(progress ? std::move(progress) : std::make_shared<ScanProgress>()), m_stop(std::move(stop))
{
}

Result<> RecordScan::forEach(const std::vector<qint64>& ids, const FieldReader& reader,
                             const std::function<Result<>(const Record&)>& visit)
{
    m_progress->total = std::ssize(ids);
    Result<> outcome;
    for (std::size_t first = 0; outcome && first < ids.size(); first += recordsBetweenChecks) {
        m_progress->done = static_cast<qint64>(first);
        if (m_progress->isCancelled || m_stop.stop_requested())
            return fail(Error::cancelled());
        m_store.skim(std::span(ids).subspan(first, std::min(recordsBetweenChecks, ids.size() - first)), reader,
                     [&](const Record& record) {
                         if (outcome)
                             outcome = visit(record);
                     });
    }
    return outcome;
}

Result<std::vector<qint64>> RecordScan::ids(const RecordView& view)
{
    const QString& search = view.filter.search;
    const RecordOrder& order = view.filter.order;
    // The tested fields, then the one to sort by, then the searched ones.
    std::vector<RecordField> fields;
    std::ranges::transform(view.tests, std::back_inserter(fields), &FieldTest::field);
    if (order.by.isInJson())
        fields.push_back(order.by);
    const qint64 firstSearched = std::ssize(fields);
    std::ranges::copy_if(view.columns, std::back_inserter(fields),
                         [&](const RecordField& field) { return !search.isEmpty() && needsScanning(field, search); });

    RecordFilter filter = view.filter;
    if (order.by.isInJson())
        filter.order = {};
    TM_TRY(std::vector<qint64> candidates, m_store.idsOnTwoThreads(filter));
    if (fields.empty())
        return candidates;

    RecordSet named;
    for (const qint64 id : candidates)
        named.insert(id);
    if (firstSearched < std::ssize(fields)) {
        filter.search.clear();
        candidates = m_store.ids(filter);
    }

    const FieldReader reader(fields);
    const QTimeZone ownZone = QTimeZone::systemTimeZone();
    const auto hasSearch = [&](const QStringList& values) {
        return values.join(", ").contains(search, Qt::CaseInsensitive);
    };
    // In the order of the file, since a large hub takes twice as long in any other.
    std::vector<qint64> asStored = candidates;
    std::ranges::sort(asStored);
    std::vector<std::pair<std::string, qint64>> found;
    TM_CHECK(forEach(asStored, reader, [&](const Record& record) -> Result<> {
        const std::vector<QStringList> values = reader.valuesOf(record);
        for (std::size_t place = 0; const FieldTest& test : view.tests) {
            if (!test.holdsFor(values[place++], test.field.isInJson() ? m_zone : ownZone))
                return {};
        }
        if (named.contains(record.id) || std::any_of(values.begin() + firstSearched, values.end(), hasSearch))
            found.emplace_back(order.by.isInJson() ? sortKeyOf(values[view.tests.size()].first()) : "", record.id);
        return {};
    }));

    if (!order.by.isInJson()) {
        RecordSet matching;
        for (const auto& entry : found)
            matching.insert(entry.second);
        std::erase_if(candidates, [&](qint64 id) { return !matching.contains(id); });
        return candidates;
    }
    std::ranges::stable_sort(found, [&](const auto& one, const auto& other) {
        return order.descending ? other.first < one.first : one.first < other.first;
    });
    candidates.resize(found.size());
    std::ranges::transform(found, candidates.begin(), [](const auto& entry) { return entry.second; });
    return candidates;
}

Result<ValueCounts> RecordScan::values(RecordView view, const RecordField& field)
{
    std::erase_if(view.tests, [&](const FieldTest& test) { return test.field == field; });
    view.filter.order = {};
    TM_TRY(const std::vector<qint64> records, ids(view));

    ValueCounts result;
    QHash<QString, qint64> counts;
    const FieldReader reader({field});
    TM_CHECK(forEach(records, reader, [&](const Record& record) -> Result<> {
        QStringList own = reader.valuesOf(record).front();
        own.removeDuplicates();
        for (const QString& value : std::as_const(own)) {
            if (counts.size() < mostValuesCounted || counts.contains(value))
                ++counts[value];
        }
        return {};
    }));

    for (auto count = counts.cbegin(); count != counts.cend(); ++count)
        result.listed.push_back({count.key(), count.value()});
    std::ranges::sort(result.listed, [](const ValueCount& one, const ValueCount& other) {
        return std::tie(other.records, one.value) < std::tie(one.records, other.value);
    });
    result.hasMore = result.listed.size() > ValueCounts::mostListed;
    result.listed.resize(std::min(result.listed.size(), ValueCounts::mostListed));
    return result;
}

Result<QStringList> RecordScan::sourcePaths(qint64 sample)
{
    std::vector<qint64> records = m_store.ids({});
    if (const qint64 all = std::ssize(records); sample > 1 && all > sample) {
        for (qint64 place = 0; place < sample; ++place)
            records[place] = records[place * (all - 1) / (sample - 1)];
        records.resize(sample);
    }
    PathGatherer gatherer;
    TM_CHECK(forEach(records, FieldReader({{RecordField::Kind::Source}}), [&](const Record& record) -> Result<> {
        gatherer.add(record.current.row(), {});
        return {};
    }));
    return gatherer.paths();
}

} // namespace tidemark
