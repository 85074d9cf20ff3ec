#include "core/hub/records/record_scan.h"

#include "core/base/decimal.h"
#include "core/hub/db/read_aside.h"
#include "core/hub/delivery/route_store.h"
#include "core/hub/project/project_store.h"

namespace tidemark {

namespace {

constexpr std::size_t recordsBetweenChecks = 2000;
/// Of a field with more, the counts of the values that were met first are right, and the others are left out.
constexpr qsizetype mostValuesCounted = 100'000;

std::vector<RecordField> testedFields(const std::vector<FieldTest>& tests)
{
    std::vector<RecordField> fields;
    std::ranges::transform(tests, std::back_inserter(fields), &FieldTest::field);
    return fields;
}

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
    : m_database(database), m_strategy(strategyId), m_store(database, strategyId), m_zone(zone),
      m_progress(progress ? std::move(progress) : std::make_shared<ScanProgress>()), m_stop(std::move(stop))
{
}

Result<> RecordScan::forEach(std::span<const qint64> ids, const FieldReader& reader, const Visitor& visit)
{
    m_progress->done = 0;
    m_progress->total = std::ssize(ids);
    return walk(m_store, ids, reader, visit);
}

Result<> RecordScan::walk(RecordStore& store, std::span<const qint64> ids, const FieldReader& reader,
                          const Visitor& visit) const
{
    Result<> outcome;
    while (outcome && !ids.empty()) {
        if (m_progress->isCancelled || m_stop.stop_requested())
            return fail(Error::cancelled());
        const std::span some = ids.first(std::min(recordsBetweenChecks, ids.size()));
        store.skim(some, reader, [&](const Record& record) {
            if (outcome)
                outcome = visit(record);
        });
        m_progress->done += std::ssize(some);
        ids = ids.subspan(some.size());
    }
    return outcome;
}

Result<RecordScan::Hits> RecordScan::sift(std::vector<qint64> ids, const FieldReader& reader, const Judge& judge)
{
    // In the order of the file, since a large hub takes twice as long in any other.
    if (!std::ranges::is_sorted(ids))
        std::ranges::sort(ids);
    m_progress->done = 0;
    m_progress->total = std::ssize(ids);
    const auto siftPart = [&](RecordStore& store, std::span<const qint64> part) -> Result<Hits> {
        Hits hits;
        TM_CHECK(walk(store, part, reader, [&](const Record& record) -> Result<> {
            if (std::optional<std::string> key = judge(record.id, reader.valuesOf(record)))
                hits.emplace_back(std::move(*key), record.id);
            return {};
        }));
        return hits;
    };
    if (ids.size() <= recordsBetweenChecks)
        return siftPart(m_store, ids);

    const std::size_t half = ids.size() / 2;
    std::future<Result<Hits>> behind = readAside(m_database, [&](Database& second) {
        RecordStore store(second, m_strategy);
        return siftPart(store, std::span(ids).subspan(half));
    });
    TM_TRY(Hits hits, siftPart(m_store, std::span(ids).first(half)));
    TM_TRY(Hits later, behind.get());
    std::ranges::move(later, std::back_inserter(hits));
    return hits;
}

/// The first values are those of the tests' fields.
bool RecordScan::passes(const std::vector<FieldTest>& tests, const std::vector<QStringList>& values) const
{
    return std::ranges::equal(tests, std::span(values).first(tests.size()),
                              [this](const FieldTest& test, const QStringList& found) {
                                  return test.holdsFor(found, test.field.isInJson() ? m_zone : m_ownZone);
                              });
}

Result<RecordSet> RecordScan::matchesOf(const std::vector<FieldTest>& tests)
{
    const FieldReader reader(testedFields(tests));
    const bool readsMapped = reader.reads(RecordField::Kind::Mapped);
    RouteStore route(m_database, m_strategy);
    const Json context = Json::array(
        {datasetOf(m_database, m_strategy), QString::fromUtf8(m_zone.id()), readsMapped ? route.remappings() : 0});
    Matches matches = MatchStore(m_database, m_strategy).load(tests, context.plainText());

    const std::vector<qint64> changed = m_store.storedAfter(matches.versionId);
    TM_TRY(const Hits hits, sift(changed, reader, [&](qint64, const std::vector<QStringList>& values) {
               return passes(tests, values) ? std::optional(std::string()) : std::nullopt;
           }));
    for (const qint64 id : changed)
        matches.records.remove(id);
    for (const auto& [key, id] : hits)
        matches.records.insert(id);
    if (changed.size() > recordsBetweenChecks) {
        matches.versionId = readsMapped ? route.versionReached() : RecordFeed::start(m_database, m_strategy).versionId;
        m_freshMatches = matches;
    }
    return matches.records;
}

Result<RecordSet> RecordScan::unsortedMatchesOf(RecordView view)
{
    view.filter.order = {};
    TM_TRY(const std::vector<qint64> found, idsAmong(view, nullptr));
    RecordSet matches;
    for (const qint64 id : found)
        matches.insert(id);
    return matches;
}

Result<std::vector<qint64>> RecordScan::ids(const RecordView& view)
{
    constexpr qint64 mostIdsInStatement = 50'000;
    const std::vector<FieldTest> slow = slowTestsOf(view);
    const bool isKept = MatchStore(m_database, m_strategy).keeps(slow);
    // Sorting all records takes as long as testing them, so only those that pass are sorted.
    const RecordOrder& order = view.filter.order;
    if (!isKept && (slow.empty() || order == RecordOrder() || order.by.isInJson()))
        return idsAmong(view, nullptr);
    TM_TRY(const RecordSet matches, isKept ? matchesOf(slow) : unsortedMatchesOf(view));
    RecordView rest = view;
    std::erase_if(rest.tests, [](const FieldTest& test) { return test.field.isInJson(); });
    if (rest.tests.empty() && rest.filter == RecordFilter())
        return matches.ids();
    if (!rest.filter.ids && matches.size() <= mostIdsInStatement)
        rest.filter.ids = matches.ids();
    return idsAmong(rest, &matches);
}

/// `allowed` is null for all.
Result<std::vector<qint64>> RecordScan::idsAmong(const RecordView& view, const RecordSet* allowed)
{
    const QString& search = view.filter.search;
    const RecordOrder& order = view.filter.order;
    // The tested fields, then the one to sort by, then the searched ones.
    std::vector<RecordField> fields = testedFields(view.tests);
    if (order.by.isInJson())
        fields.push_back(order.by);
    const qint64 firstSearched = std::ssize(fields);
    std::ranges::copy_if(view.columns, std::back_inserter(fields),
                         [&](const RecordField& field) { return !search.isEmpty() && needsScanning(field, search); });

    RecordFilter filter = view.filter;
    if (order.by.isInJson())
        filter.order = {};
    TM_TRY(std::vector<qint64> candidates, m_store.idsOnTwoThreads(filter));
    RecordSet named;
    const bool searchesFields = firstSearched < std::ssize(fields);
    if (searchesFields) {
        for (const qint64 id : candidates)
            named.insert(id);
        filter.search.clear();
        candidates = m_store.ids(filter);
    }
    if (allowed)
        std::erase_if(candidates, [&](qint64 id) { return !allowed->contains(id); });
    if (fields.empty())
        return candidates;

    const auto hasSearch = [&](const QStringList& values) {
        return values.join(", ").contains(search, Qt::CaseInsensitive);
    };
    const Judge judge = [&](qint64 id, const std::vector<QStringList>& values) -> std::optional<std::string> {
        if (!passes(view.tests, values) || (searchesFields && !named.contains(id) &&
                                            std::none_of(values.begin() + firstSearched, values.end(), hasSearch)))
            return std::nullopt;
        return order.by.isInJson() ? sortKeyOf(values[view.tests.size()].first()) : "";
    };
    TM_TRY(Hits found, sift(candidates, FieldReader(fields), judge));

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
