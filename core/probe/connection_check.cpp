#include "core/probe/connection_check.h"

#include "core/connectors/source_api.h"
#include "core/connectors/sql/sql_session.h"
#include "core/connectors/sql/table_writer.h"
#include "core/http/network_transport.h"
#include "core/workspace/workers.h"

namespace tidemark {
namespace {

using Step = ConnectionCheck::Step;
constexpr Named<Step> stepNames[] = {{Step::Secret, "secret"},
                                     {Step::Reach, "reach"},
                                     {Step::SignIn, "sign_in"},
                                     {Step::Read, "read"},
                                     {Step::Tables, "tables"}};

ConnectionCheck endedAt(std::optional<Step> failed, const Error& error = {})
{
    ConnectionCheck check{.failed = failed, .error = error};
    for (const Step step : {Step::Secret, Step::Reach, Step::SignIn}) {
        if (!failed || step < *failed)
            check.passed.push_back(step);
    }
    return check;
}

/// One of the user's own where there is one, since the app may have been granted only those APIs.
std::optional<Job> sampleJob(const Connection& connection, std::vector<Strategy> strategies)
{
    strategies.push_back({.name = "currency", .preset = "currency"});
    for (const Strategy& strategy : strategies) {
        if (Result<Job> job = Job::of(strategy, connection))
            return std::move(*job);
    }
    return std::nullopt;
}

Result<Message> readSample(Client& client, const Job& job)
{
    const Instant now = toInstant(systemClock().now());
    TM_CHECK(SourceApi(client, job.source, 1).fetch({Window{now - 24h, now}}));
    return Message::tr("A page of \"%1\" was read.").arg(job.strategy.name);
}

/// With no list to ask for, only a refusal of the secret tells anything.
Result<Message> knock(Client& client)
{
    const Result<Answer> answer =
        client.call({.isAbsence = [](const Answer& any) { return any.reply.status != 401 && any.reply.status < 500; }});
    if (!answer)
        return fail(answer.error());
    return Message::tr("It did not refuse the secret. Test again once a strategy pulls from it or reads it back, to "
                       "read a real page.");
}

} // namespace

QString title(Step step)
{
    const Message titles[] = {Message::tr("Find the secret"), Message::tr("Reach the server"), Message::tr("Sign in"),
                              Message::tr("Read a list"), Message::tr("Check the tables")};
    return titles[static_cast<int>(step)].text();
}

std::vector<Step> stepsOfTest(ConnectionType type)
{
    return {Step::Secret, Step::Reach, Step::SignIn, type == ConnectionType::Database ? Step::Tables : Step::Read};
}

Json ConnectionCheck::toJson() const
{
    return Json::object({{"ok", !failed},
                         {"ledger", ledger.isEmpty() ? Json() : Json(ledger)},
                         {"passed", Json::arrayOf(passed, [](Step step) { return nameOf(stepNames, step); })},
                         {"failed", failed ? Json(nameOf(stepNames, *failed)) : Json()},
                         {"message", failed ? error.text() : summary.text()}});
}

ConnectionCheck checkConnection(const Connection& connection, const Result<Secret>& secret,
                                const std::vector<Strategy>& strategies, const Workers& workers, std::stop_token stop)
{
    if (!secret)
        return endedAt(Step::Secret, secret.error());
    const Result<std::unique_ptr<Transport>> network = openNetwork(connection.network());
    if (!network)
        return endedAt(Step::Reach, network.error());

    Client::Listener nobody;
    Client client(connection, {**network, systemClock(), *secret, workers.stateFolder(), stop, workers.paceFolder()},
                  nobody, Client::RetryPolicy::None);
    const Result<Token> token = client.signIn();
    if (!token)
        return endedAt(client.hasBeenAnswered() ? Step::SignIn : Step::Reach, token.error());

    const std::optional<Job> job = sampleJob(connection, strategies);
    const Result<Message> read = job ? readSample(client, *job) : knock(client);
    if (!read) {
        const bool isAuth = read.error().kind == Error::Kind::Auth;
        return endedAt(!client.hasBeenAnswered() ? Step::Reach : isAuth ? Step::SignIn : Step::Read, read.error());
    }

    ConnectionCheck check = endedAt(std::nullopt);
    check.passed = job ? stepsOfTest(connection.type()) : std::vector{Step::Secret, Step::Reach};
    check.ledger = token->ledger;
    check.summary = check.ledger.isEmpty() ? Message::tr("%1 answered. %2").arg(connection.baseUrl.host(), *read)
                                           : Message::tr("The ledger \"%1\" answered. %2").arg(check.ledger, *read);
    return check;
}

ConnectionCheck checkDatabase(const Connection& connection, const Result<Secret>& secret,
                              const std::vector<Route>& routes)
{
    if (!secret)
        return endedAt(Step::Secret, secret.error());
    if (const auto session = SqlSession::open(connection, *secret); !session)
        return endedAt(session.error().kind == Error::Kind::Auth ? Step::SignIn : Step::Reach, session.error());
    for (const Route& route : routes) {
        QStringList columns;
        std::ranges::transform(route.mapping.root.children, std::back_inserter(columns), &MappedField::name);
        auto writer =
            TableWriter::open(connection, *secret, std::get<TableTarget>(route.target->kind), columns, route.zone);
        if (!writer) {
            Error& error = writer.error();
            error.what = Message::tr("\"%1\" cannot deliver. %2").arg(route.strategy.name, error.what);
            return endedAt(Step::Tables, error);
        }
    }
    ConnectionCheck check = endedAt(std::nullopt);
    Message tables = Message::tr("Test again once a strategy delivers to it, to check that one's table.");
    if (!routes.empty()) {
        check.passed.push_back(Step::Tables);
        tables = Message::tr("Each strategy that delivers to it fits its table.");
    }
    check.summary = Message::tr("%1 answered. %2").arg(connection.baseUrl.host(), tables);
    return check;
}

} // namespace tidemark
