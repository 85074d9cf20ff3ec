#include "core/state/delivery/single_send.h"

#include "core/base/json_parser.h"
#include "core/state/delivery/outbox.h"

namespace tidemark {

Json SingleSend::reply() const
{
    return request && request->transcript.bodies
               ? parseJson(request->transcript.bodies->reply.toUtf8()).value_or(Json())
               : Json();
}

Message SingleSend::sentence() const
{
    if (hasArrived())
        return output.targetId.isEmpty()
                   ? Message::tr("The target accepted %1.").arg(code)
                   : Message::tr("The target accepted %1. Its ID there is %2.").arg(code, output.targetId);
    const Message why = !output.why().isEmpty() ? output.why()
                        : run.error             ? Message::verbatim(run.error->text())
                        : run.warnings.empty()  ? Message()
                                                : run.warnings.front();
    return Message::tr("%1 was not accepted (%2). %3").arg(code, title(output.state()), why);
}

Json SingleSend::toJson() const
{
    Json json = Json::object({{"batch", run.batch},
                              {"number", code},
                              {"accepted", hasArrived()},
                              {"summary", sentence().text()},
                              {"request", request ? request->toWholeJson() : Json()}});
    output.describeIn(json);
    return json;
}

} // namespace tidemark
