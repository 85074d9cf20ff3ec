#include "tests/scenarios/simulated_source.h"

#include "core/connectors/rest/rest_connector.h"

#include <QDateTime>

namespace tidemark::test {
namespace {

using Style = Paging::Style;
constexpr int sortKeys = 25;

/// Served either when it is sent or when it is awaited, so that calls under way overtake each other.
class SimulatedFlight final : public Transport::Flight {
public:
    SimulatedFlight(SimulatedSource& source, HttpRequest request) : m_source(source), m_request(std::move(request))
    {
        if (source.chance(60))
            m_reply = source.answer(m_request);
    }

    Result<HttpReply> wait(std::stop_token /*stop*/) override
    {
        return m_reply ? *m_reply : m_source.answer(m_request);
    }

private:
    SimulatedSource& m_source;
    HttpRequest m_request;
    std::optional<Result<HttpReply>> m_reply;
};

std::optional<qint64> parameter(const HttpRequest& request, const QString& name)
{
    const auto found = std::ranges::find(request.query, name, &QueryItem::name);
    return found == request.query.end() ? std::nullopt : std::optional(found->value.toLongLong());
}

} // namespace

SimulatedSource::SimulatedSource(quint32 seed, SimulatedClock& clock, bool hasQuirks) : m_random(seed), m_clock(clock)
{
    const Style styles[] = {Style::Page, Style::Page, Style::Page, Style::Offset, Style::Cursor, Style::Key};
    m_habits = {.style = styles[m_random.bounded(6)],
                .bounds = chance(80)   ? Source::Bounds::Both
                          : chance(50) ? Source::Bounds::Lower
                                       : Source::Bounds::None,
                .givesTotal = chance(85),
                .startInclusive = chance(50),
                .endInclusive = chance(50),
                .shufflesTies = chance(40),
                .repeatsLastPage = chance(20),
                .ignoresPageNumber = chance(4),
                .ignoresWindow = chance(6),
                .pageCap = chance(30) ? m_random.bounded(10, 16) : 1000,
                .clockOffset = Seconds(chance(50) ? m_random.bounded(-7200, 7200) : 0)};
    if (hasQuirks)
        drawQuirks(seed);
    m_busyPercent = chance(25) ? 0 : m_random.bounded(45);
    m_faultPercent = m_random.bounded(12);

    const Instant bulkImport = now() - 400 * 24h;
    const int bulkPercent = chance(25) ? 50 : 0;
    const int undatedPercent = chance(30) ? 4 : 0;
    for (int left = m_random.bounded(120); left > 0; --left) {
        Entry entry{m_random.bounded(sortKeys), 0, now() - Seconds(m_random.bounded(10, 100'000'000))};
        if (chance(bulkPercent))
            entry.modified = bulkImport;
        if (chance(undatedPercent))
            entry.modified = chance(70) ? std::nullopt : std::optional(now() + 3000 * 24h);
        m_rows[++m_lastId] = entry;
    }
    m_quirks.hasTwin &= !m_rows.empty();
    if (m_quirks.hasTwin)
        m_twin = {m_random.bounded(sortKeys), -1, now() - Seconds(m_random.bounded(10, 100'000'000))};
}

/// From a generator of their own, so that a seed's other habits are the same with and without them.
void SimulatedSource::drawQuirks(quint32 seed)
{
    QRandomGenerator random(~seed);
    const auto has = [&](int percent) { return random.bounded(100) < percent; };
    // No client can tell a cap from a count without windows, nor a twin from behind a cursor that skips it.
    const bool canShowCap =
        m_habits.bounds == Source::Bounds::Both && !m_habits.ignoresWindow && m_habits.style != Style::Key;
    const Seconds offsets[] = {-8h, -20min, 8h};
    m_quirks = {.showsTimes = has(50),
                .cap = has(15) && canShowCap ? 10 * random.bounded(4, 8) : 0,
                .hasTwin = has(5) && m_habits.style != Style::Cursor,
                .hidesErrorsIn200 = has(30),
                .saysNoContent = has(15),
                .cursorWraps = has(30),
                .refusesRecentStart = has(10),
                .shape = has(80) ? Quirks::Shape::List : static_cast<Quirks::Shape>(random.bounded(1, 3)),
                .stampOffset = has(15) ? offsets[random.bounded(3)] : 0s};
    m_quirks.refusesDeepPages = m_quirks.cap > 0 && has(40);
    // Such a source would refuse the very rows that it has just stamped.
    m_quirks.refusesRecentStart &= m_quirks.stampOffset <= 0s;
}

Project SimulatedSource::project()
{
    Json params = Json::object();
    if (m_habits.bounds != Source::Bounds::None)
        params.set("from", "{{LAST_SYNC_TIME}}");
    if (m_habits.bounds == Source::Bounds::Both)
        params.set("to", "{{CURRENT_TIME}}");
    const QString style = nameOf(pagingStyleNames, m_habits.style);
    const Json paging = Json::object({{"style", style},
                                      {style + "_param", "at"},
                                      {"size_param", "size"},
                                      {"first", 0},
                                      {"next", "next"},
                                      {"size", m_random.bounded(10, 25)}});
    Json source =
        Json::object({{"path", "/rows"}, {"params", params}, {"paging", paging}, {"rows", "rows"}, {"id", "id"}});
    if (m_habits.givesTotal)
        source.set("total", "total");
    if (m_quirks.showsTimes)
        source.set("modified", "at");
    return {{{.name = "api",
              .baseUrl = QUrl("https://simulated.invalid"),
              .type = &restConnector().type(),
              .callsPerMinute = 1'000'000'000,
              .parallelCalls = m_random.bounded(1, 7)}},
            {{.name = "rows", .connection = "api", .source = source, .overlap = overlap, .deletionBrakePercent = 100}}};
}

QByteArray SimulatedSource::textOf(int id, const Entry& entry) const
{
    Json row = Json::object({{"id", id}, {"key", entry.sortKey}, {"revision", entry.revision}});
    if (m_quirks.showsTimes && entry.modified)
        row.set("at", epochSeconds(*entry.modified));
    return row.toUtf8();
}

void SimulatedSource::change()
{
    const Instant stamp = now() - Seconds(chance(15) ? m_random.bounded(static_cast<int>(overlap.count()) - 5) : 0);
    if (m_rows.empty() || chance(25)) {
        m_rows[++m_lastId] = {m_random.bounded(sortKeys), 0, stamp};
        return;
    }
    const auto row = std::next(m_rows.begin(), m_random.bounded(static_cast<int>(m_rows.size())));
    if (m_quirks.hasTwin && row->first == 1)
        return;
    if (chance(20)) {
        m_rows.erase(row);
        return;
    }
    const Entry old = m_previous[row->first] = row->second;
    // An edit waits for the one before it, so a time that shows never goes back.
    const bool waits = m_quirks.showsTimes && old.modified > stamp && old.modified <= now();
    row->second = {chance(50) ? m_random.bounded(sortKeys) : old.sortKey, old.revision + 1,
                   waits ? *old.modified : stamp};
}

std::unique_ptr<Transport::Flight> SimulatedSource::send(const HttpRequest& request)
{
    return std::make_unique<SimulatedFlight>(*this, request);
}

Result<HttpReply> SimulatedSource::answer(const HttpRequest& request)
{
    m_clock.advance(Millis(m_random.bounded(10, 150)));
    while (m_troubled && chance(m_busyPercent))
        change();
    const QByteArray date = QDateTime::fromSecsSinceEpoch(epochSeconds(now() - m_quirks.stampOffset), Qt::UTC)
                                .toString(Qt::RFC2822Date)
                                .toLatin1();
    HttpReply reply = list(request);
    reply.headers = {{"Date", date}};
    if (!m_troubled || !chance(m_faultPercent))
        return reply;
    if (m_quirks.hidesErrorsIn200 && chance(50)) {
        return HttpReply{200, reply.headers,
                         chance(50) ? R"({"code":7001,"msg":"系统繁忙","total":0,"rows":[]})"
                                    : R"({"code":0,"msg":"busy","rows":null})"};
    }
    switch (m_random.bounded(8)) {
    case 0:
        throw Killed();
    case 1:
        reply.status = 400;
        break;
    case 2:
    case 3:
        reply.status = chance(50) ? 429 : 503;
        break;
    case 4:
    case 5:
        reply.body.chop(reply.body.size() / 2);
        break;
    default:
        return fail(Error::Kind::Transient, Message::verbatim("dropped"));
    }
    return reply;
}

std::vector<int> SimulatedSource::select(std::optional<qint64> from, std::optional<qint64> to)
{
    const bool byId = m_habits.style == Style::Cursor || m_habits.style == Style::Key;
    std::vector<std::tuple<int, quint32, int>> sorted;
    std::map<int, Entry> rows = m_rows;
    if (m_quirks.hasTwin)
        rows[twin] = m_twin;
    for (const auto& [id, entry] : rows) {
        const qint64 at = epochSeconds(entry.modified.value_or(Instant()));
        const bool inside = entry.modified && (!from || at + m_habits.startInclusive > *from) &&
                            (!to || at - m_habits.endInclusive < *to);
        if (inside || m_habits.ignoresWindow || (!from && !to))
            sorted.emplace_back(byId ? 0 : entry.sortKey, !byId && m_habits.shufflesTies ? m_random.generate() : 0, id);
    }
    std::ranges::sort(sorted);
    std::vector<int> ids(sorted.size());
    std::ranges::transform(sorted, ids.begin(), [](const auto& row) { return std::get<2>(row); });
    return ids;
}

HttpReply SimulatedSource::list(const HttpRequest& request)
{
    const std::optional<qint64> from = parameter(request, "from");
    if (m_quirks.refusesRecentStart && from > epochSeconds(now() - m_quirks.stampOffset - 30s))
        return {422, {}, R"({"message":"too recent"})"};
    std::vector<int> ids = select(from, parameter(request, "to"));
    if (m_quirks.cap > 0 && !m_quirks.refusesDeepPages && std::ssize(ids) > m_quirks.cap)
        ids.resize(m_quirks.cap);
    const qint64 count = std::ssize(ids);
    const qint64 asked = *parameter(request, "size");
    const qint64 size = std::min<qint64>(asked, m_habits.pageCap);
    const qint64 at = m_habits.ignoresPageNumber ? 0 : parameter(request, "at").value_or(0);

    qint64 start = m_habits.style == Style::Page ? at * asked : at;
    if (m_habits.style == Style::Cursor || m_habits.style == Style::Key)
        start = std::ranges::upper_bound(ids, at, {}, [](int id) { return std::abs(id); }) - ids.begin();
    else if (m_habits.repeatsLastPage && start >= count && count > 0)
        start = (count - 1) / size * size;
    if (m_quirks.refusesDeepPages && start >= m_quirks.cap)
        return {400, {}, R"({"message":"too deep"})"};
    if (m_quirks.saysNoContent && start >= count)
        return {204};

    const QByteArray next = start + size < count   ? QByteArray::number(ids[start + size - 1])
                            : m_quirks.cursorWraps ? QByteArray("0")
                                                   : QByteArray("null");
    return {200,
            {},
            R"({"code":1,"total":)" + QByteArray::number(count) + R"(,"next":)" + next + R"(,"msg":"ok","rows":)" +
                shaped({ids.begin() + std::min(start, count), ids.begin() + std::min(start + size, count)}) + '}'};
}

QByteArray SimulatedSource::shaped(const std::vector<int>& ids)
{
    const bool isKeyed = m_quirks.shape == Quirks::Shape::KeyedById && !ids.empty();
    QByteArrayList rows;
    for (const int id : ids)
        rows.append((isKeyed ? '"' + QByteArray::number(id) + "\":" : QByteArray()) + shownText(id));
    if (m_quirks.shape == Quirks::Shape::BareSingleRow && rows.size() == 1)
        return rows.front();
    return isKeyed ? '{' + rows.join(',') + '}' : '[' + rows.join(',') + ']';
}

QByteArray SimulatedSource::shownText(int id)
{
    if (id == twin)
        return textOf(1, m_twin);
    const Entry& entry = m_rows.at(id);
    const bool mayLag = m_quirks.showsTimes && m_troubled && m_lagsBehind.contains(id) &&
                        m_lagsBehind[id] == entry.revision && m_previous.contains(id) && m_previous[id].modified &&
                        m_previous[id].modified < entry.modified && entry.modified < now() - m_quirks.stampOffset;
    return textOf(id, mayLag && chance(10) ? m_previous[id] : entry);
}

} // namespace tidemark::test
