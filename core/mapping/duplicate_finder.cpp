#include "core/mapping/duplicate_finder.h"

#include "core/base/json_diff.h"
#include "core/base/json_parser.h"
#include "core/hub/delivery/output_store.h"
#include "core/hub/project/project_store.h"
#include "core/hub/records/record_store.h"
#include "core/state/delivery/move.h"

namespace tidemark {
namespace {

/// A code that more records share does not name one thing.
constexpr int mostWithOneCode = 8;

/// Whether it comes of a row being entered anew, and does not make it another row.
bool isOfIdOrTime(const Difference& difference, const QString& sourceId, const QString& formerId)
{
    const QString now = difference.before.text();
    const QString then = difference.after.text();
    const auto isTimeOfDay = [](const QString& text) {
        return text.contains(u':') && parseTime(text, QTimeZone::utc());
    };
    return difference.place.endsWith(u"id", Qt::CaseInsensitive) ||
           (now.contains(sourceId) && then.contains(formerId)) || (isTimeOfDay(now) && isTimeOfDay(then));
}

/// Two strategies may well fill different columns of one row.
bool disagree(const Json& row, const Json& other)
{
    return std::ranges::any_of(row.members(), [&](const Json::Member& column) {
        const Json* theirs = other.find(column.key);
        return theirs && theirs->plainText() != column.value.plainText();
    });
}

QString listReadBy(const Strategy& strategy, const Project& project)
{
    const Strategy& puller = project.pullerOf(strategy);
    const Result<Job> job = Job::of(puller, *project.findConnection(puller.connection));
    return puller.connection + u'\n' + job.map(&Job::scopeDigest).value_or(QString());
}

} // namespace

DuplicateFinder::DuplicateFinder(Database& database, const Project& project, const Route& route)
    : m_database(database), m_route(route)
{
    if (!route.target)
        return;
    m_key = route.target->key();
    m_overwrites = route.target->isIdempotent(WriteAction::Create);
    m_mayDoubleItsOwn = !m_overwrites && OutputStore(database, route.strategy.id).hasRowsSent();
    for (const Strategy* sibling : siblingsOf(route, project))
        m_siblings.push_back({*sibling, listReadBy(*sibling, project) == listReadBy(route.strategy, project)});
}

std::optional<DuplicateFinder::Twin> DuplicateFinder::of(const Record& record, const Output& output)
{
    if (!m_mayDoubleItsOwn && m_siblings.empty())
        return std::nullopt;
    const Made own{record, parseStoredJson(output.mapped.body)};
    for (const Sibling& sibling : m_siblings) {
        if (std::optional<Twin> twin = ofSibling(own, sibling))
            return twin;
    }
    return m_mayDoubleItsOwn ? underFormerId(own) : std::nullopt;
}

std::optional<DuplicateFinder::Twin> DuplicateFinder::underFormerId(const Made& own)
{
    std::vector<Output> delivered;
    for (const qint64 id : withCode(m_route.strategy, own.record.number)) {
        if (const auto output = OutputStore(m_database, m_route.strategy.id).find(id);
            output && output->presence == Output::Presence::Live)
            delivered.push_back(*output);
    }
    if (delivered.size() != 1) // Several are the lines of a bill, or the like.
        return std::nullopt;
    const Made former = made(delivered.front());
    const bool hasItsName = !own.record.name.isEmpty() && own.record.name == former.record.name;
    const bool isAlike =
        hasItsName || std::ranges::all_of(differences(own.row, former.row), [&](const Difference& one) {
            return isOfIdOrTime(one, own.record.sourceId, former.record.sourceId);
        });
    return isAlike ? std::optional(Twin{{Risk::Kind::Doubling}, former.row}) : std::nullopt;
}

std::optional<DuplicateFinder::Twin> DuplicateFinder::ofSibling(const Made& own, const Sibling& sibling)
{
    OutputStore outputs(m_database, sibling.strategy.id);
    std::vector<qint64> ids = withCode(sibling.strategy, own.record.number);
    if (const std::optional<qint64> id = RecordStore(m_database, sibling.strategy.id).find(own.record.sourceId);
        id && (m_key || own.record.number.isEmpty()))
        ids.push_back(*id);
    if (m_key)
        std::ranges::copy(outputs.recordsWith(m_key->idOf(own.row)), std::back_inserter(ids));

    for (const qint64 id : ids) {
        // One that is not sent yet may go at any time. One that is no longer wanted may be written over.
        const Output output = outputs.find(id).value_or(Output());
        if (output.mapped.wish != Output::Wish::Send && (m_overwrites || output.presence != Output::Presence::Live))
            continue;
        const Made theirs = made(output);
        const bool isOneRecord = sibling.readsTheSameList && theirs.record.sourceId == own.record.sourceId;
        if (const std::optional<Risk::Kind> kind = harmTo(theirs, own, isOneRecord))
            return Twin{{*kind, sibling.strategy.name}, theirs.row};
    }
    return std::nullopt;
}

std::optional<Risk::Kind> DuplicateFinder::harmTo(const Made& theirs, const Made& own, bool isOneRecord) const
{
    if (!m_overwrites)
        return isOneRecord || own.row == theirs.row ? std::optional(Risk::Kind::Doubling) : std::nullopt;
    const bool hasOneKey = m_key ? m_key->idOf(own.row) == m_key->idOf(theirs.row) : !own.record.number.isEmpty();
    const bool isOnlyBehind = isOneRecord && theirs.record.current.payload != own.record.current.payload;
    if (!hasOneKey || isOnlyBehind || !disagree(own.row, theirs.row))
        return std::nullopt;
    return m_key && !isOneRecord ? Risk::Kind::Collision : Risk::Kind::Doubling;
}

std::vector<qint64> DuplicateFinder::withCode(const Strategy& strategy, const QString& code)
{
    if (code.isEmpty())
        return {};
    const std::vector<qint64> ids =
        KeyStore(m_database, datasetOf(m_database, strategy.id)).withCode(code, mostWithOneCode + 1);
    return ids.size() > mostWithOneCode ? std::vector<qint64>() : ids;
}

DuplicateFinder::Made DuplicateFinder::made(const Output& output)
{
    return {*loadRecord(m_database, output.recordId), parseStoredJson(output.mapped.body)};
}

} // namespace tidemark
