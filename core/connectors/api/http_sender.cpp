#include "core/connectors/api/http_sender.h"

#include "core/connectors/api/client.h"
#include "core/connectors/api/write_call.h"

#include <deque>

namespace tidemark {
namespace {

using Outcome = DeliveryAttempt::Outcome;

class HttpSender final : public Sender {
public:
    HttpSender(const HttpTarget& target, const Connection& connection, const Variables& variables,
               const CallEnvironment& environment, CallListener& listener)
        : m_target(target), m_requests(target.requests()), m_zone(connection.zone()),
          m_client(connection, environment, listener, Client::RetryPolicy::Full)
    {
        m_requests.variables = variables;
        for (const Secret& secret : m_requests.secrets())
            m_client.hide(secret);
    }

    int callsAtOnce() const override
    {
        const Connection& connection = m_client.connection();
        return connection.type->limits.writesInTurn ? 1 : connection.parallelCalls;
    }

    Result<> probe() override
    {
        const auto isUp = [](const Answer& answer) { return answer.reply.status < 502 || answer.reply.status > 504; };
        TM_CHECK(m_client.call({.endpoint = {.path = "/"}, .isAbsence = isUp}));
        return {};
    }

    void start(DeliveryBatch batch) override
    {
        UnderWay& underWay = m_underWay.emplace_back(UnderWay{{std::move(batch)}});
        Result<Call> call = callFor(m_requests, m_zone, underWay.receipt.rows);
        if (!call) {
            const auto clean = [this](const QString& text) { return m_client.dialect().clean(text); };
            underWay.receipt.endAll(Outcome::Refused,
                                    Message::tr("It was not sent: %1").arg(call.error().what.withArguments(clean)));
            underWay.receipt.isRefusedWhole = underWay.receipt.isUnread = true;
            return;
        }
        call->write->read = [this, &receipt = underWay.receipt](const Answer& answer) {
            receipt = m_client.dialect().classifyWriteReply(m_target, std::move(receipt.rows), answer);
            const auto failed = std::ranges::find_if(
                receipt.rows, [](const DeliveryAttempt& row) { return row.outcome != Outcome::Accepted; });
            return failed == receipt.rows.end() ? Message() : failed->answer;
        };
        if (m_target.isRepeatable(underWay.receipt.rows.front().action)) {
            call->write->noteDoubt = [&underWay] {
                underWay.mayHaveLanded = true;
                for (DeliveryAttempt& row : underWay.receipt.rows)
                    row.isRepeat = true;
            };
        }
        underWay.pending = m_client.start(std::move(*call));
    }

    Receipt finish() override
    {
        UnderWay& oldest = m_underWay.front();
        if (const Result<Answer> answer = oldest.pending ? m_client.finish(*oldest.pending) : Answer(); !answer) {
            const bool isUnknown = answer.error().kind == Error::Kind::OutcomeUnknown;
            oldest.receipt.endAll(isUnknown || oldest.mayHaveLanded ? Outcome::Unknown : Outcome::NotSent,
                                  answer.error().what);
            if (!isUnknown) {
                oldest.receipt.halt = answer.error();
                m_client.stopRetrying();
            }
        }
        Receipt receipt = std::move(oldest.receipt);
        m_underWay.pop_front();
        return receipt;
    }

private:
    struct UnderWay {
        Receipt receipt;
        std::optional<Client::Pending> pending;
        bool mayHaveLanded = false;
    };

    const HttpTarget& m_target;
    /// With the secrets of their variables.
    HttpRequests m_requests;
    QTimeZone m_zone;
    Client m_client;
    std::deque<UnderWay> m_underWay;
};

} // namespace

std::unique_ptr<Sender> openHttpSender(const HttpTarget& target, const Connection& connection,
                                       const Variables& variables, const CallEnvironment& environment,
                                       CallListener& listener)
{
    return std::make_unique<HttpSender>(target, connection, variables, environment, listener);
}

} // namespace tidemark
