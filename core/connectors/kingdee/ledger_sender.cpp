#include "core/connectors/kingdee/ledger_sender.h"

#include "core/connectors/kingdee/late_arrivals.h"
#include "core/connectors/kingdee/visit.h"

namespace tidemark::kingdee {
namespace {

class LedgerSender final : public Sender {
public:
    LedgerSender(const LedgerTarget& target, const Connection& connection, const CallEnvironment& environment,
                 CallListener& listener)
        : m_target(target),
          m_client(std::make_shared<Client>(connection, environment, listener, Client::RetryPolicy::Full))
    {
    }

    /// Between a look and its save, no other row may take the same number.
    int callsAtOnce() const override { return 1; }

    void start(DeliveryBatch batch) override
    {
        // A visit is left unfinished where the hub has refused its row between two steps.
        if (!m_visit || m_visit->attemptId() != batch.front().id)
            m_visit.emplace(m_target, m_client, std::move(batch.front()), m_knowsNames);
    }

    Receipt finish() override
    {
        Receipt receipt = m_visit->proceed();
        m_knowsNames |= receipt.isUnfinished && receipt.rows.front().action != WriteAction::Disable;
        return receipt;
    }

    Result<DeliveryBatch> findLateArrivals(const Output& output, const DeliveryBatch& unanswered) override
    {
        return kingdee::findLateArrivals(m_target, m_client, output, unanswered);
    }

private:
    const LedgerTarget& m_target;
    std::shared_ptr<Client> m_client;
    std::optional<Visit> m_visit;
    bool m_knowsNames = false;
};

} // namespace

std::unique_ptr<Sender> openLedgerSender(const LedgerTarget& target, const Connection& connection,
                                         const CallEnvironment& environment, CallListener& listener)
{
    return std::make_unique<LedgerSender>(target, connection, environment, listener);
}

} // namespace tidemark::kingdee
