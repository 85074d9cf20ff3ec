#include "core/connectors/sql/table_sender.h"

#include "core/base/json_parser.h"
#include "core/base/log.h"

namespace tidemark {
namespace {

using Action = WriteAction;
using Outcome = DeliveryAttempt::Outcome;

constexpr Seconds pausesBetweenTries[] = {1s, 2s, 4s};

class TableSender final : public Sender {
public:
    TableSender(const TableTarget& target, Connection connection, const CallEnvironment& environment,
                CallListener& listener)
        : m_target(target), m_connection(std::move(connection)), m_environment(environment), m_listener(listener)
    {
    }

    int callsAtOnce() const override { return 1; }
    void start(DeliveryBatch batch) override
    {
        m_key = batch.front().key;
        m_batch = std::move(batch);
    }

    Receipt finish() override
    {
        Receipt receipt{std::move(m_batch)};
        std::vector<TableWriter::Change> changes;
        for (const DeliveryAttempt& row : receipt.rows)
            changes.push_back({row.action == Action::Disable ? Json() : parseStoredJson(row.body), row.targetId,
                               row.takesOver || row.isRepeat});

        m_hasBegun = false;
        const Result<TableWriter::Refusals> refusals = persist(changes, receipt.rows.front().action);
        if (!refusals) {
            receipt.endAll(m_hasBegun ? Outcome::Unknown : Outcome::NotSent, refusals.error().what);
            receipt.halt = refusals.error();
            return receipt;
        }
        for (size_t at = 0; at < changes.size(); ++at) {
            DeliveryAttempt& row = receipt.rows[at];
            row.answer = (*refusals)[at];
            row.outcome = row.answer.isEmpty() ? Outcome::Accepted : Outcome::Refused;
            if (row.outcome == Outcome::Accepted && row.action != Action::Disable)
                row.targetId = m_target.key()->idOf(changes[at].row);
        }
        return receipt;
    }

private:
    Result<TableWriter::Refusals> persist(const std::vector<TableWriter::Change>& changes, Action action)
    {
        Result<TableWriter::Refusals> refusals = attempt(changes, action);
        for (const Seconds wait : pausesBetweenTries) {
            if (refusals || refusals.error().kind != Error::Kind::Transient)
                break;
            m_listener.delayed(Message::tr("Retrying in %1 s. %2").arg(wait.count(), refusals.error().what));
            refusals =
                m_environment.clock.sleep(wait, m_environment.stop).and_then([&] { return attempt(changes, action); });
            m_listener.delayed({});
        }
        return refusals;
    }

    Result<TableWriter::Refusals> attempt(const std::vector<TableWriter::Change>& changes, Action action)
    {
        const Micros began = m_environment.clock.monotonic();
        RequestReport report{.at = m_environment.clock.now(),
                             .method = action != Action::Disable ? "UPSERT"
                                       : m_target.deletes()      ? "DELETE"
                                                                 : "UPDATE",
                             .url = m_connection.baseUrl.toString() + u'/' + m_target.table().table,
                             .callKey = m_key};
        Result<TableWriter::Refusals> refusals = write(changes);
        report.elapsed = std::chrono::floor<Millis>(m_environment.clock.monotonic() - began);
        if (refusals) {
            report.rows = std::ranges::count_if(*refusals, &Message::isEmpty);
            const auto refused = std::ranges::find_if_not(*refusals, &Message::isEmpty);
            report.problem = refused == refusals->end() ? Message() : *refused;
        } else {
            report.problem = refusals.error().what;
            m_writer.reset();
        }
        qCDebug(callLog).noquote() << m_connection.name << report.method << changes.size() << "rows, of which"
                                   << report.rows.value_or(0) << "were written";
        m_listener.requested(report);
        return refusals;
    }

    Result<TableWriter::Refusals> write(const std::vector<TableWriter::Change>& changes)
    {
        if (!m_writer) {
            TM_TRY(m_writer, m_target.openWriter(m_connection, m_environment.secret));
        }
        m_hasBegun = true;
        return m_writer->write(changes);
    }

    const TableTarget& m_target;
    Connection m_connection;
    const CallEnvironment& m_environment;
    CallListener& m_listener;
    std::unique_ptr<TableWriter> m_writer;
    DeliveryBatch m_batch;
    QString m_key;
    /// Whether any of the batch may have reached the table.
    bool m_hasBegun = false;
};

} // namespace

std::unique_ptr<Sender> openTableSender(const TableTarget& target, const Connection& connection,
                                        const CallEnvironment& environment, CallListener& listener)
{
    return std::make_unique<TableSender>(target, connection, environment, listener);
}

} // namespace tidemark
