#include "core/state/records/request.h"

#include "core/base/json_parser.h"
#include "core/http/curl.h"

namespace tidemark {

namespace {

QString joinParts(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join("\n\n");
}

std::vector<Header> headersIn(const QString& lines)
{
    std::vector<Header> headers;
    for (const QString& line : lines.split(u'\n', Qt::SkipEmptyParts))
        headers.push_back({line.section(u':', 0, 0).toUtf8(), line.section(u':', 1).trimmed().toUtf8()});
    return headers;
}

} // namespace

QString indentedBody(const QString& body)
{
    const Result<Json> json = parseJson(body.toUtf8());
    return json ? QString::fromUtf8(json->toUtf8(Json::Layout::Indented)).trimmed() : body;
}

QString RequestReport::requestText() const
{
    return joinParts({QString(method + u' ' + url + u'\n' + transcript.headers).trimmed(), indentedBody(sentBody())});
}

QString RequestReport::replyText() const
{
    if (status == 0)
        return problem.text();
    const std::optional<Transcript::Bodies>& bodies = transcript.bodies;
    const Message remark =
        !bodies
            ? Message::tr("The body was not kept. The hub keeps the bodies of failures, and a sample of the others.")
        : bodies->isCut ? Message::tr("A long body is kept only in part.")
                        : Message();
    return joinParts({QString("HTTP " + QString::number(status) + u'\n' + transcript.replyHeaders).trimmed(),
                      bodies ? indentedBody(bodies->reply) : QString(), remark.text()});
}

QString RequestReport::curlCommand() const
{
    return writeCurl(method, url, headersIn(transcript.headers), sentBody());
}

Json RequestReport::toJson() const
{
    return Json::object({{"id", id},
                         {"at", isoText(at)},
                         {"method", method},
                         {"url", url},
                         {"body", body},
                         {"status", status},
                         {"duration_ms", elapsed.count()},
                         {"rows", rows},
                         {"problem", problem.isEmpty() ? Json() : Json(problem.text())}});
}

Json RequestReport::toWholeJson() const
{
    const auto linesOf = [](const QString& text) { return Json::arrayOf(text.split(u'\n', Qt::SkipEmptyParts)); };
    Json json = toJson();
    json.set("headers", linesOf(transcript.headers));
    json.set("body", sentBody());
    json.set("response_headers", linesOf(transcript.replyHeaders));
    json.set("response", transcript.bodies ? Json(transcript.bodies->reply) : Json());
    json.set("cut", transcript.bodies && transcript.bodies->isCut);
    return json;
}

} // namespace tidemark
