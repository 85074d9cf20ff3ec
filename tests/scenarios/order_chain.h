#pragma once

#include "core/http/http.h"
#include "core/state/delivery/outbox.h"
#include "core/state/reconcile/comparison.h"
#include "tests/support/fake_clock.h"
#include "tests/support/rig.h"

#include <QTemporaryDir>

namespace tidemark::test {

/// The demo's shop with its ten sales pulled, and deliveries into Kingdee whose calls a test can spoil.
class OrderChain : public Rig, private Transport {
public:
    /// What becomes of one call. A late one is carried out by landLateCalls().
    enum class Fate { Whole, KillBefore, KillAfter, LostBefore, LostAfter, EmptyAfter, Late };
    static constexpr QLatin1String strategy{"shop-sales"};

    explicit OrderChain(quint32 seed = 1);

    sandbox::Table& sales() { return sandbox().table(sandbox::System::Shop, "sales_out"); }
    sandbox::Table& orders() { return sandbox().table(sandbox::System::Galaxy, "sal_order"); }
    Record sale(int place) { return records(strategy).at(place); }
    /// Galaxy's one order under that sale's number.
    sandbox::Row orderOf(int place);
    /// Lays JSON with single quotes over the strategy, or over a sale, which is then pulled.
    void define(const QByteArray& patch);
    void editSale(int place, const Json& patch);

    /// Nothing where it was killed.
    std::optional<Run> tryToSend(const RunRequest& request = {RunKind::Deliver});
    Run send(const RunRequest& request = {RunKind::Deliver});
    RunRequest only(int place) { return {.kind = RunKind::Deliver, .records = {{sale(place).id}}}; }
    Outbox outbox();
    qint64 decide(Decision decision, const RecordFilter& rows = {});
    Comparison compare();
    Comparison repair(const Comparison& comparison, bool adopts);
    /// For just the next call of that operation.
    void spoilNext(const QString& operation, Fate its);
    void landLateCalls();
    FakeClock& clock() { return m_clock; }
    /// Empty where Galaxy has each wanted sale once, audited and with just its lines, and the others voided.
    QString mismatch();

    /// By the operation, such as Save, or for YXC by the end of the path.
    std::function<Fate(const QString& operation)> fate;
    /// The operations of the writes that have left.
    QStringList writes;

private:
    std::unique_ptr<Flight> send(const HttpRequest& request) override;

    FakeClock m_clock;
    QTemporaryDir m_state;
    std::unique_ptr<Transport> m_network;
    std::vector<HttpRequest> m_late;
};

} // namespace tidemark::test
