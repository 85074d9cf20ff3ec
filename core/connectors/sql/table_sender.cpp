#include "core/connectors/sql/table_sender.h"

#include "core/base/json_parser.h"
#include "core/base/log.h"
#include "core/base/task_thread.h"

#include <QElapsedTimer>

#include <deque>

namespace tidemark {
namespace {

using Action = WriteAction;
using Outcome = DeliveryAttempt::Outcome;

constexpr Seconds pausesBetweenTries[] = {1s, 2s, 4s};

/// The statements run on a thread of their own, so that the hub commits one batch while the server takes the next.
class TableSender final : public Sender {
public:
    TableSender(const TableTarget& target, Connection connection, const CallEnvironment& environment,
                CallListener& listener)
        : m_target(target), m_connection(std::move(connection)), m_environment(environment), m_listener(listener)
    {
    }

    int callsAtOnce() const override { return 2; }
    void start(DeliveryBatch batch) override { send(m_underWay.emplace_back(UnderWay{std::move(batch)}), false); }

    Receipt finish() override
    {
        UnderWay& oldest = m_underWay.front();
        const Result<Written> written = persist(oldest);
        Receipt receipt{std::move(oldest.rows)};
        if (!written) {
            receipt.endAll(oldest.hasBegun ? Outcome::Unknown : Outcome::NotSent, written.error().what);
            receipt.halt = m_failure = written.error();
        }
        for (size_t at = 0; written && at < receipt.rows.size(); ++at) {
            DeliveryAttempt& row = receipt.rows[at];
            row.answer = written->refusals[at];
            row.outcome = row.answer.isEmpty() ? Outcome::Accepted : Outcome::Refused;
            if (row.outcome == Outcome::Accepted && row.action != Action::Disable)
                row.targetId = written->ids[at];
        }
        m_underWay.pop_front();
        return receipt;
    }

private:
    struct Written {
        TableWriter::Refusals refusals;
        std::vector<QString> ids;
    };
    /// The thread may use it until `outcome` is ready.
    struct UnderWay {
        DeliveryBatch rows;
        Timestamp sentAt;
        std::future<Result<Written>> outcome;
        Millis elapsed{0};
        /// Whether any of it may have reached the table.
        bool hasBegun = false;
        /// It was not tried, because the batch before it had failed.
        bool wasPassedOver = false;
    };

    void send(UnderWay& batch, bool isRetry)
    {
        batch.sentAt = m_environment.clock.now();
        batch.outcome = m_thread.run([this, &batch, isRetry]() -> Result<Written> {
            batch.wasPassedOver = m_isBroken && !isRetry;
            if (batch.wasPassedOver)
                return Written();
            QElapsedTimer timer;
            timer.start();
            m_isBroken = true;
            Result<Written> written = write(batch);
            m_isBroken = !written;
            batch.elapsed = Millis(timer.elapsed());
            return written;
        });
    }

    /// On the thread.
    Result<Written> write(UnderWay& batch)
    {
        Written written;
        std::vector<TableWriter::Change> changes;
        const MemberPicker columns(m_target.columns());
        changes.reserve(batch.rows.size());
        for (const DeliveryAttempt& row : batch.rows) {
            changes.push_back({row.action == Action::Disable ? Json() : columns.from(row.body), row.targetId,
                               row.takesOver || row.isRepeat});
            written.ids.push_back(m_target.key()->idOf(changes.back().row));
        }
        // A connection that has failed is not used again.
        std::unique_ptr<TableWriter> writer = std::move(m_writer);
        if (!writer) {
            TM_TRY(writer, m_target.openWriter(m_connection, m_environment.secret));
        }
        batch.hasBegun = true;
        TM_TRY(written.refusals, writer->write(changes));
        m_writer = std::move(writer);
        return written;
    }

    Result<Written> persist(UnderWay& batch)
    {
        batch.outcome.wait();
        if (batch.wasPassedOver && m_failure)
            return fail(*m_failure);
        if (batch.wasPassedOver)
            send(batch, true);
        Result<Written> written = await(batch);
        for (const Seconds wait : pausesBetweenTries) {
            if (written || written.error().kind != Error::Kind::Transient)
                break;
            m_listener.delayed(Message::tr("Retrying in %1 s. %2").arg(wait.count(), written.error().what));
            written = m_environment.clock.sleep(wait, m_environment.stop).and_then([&] {
                send(batch, true);
                return await(batch);
            });
            m_listener.delayed({});
        }
        return written;
    }

    Result<Written> await(UnderWay& batch)
    {
        Result<Written> written = batch.outcome.get();
        RequestReport report{.at = batch.sentAt,
                             .method = batch.rows.front().action != Action::Disable ? "UPSERT"
                                       : m_target.deletes()                         ? "DELETE"
                                                                                    : "UPDATE",
                             .url = m_connection.baseUrl.toString() + u'/' + m_target.table().table,
                             .elapsed = batch.elapsed,
                             .callKey = batch.rows.front().key};
        if (written) {
            report.rows = std::ranges::count_if(written->refusals, &Message::isEmpty);
            const auto refused = std::ranges::find_if_not(written->refusals, &Message::isEmpty);
            report.problem = refused == written->refusals.end() ? Message() : *refused;
        } else {
            report.problem = written.error().what;
        }
        qCDebug(callLog).noquote() << m_connection.name << report.method << batch.rows.size() << "rows, of which"
                                   << report.rows.value_or(0) << "were written";
        m_listener.requested(report);
        return written;
    }

    const TableTarget& m_target;
    Connection m_connection;
    const CallEnvironment& m_environment;
    CallListener& m_listener;
    std::deque<UnderWay> m_underWay;
    /// What has ended the run.
    std::optional<Error> m_failure;
    // These two are the thread's.
    std::unique_ptr<TableWriter> m_writer;
    bool m_isBroken = false;
    TaskThread m_thread{[this] { m_writer.reset(); }};
};

} // namespace

std::unique_ptr<Sender> openTableSender(const TableTarget& target, const Connection& connection,
                                        const CallEnvironment& environment, CallListener& listener)
{
    return std::make_unique<TableSender>(target, connection, environment, listener);
}

} // namespace tidemark
