#include "core/connectors/sql/table_source.h"

#include "core/base/json_parser.h"
#include "core/connectors/sql/server_zone.h"

namespace tidemark {
namespace {

Message adviceOnKey()
{
    return Message::tr("Set source.id to the column, or the list of columns, that no two rows share.");
}

Message adviceOnZone()
{
    return Message::tr("Set the connection's time_zone to the zone of the table's times that have none.");
}

} // namespace

TableSource::TableSource(const Job& job, Secret password, Clock& clock, std::stop_token stop, CallListener& listener,
                         int pageLimit)
    : m_job(job), m_password(std::move(password)), m_clock(clock), m_stop(std::move(stop)), m_listener(listener),
      m_pageLimit(pageLimit), m_serverZone(job.strategy.serverZone)
{
}

Result<std::unique_ptr<PagedSource::Asked>> TableSource::ask(const PageQuery& query)
{
    TM_CHECK(checkPageLimit(++m_pagesAsked, m_pageLimit));
    return std::make_unique<Asked>(query);
}

Result<Page> TableSource::await(Asked& asked)
{
    const PageQuery& query = asked.query();
    Result<Page> page = attempt(query);
    for (const Seconds wait : {1s, 3s, 9s}) {
        if (page || page.error().kind != Error::Kind::Transient || query.isTrial || !m_serverTime)
            break;
        m_listener.delayed(Message::tr("Retrying in %1 s. %2").arg(wait.count(), page.error().what));
        page = m_clock.sleep(wait, m_stop).and_then([&] { return attempt(query); });
        m_listener.delayed({});
    }
    if (page && !page->rows.empty() && query.window)
        m_latestStartWithRows = std::max(m_latestStartWithRows, query.window->from);
    return page;
}

Result<Page> TableSource::attempt(const PageQuery& query)
{
    if (m_stop.stop_requested())
        return fail(Error::cancelled());
    constexpr qsizetype longestShown = 2000;
    const Micros began = m_clock.monotonic();
    RequestReport report{m_clock.now(), "SELECT",
                         m_job.connection.baseUrl.toString() + u'/' + m_job.source.table->name};
    m_statement.clear();
    Result<Page> page = connect().and_then([&] { return readInTransaction(query); });
    report.body = m_statement.left(longestShown);
    report.elapsed = std::chrono::floor<Millis>(m_clock.monotonic() - began);
    if (page) {
        report.rows = std::ssize(page->rows);
    } else {
        // No query has anything in it that the reader could leave out and try again.
        if (page.error().kind == Error::Kind::Rejected)
            page.error().kind = Error::Kind::Config;
        report.problem = page.error().what;
        m_queries.reset();
    }
    m_listener.requested(report);
    return page;
}

Result<> TableSource::connect()
{
    if (m_queries)
        return {};
    const SourceTable& table = *m_job.source.table;
    TM_TRY(m_table, SqlTable::connect(m_job.connection, m_password, {table.schema, table.name}));
    TM_TRY(m_queries, RangeQueries::prepare(*m_table, m_job.source));
    return settleZone();
}

Result<> TableSource::settleZone()
{
    const bool isNamed = !m_job.connection.timeZone.isEmpty();
    if (!m_serverZone) {
        TM_TRY(m_serverZone, findServerZone(m_table->session()));
        if (!m_serverZone && !isNamed)
            return invalid(Message::tr("The server's time zone is not one that this computer knows."), adviceOnZone());
        m_serverZone = m_serverZone.value_or(m_job.connection.zone());
    } else if (!isNamed && m_queries->hasTimesWithoutZone()) {
        TM_TRY(const bool isSame, isServerIn(m_table->session(), *m_serverZone));
        if (!isSame)
            return invalid(Message::tr("The server's time zone is no longer %1, in which this table was read.")
                               .arg(QString::fromUtf8(m_serverZone->id())),
                           adviceOnZone());
    }
    m_queries->setZones(*m_serverZone, isNamed ? m_job.connection.zone() : *m_serverZone);
    return {};
}

Result<Page> TableSource::readInTransaction(const PageQuery& query)
{
    // Each is set aside, which is loud enough however many more there are.
    constexpr int mostWithoutKey = 1000;
    SqlSession& session = m_table->session();
    for (const QString& statement : m_queries->begin())
        TM_CHECK(session.run(statement));
    TM_TRY(const QString now, session.value(m_queries->clock()));
    m_serverTime = fromEpochSeconds(now.toLongLong());
    m_clockOffset = std::chrono::round<Seconds>(*m_serverTime + 500ms - m_clock.now());

    Page page;
    if (query.isFirst()) {
        TM_TRY(const QString count, session.value(m_statement = m_queries->count(query.window)));
        page.total = count.toLongLong();
    }
    if (page.total != 0)
        TM_CHECK(addRange(query, page));
    if (page.next.isNull() && page.total != std::ssize(page.rows))
        TM_CHECK(addRows(m_queries->rowsWithoutKey(query.window, mostWithoutKey), page));
    TM_CHECK(session.run("COMMIT"));
    return page;
}

/// The keys are read first, so that the page can end at a key and not among rows that share one, and before it is
/// large.
Result<> TableSource::addRange(const PageQuery& query, Page& page)
{
    constexpr qint64 mostBytes = 4 * 1024 * 1024;
    constexpr qint64 mostSharingKey = 1000;
    TM_TRY(const SqlSession::Rows keys,
           m_table->session().run(m_statement = m_queries->keys(query.window, query.after, query.size)));
    if (keys.empty())
        return {};
    qint64 taken = 0;
    for (qint64 bytes = 0; taken < std::ssize(keys) && bytes < mostBytes; ++taken)
        bytes += keys[taken].back().toInteger().value_or(0);
    const Json last = Json::array({keys[taken - 1].begin(), keys[taken - 1].end() - 1});

    TM_CHECK(checkKeysOfRange(query, last));
    TM_CHECK(addRows(m_statement = m_queries->rowsUpTo(query.window, query.after, last, taken + mostSharingKey), page));
    if (std::ssize(page.rows) == taken + mostSharingKey || last == query.after)
        return fail(
            Error::Kind::BadData,
            Message::tr("More rows share the ID %1 than fit on one page.")
                .arg(m_job.source.id.in(parseStoredJson(page.rows.empty() ? QByteArray() : page.rows.back().payload))
                         .text()),
            adviceOnKey());
    if (taken < std::ssize(keys) || taken == query.size)
        page.next = last;
    return {};
}

Result<> TableSource::checkKeysOfRange(const PageQuery& query, const Json& last)
{
    const QString statement = m_queries->keySharedOutside(query.window, query.after, last);
    TM_TRY(const SqlSession::Rows shared,
           statement.isEmpty() ? SqlSession::Rows() : m_table->session().run(m_statement = statement));
    if (shared.empty())
        return {};
    const Json key = shared.front().size() == 1 ? shared.front().front() : Json::array(shared.front());
    return fail(Error::Kind::BadData,
                Message::tr("Several rows share the ID %1 and differ in %2. One would overwrite the other.")
                    .arg(key.plainText(), m_job.source.modified.text()),
                adviceOnKey());
}

Result<> TableSource::addRows(const QString& statement, Page& page)
{
    const Source& source = m_job.source;
    TM_TRY(const SqlSession::Rows rows, m_table->session().run(statement));
    for (const RangeQueries::Cells& cells : rows) {
        const Json object = m_queries->objectOf(cells);
        const bool lacksKey =
            std::ranges::any_of(source.id.paths(), [&](const FieldPath& part) { return part.in(object).isNull(); });
        page.rows.push_back({lacksKey ? Json() : source.id.in(object), object[source.number.text()].text(),
                             object[source.name.text()].text(), !source.enabled || source.enabled->holdsFor(object),
                             RangeQueries::timeOf(cells), object.toUtf8()});
    }
    return {};
}

} // namespace tidemark
