#include "core/connectors/connection_check.h"

namespace tidemark {
namespace {

using Step = ConnectionCheck::Step;
constexpr Named<Step> stepNames[] = {{Step::Secret, "secret"},
                                     {Step::Reach, "reach"},
                                     {Step::SignIn, "sign_in"},
                                     {Step::Read, "read"},
                                     {Step::Tables, "tables"}};

} // namespace

QString title(Step step)
{
    const Message titles[] = {Message::tr("Find the secret"), Message::tr("Reach the server"), Message::tr("Sign in"),
                              Message::tr("Read a list"), Message::tr("Check the tables")};
    return titles[static_cast<int>(step)].text();
}

std::vector<Step> stepsOfTest(const ConnectionType& type)
{
    return {Step::Secret, Step::Reach, Step::SignIn, type.isApi() ? Step::Read : Step::Tables};
}

ConnectionCheck ConnectionCheck::endedAt(std::optional<Step> failed, const Error& error)
{
    ConnectionCheck check{.failed = failed, .error = error};
    for (const Step step : {Step::Secret, Step::Reach, Step::SignIn}) {
        if (!failed || step < *failed)
            check.passed.push_back(step);
    }
    return check;
}

Json ConnectionCheck::toJson() const
{
    return Json::object({{"ok", !failed},
                         {"ledger", ledger.isEmpty() ? Json() : Json(ledger)},
                         {"passed", Json::arrayOf(passed, [](Step step) { return nameOf(stepNames, step); })},
                         {"failed", failed ? Json(nameOf(stepNames, *failed)) : Json()},
                         {"message", failed ? error.text() : summary.text()}});
}

} // namespace tidemark
