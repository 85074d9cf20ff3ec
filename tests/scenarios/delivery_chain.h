#pragma once

#include "core/demo/sandbox/cloud/cloud.h"
#include "core/state/delivery/outbox.h"
#include "tests/support/fake_clock.h"
#include "tests/support/rig.h"

#include <QTemporaryDir>

namespace tidemark::test {

/// The demo's chain with one strategy pulled, and deliveries that never wait for real. The CRM has an eighth of `rows`.
class DeliveryChain : public Rig {
public:
    explicit DeliveryChain(int rows, QString strategy = "crm-customer");

    sandbox::cloud::Cloud& cloud() { return sandbox().cloud(); }
    FakeClock& clock() { return m_clock; }
    Outbox outbox();
    qint64 decide(Decision decision, const RecordFilter& rows = {}, const QString& id = {});
    void rename(const QString& id, const QString& name) { crm().edit(id, Json::object({{"customerName", name}})); }
    /// Lays the patch over so many of the CRM's customers, from the one at `first`, and pulls.
    void editCustomers(int first, int count, const Json& patch);
    void answerWith(const sandbox::Reply& reply);

    Run send(const RunRequest& request = {RunKind::Deliver}) { return must(tryToSend(request)); }
    Result<Run> tryToSend(const RunRequest& request = {RunKind::Deliver});

    /// Empty where the cloud's active rows are exactly the mapped rows of the records that are wanted there.
    QString mismatch(const QString& kind = "customers");

private:
    QString m_strategy;
    FakeClock m_clock;
    QTemporaryDir m_state;
};

} // namespace tidemark::test
