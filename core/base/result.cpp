#include "core/base/result.h"

#include "core/base/json.h"
#include "core/base/names.h"
#include "core/platform/process.h"

namespace tidemark {
namespace {

using Kind = Error::Kind;
constexpr Named<Kind> kindNames[] = {
    {Kind::Config, "config"},
    {Kind::Auth, "auth"},
    {Kind::RateLimited, "rate_limited"},
    {Kind::Transient, "transient"},
    {Kind::Rejected, "rejected"},
    {Kind::BadData, "bad_data"},
    {Kind::Incomplete, "incomplete"},
    {Kind::Storage, "storage"},
    {Kind::Busy, "busy"},
    {Kind::Cancelled, "cancelled"},
    {Kind::OutcomeUnknown, "outcome_unknown"},
    {Kind::Internal, "internal"},
};

} // namespace

Error Error::cancelled()
{
    return {Kind::Cancelled, Message::tr("Cancelled."), {}};
}

QString Error::kindName() const
{
    return nameOf(kindNames, kind);
}

QString Error::text() const
{
    return advice.isEmpty() ? what.text() : what.text() + u'\n' + advice.text();
}

Json Error::toJson() const
{
    return Json::object({{"kind", kindName()}, {"what", what.toJson()}, {"advice", advice.toJson()}});
}

Error Error::fromJson(const Json& json)
{
    return {valueNamed(kindNames, json["kind"].text()).value_or(Kind::Rejected), Message::fromJson(json["what"]),
            Message::fromJson(json["advice"])};
}

tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected<Error>(std::move(error));
}

tl::unexpected<Error> fail(Error::Kind kind, Message what, Message advice)
{
    return fail(Error{kind, std::move(what), std::move(advice)});
}

tl::unexpected<Error> invalid(Message what, Message advice)
{
    return fail(Error::Kind::Config, std::move(what), std::move(advice));
}

Message installAdvice(const QString& debianPackage)
{
    return platform::thisSystem == platform::System::Windows
               ? tidemark::Message::tr("Install Tidemark again, or unpack the whole of its zip file.")
               : tidemark::Message::tr("Install the package %1.").arg(debianPackage);
}

} // namespace tidemark
