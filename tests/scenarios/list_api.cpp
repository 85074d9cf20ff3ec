#include "tests/scenarios/list_api.h"

#include "core/base/clock.h"
#include "core/base/json_parser.h"
#include "core/state/records/run_text.h"

#include <QDateTime>

namespace tidemark::test {

using sandbox::Reply;
using sandbox::Request;

Json ListApi::Item::toJson() const
{
    return Json::object({{"id", id}, {"code", "K" + name}, {"name", name}, {"at", epochSeconds(at)}});
}

ListApi::ListApi(int rows, const QByteArray& patch)
    : Rig(0), serve([](const Request& request, const Items& listed) { return Reply::json(page(request, listed)); }),
      m_server([this](const Request& request) { return answer(request); })
{
    for (int id = 1; id <= rows; ++id)
        items.push_back({id, "店" + QString::number(id), ledgerTime() - 26h - id * 7919 % rows * 1h});
    must(m_server.listen(0));
    changeConnection(
        "api",
        Json::object({{"type", "rest"}, {"base_url", m_server.url()}, {"calls_per_minute", 1'000'000}}).toUtf8());
    const Json source = parseStoredJson(
        R"({"path": "/items", "params": {"from": "{{LAST_SYNC_TIME}}", "to": "{{CURRENT_TIME}}"}, "rows": "rows",
            "paging": {"style": "page", "page_param": "page", "size_param": "size", "size": 20}, "total": "total",
            "id": "id", "number": "code", "modified": "at"})");
    changeStrategy("item",
                   Json::object({{"connection", "api"}, {"source", source.merged(must(parseJson(patch)))}}).toUtf8());
}

Instant ListApi::ledgerTime() const
{
    return toInstant(systemClock().now()) + dateOffset + stampOffset;
}

void ListApi::edit(int first, int count, const QString& name)
{
    for (int place = first; place < first + count; ++place)
        items.at(place) = {items.at(place).id, name + QString::number(place), ledgerTime()};
}

qint64 ListApi::startOf(const Request& request)
{
    return request.query.contains("after")
               ? request.query["after"].toInt()
               : (request.query.value("page", "1").toInt() - 1) * request.query["size"].toLongLong();
}

Json ListApi::page(const Request& request, const Items& listed)
{
    const qint64 count = std::ssize(listed);
    const qint64 start = std::clamp<qint64>(startOf(request), 0, count);
    const qint64 end = std::min(start + request.query.value("size", "20").toInt(), count);
    return Json::object({{"total", count},
                         {"next", end < count ? Json(QString::number(end)) : Json()},
                         {"rows", Json::arrayOf(Items(listed.begin() + start, listed.begin() + end), &Item::toJson)}});
}

Reply ListApi::answer(const Request& request)
{
    const std::lock_guard lock(m_mutex);
    Request asked = request;
    if (request.header("Content-Type").contains(u"form"))
        asked.query = sandbox::decodeForm(request.body);
    Items listed = items;
    std::erase_if(listed, [&](const Item& item) {
        return epochSeconds(item.at) < asked.query.value("from").toLongLong() ||
               (asked.query.contains("to") && epochSeconds(item.at) > asked.query["to"].toLongLong());
    });
    Reply reply = serve(asked, listed);
    reply.headers.insert(
        "Date",
        QDateTime::fromSecsSinceEpoch(epochSeconds(ledgerTime() - stampOffset), Qt::UTC).toString(Qt::RFC2822Date));
    return reply;
}

Run ListApi::pull(Seconds pause)
{
    dateOffset += pause;
    return run("item", {RunKind::Pull});
}

QString ListApi::difference()
{
    QHash<QString, QString> names;
    for (const Record& record : records("item", {RecordFilter::State::Live}))
        names.insert(record.sourceId, record.current.row()["name"].text());
    for (const Item& item : items) {
        if (const QString name = names.take(QString::number(item.id)); name != item.name)
            return "the hub has \"" + name + "\" for " + item.name;
    }
    return names.isEmpty() ? QString() : "only the hub has " + names.begin().value();
}

QString errorOf(const Run& run)
{
    return run.error ? run.error->text() : "no error: " + accountOf(run);
}

} // namespace tidemark::test
