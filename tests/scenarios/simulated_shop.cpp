#include "tests/scenarios/simulated_shop.h"

#include "core/base/json_parser.h"

namespace tidemark::test {
namespace {

HttpReply succeeded(const Json& data)
{
    return {200, {}, Json::object({{"code", 0}, {"data", data}}).toUtf8()};
}

QByteArray keyOf(const HttpRequest& request)
{
    const auto header = std::ranges::find(request.headers, "Idempotency-Key", &Header::name);
    return header == request.headers.end() || request.method != "POST" ? QByteArray() : header->value;
}

} // namespace

SimulatedShop::SimulatedShop(quint32 seed, SimulatedClock& clock)
    : m_random(seed), m_clock(clock), m_habits{chance(50), chance(35), chance(60)},
      m_faultPercent(m_random.bounded(3, 30))
{
}

Json SimulatedShop::target(const Json& row) const
{
    const auto onRow = [](const char* method) {
        return Json::object({{"method", method}, {"path", "/rows/{{TARGET_ID}}"}});
    };
    Json target = Json::object({{"connection", "shop"},
                                {"path", "/rows"},
                                {"body", row},
                                {"id", "data.id"},
                                {"update", onRow("PUT").merged(Json::object({{"body", row}}))},
                                {"disable", onRow("DELETE")}});
    if (m_habits.takesBatches) {
        target.set("body", "{{ROWS}}");
        target.set("item", row);
        target.set("batch", Json::object({{"size", 8}, {"results", "data"}, {"id", "id"}}));
    }
    if (m_habits.honoursKeys)
        target.set("idempotency_header", "Idempotency-Key");
    if (m_habits.hasRule)
        target.set("ok_when", Json::object({{"field", "code"}, {"equals", "0"}}));
    return target;
}

std::vector<int> SimulatedShop::idsOf(const QString& ref) const
{
    std::vector<int> ids;
    for (const auto& [id, row] : m_rows) {
        if (row["ref"].text() == ref)
            ids.push_back(id);
    }
    return ids;
}

void SimulatedShop::landLateCalls(int percentHeld)
{
    std::ranges::shuffle(m_late, m_random);
    for (const HttpRequest& request : std::exchange(m_late, {})) {
        if (chance(percentHeld))
            m_late.push_back(request);
        else
            carryOut(request);
    }
}

Result<HttpReply> SimulatedShop::answer(const HttpRequest& request)
{
    m_clock.advance(20ms);
    return m_isTroubled && chance(m_faultPercent) ? misbehave(request) : carryOut(request);
}

Result<HttpReply> SimulatedShop::misbehave(const HttpRequest& request)
{
    enum Fault { Silence, Gateway, Late, Twice, Refusal, RefusalIn200, Throttle, Unreached, Kill, Count };
    const auto fault = static_cast<Fault>(m_random.bounded(Count));
    if ((fault == Silence || fault == Gateway || fault == Kill) && chance(70))
        carryOut(request);
    switch (fault) {
    case Silence:
        return fail(Error::Kind::OutcomeUnknown, Message::verbatim("no answer"));
    case Gateway:
        return chance(60) ? HttpReply{503, {}, "upstream reset"} : HttpReply{404, {}, "<html>Not Found</html>"};
    case Late:
        m_late.push_back(request);
        return HttpReply{504, {}, "Gateway Timeout"};
    case Twice: // No client can help a create without a key that a gateway repeats.
        if (request.method != "POST" || m_habits.honoursKeys)
            carryOut(request);
        return carryOut(request);
    case Refusal:
        return HttpReply{400, {}, R"({"code": 17, "message": "locked"})"};
    case RefusalIn200:
        return HttpReply{200, {}, R"({"code": 0, "success": false, "message": "保存失败"})"};
    case Throttle:
        return HttpReply{chance(50) ? 429 : 200, {}, R"({"code": 429, "message": "too frequent"})"};
    case Unreached:
        return fail(Error::Kind::Transient, Message::verbatim("connection refused"));
    default:
        throw Killed();
    }
}

HttpReply SimulatedShop::carryOut(const HttpRequest& request)
{
    const Json body = parseStoredJson(request.body);
    if (request.method == "POST") {
        const QByteArray key = keyOf(request);
        if (!m_habits.honoursKeys || !m_answers.contains(key))
            m_answers.insert(key, create(body));
        return m_answers.value(key);
    }
    const auto row = m_rows.find(request.address.fileName().toInt());
    if (row == m_rows.end())
        return {404, {}, R"({"code": 404, "message": "no such row"})"};
    const Json id = Json::object({{"id", row->first}});
    if (request.method == "PUT")
        row->second = body;
    else
        m_rows.erase(row);
    return succeeded(id);
}

HttpReply SimulatedShop::create(const Json& body)
{
    Json ids = Json::array();
    for (const Json& row : body.isArray() ? body.items() : std::vector{body}) {
        if (m_isTroubled && body.isArray() && chance(4))
            return {400, {}, R"({"code": 18, "message": "bad row"})"};
        m_rows[++m_lastId] = row;
        ids.append(Json::object({{"id", m_lastId}}));
    }
    return succeeded(body.isArray() ? ids : ids.items().front());
}

} // namespace tidemark::test
