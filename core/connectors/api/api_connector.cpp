#include "core/connectors/api/api_connector.h"

#include "core/connectors/api/api_source.h"
#include "core/http/network_transport.h"

namespace tidemark {
namespace {

using Step = ConnectionCheck::Step;

/// One of the user's own where there is one, since the app may have been granted only those APIs.
std::optional<Job> sampleJob(const Connection& connection, std::vector<Strategy> strategies)
{
    if (const QString& preset = connection.type->lists.samplePreset; !preset.isEmpty())
        strategies.push_back({.name = preset, .preset = preset});
    for (const Strategy& strategy : strategies) {
        if (Result<Job> job = Job::of(strategy, connection); job && job->source.parent.isEmpty())
            return std::move(*job);
    }
    return std::nullopt;
}

Result<Message> readSample(const std::shared_ptr<Client>& client, const Job& job)
{
    const Instant now = toInstant(systemClock().now());
    const Instant start = std::max(now - 24h, job.source.widestWindow(now).from);
    TM_CHECK(ApiSource(client, job.source, 1).fetch({Window{start, now}}));
    return Message::tr("A page of \"%1\" was read.").arg(job.strategy.name);
}

/// With no list to ask for, only a refusal of the secret tells anything.
Result<Message> knock(Client& client)
{
    const Result<Answer> answer =
        client.call({.endpoint = {.path = client.connection().type->recipe ? "/" : ""},
                     .isAbsence = [](const Answer& any) { return any.reply.status != 401 && any.reply.status < 500; }});
    if (!answer)
        return fail(answer.error());
    return Message::tr("The secret was not refused. To read a real page, test again after a strategy uses this "
                       "connection for pulls or comparisons.");
}

} // namespace

const ApiConnector& ApiConnector::of(const Connection& connection)
{
    return dynamic_cast<const ApiConnector&>(Connector::of(connection));
}

ConnectionCheck ApiConnector::check(const Connection& connection, const CheckSetup& setup) const
{
    const Result<std::unique_ptr<Transport>> network = openNetwork(connection.network());
    if (!network)
        return ConnectionCheck::endedAt(Step::Reach, network.error());

    CallListener nobody;
    const auto client = std::make_shared<Client>(
        connection,
        CallEnvironment{**network, systemClock(), setup.secret, setup.stateFolder, setup.stop, setup.paceFolder},
        nobody, Client::RetryPolicy::None);
    const auto failedAt = [&](Step step, const Error& error) {
        if (client->hasBeenAnswered())
            return ConnectionCheck::endedAt(step, error);
        // A budget that is spent lets no call out, which says nothing about the server.
        return error.kind == Error::Kind::RateLimited
                   ? ConnectionCheck{.passed = {Step::Secret}, .failed = step, .error = error}
                   : ConnectionCheck::endedAt(Step::Reach, error);
    };
    const Result<Token> token = client->signIn();
    if (!token)
        return failedAt(Step::SignIn, token.error());

    const std::optional<Job> job = sampleJob(connection, setup.readers);
    const Result<Message> read = job ? readSample(client, *job) : knock(*client);
    if (!read)
        return failedAt(read.error().kind == Error::Kind::Auth ? Step::SignIn : Step::Read, read.error());

    ConnectionCheck check = ConnectionCheck::endedAt(std::nullopt);
    check.passed = job ? stepsOfTest(*connection.type) : std::vector{Step::Secret, Step::Reach};
    check.ledger = token->ledger;
    check.summary = check.ledger.isEmpty() ? Message::tr("%1 responded. %2").arg(connection.baseUrl.host(), *read)
                                           : Message::tr("The ledger \"%1\" responded. %2").arg(check.ledger, *read);
    return check;
}

std::unique_ptr<PagedSource> ApiConnector::openSource(const Job& job, const CallEnvironment& environment,
                                                      CallListener& listener, int pageLimit) const
{
    return std::make_unique<ApiSource>(
        std::make_shared<Client>(job.connection, environment, listener, Client::RetryPolicy::Full), job.source,
        pageLimit);
}

} // namespace tidemark
