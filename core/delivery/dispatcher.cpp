#include "core/delivery/dispatcher.h"

namespace tidemark {
namespace {

using Outcome = DeliveryAttempt::Outcome;

// One bad row can make a target fail, and several in a row mean that it is down. Rows in doubt cost a person's time.
constexpr int streakOfRepeatable = 5;
constexpr int streakOfDoubtful = 3;

} // namespace

Dispatcher::Dispatcher(Database& database, const Route& route, Sender& sender, Journal& journal,
                       const CallEnvironment& environment)
    : m_target(*route.target), m_sender(sender), m_journal(journal), m_environment(environment),
      m_log(database, route.strategy.id), m_verifier(database, route, journal), m_outputs(database, route.strategy.id),
      m_revivals(database, route.strategy.id), m_carriesState(route.carriesState())
{
}

Result<> Dispatcher::send(const Supply& supply, Overlap overlap)
{
    std::optional<Receipt> receipt;
    for (int underWay = 0;; --underWay) {
        std::vector<DeliveryBatch> fresh;
        TM_CHECK(m_journal.commit([&] {
            if (receipt)
                m_verifier.examine(*receipt);
            // Also after a halt, since only its sender knows how to end a row that is half done.
            if (receipt && receipt->isUnfinished) {
                m_log.settle(receipt->rows);
                fresh = {std::move(receipt->rows)};
                return;
            }
            if (receipt)
                take(std::move(*receipt));
            if (m_environment.stop.stop_requested())
                m_halt = Error::cancelled();
            m_isOnTrial &= underWay > 0;
            // One call at a time until the target answers, so that one that is down leaves few rows unanswered.
            const bool overlaps = m_isAnswering && overlap == Overlap::Allowed;
            if (!m_halt)
                fresh = load(supply, (overlaps ? m_sender.callsAtOnce() : 1) - underWay);
        }));
        for (DeliveryBatch& batch : fresh) {
            m_sender.start(std::move(batch));
            ++underWay;
        }
        if (underWay == 0)
            return m_halt ? fail(*m_halt) : Result<>();
        receipt = m_sender.finish();
    }
}

std::vector<DeliveryBatch> Dispatcher::load(const Supply& supply, int room)
{
    std::vector<DeliveryBatch> loaded;
    while (std::ssize(loaded) < room && !m_isOnTrial) {
        std::optional<DeliveryBatch> next = m_halves.empty() ? supply() : std::move(m_halves.front());
        if (!next)
            break;
        if (!m_halves.empty())
            m_halves.pop_front();
        const Timestamp now = m_environment.clock.now();
        for (DeliveryAttempt& row : *next) {
            row.batch = m_journal.run().batch;
            row.at = now;
            row.repeatable = m_target.isRepeatable(row.action);
            row.isDeduplicated = m_target.deduplicates(row.action);
            if (row.outcome != Outcome::Open)
                row.key.clear(); // It is in no call.
        }
        m_log.add(*next);
        DeliveryBatch& open = *next;
        const auto hasEnded = [](const DeliveryAttempt& row) { return row.outcome != Outcome::Open; };
        DeliveryBatch ended;
        std::ranges::copy_if(open, std::back_inserter(ended), hasEnded);
        std::erase_if(open, hasEnded);
        settle(ended);
        if (open.empty())
            continue;
        m_isOnTrial = !m_verifier.hasPassed(open.front().action);
        loaded.push_back(std::move(open));
    }
    return loaded;
}

void Dispatcher::take(Receipt receipt)
{
    const DeliveryAttempt& first = receipt.rows.front();
    const bool isSafeToHalve =
        m_target.isIdempotent(first.action) || (!first.isRepeat && (receipt.isUnread || m_target.isAtomic()));
    const bool halves = receipt.isRefusedWhole && receipt.rows.size() > 1 && isSafeToHalve;
    if (!halves)
        keepInDoubt(receipt);
    watch(receipt);
    if (halves)
        halve(receipt);
    settle(receipt.rows);
}

void Dispatcher::halve(Receipt& receipt)
{
    const Message why = Message::tr("The whole batch was refused, so it is split in half and sent again. %1")
                            .arg(receipt.rows.front().answer);
    const auto middle = receipt.rows.begin() + std::ssize(receipt.rows) / 2;
    for (DeliveryBatch half :
         {DeliveryBatch(middle, receipt.rows.end()), DeliveryBatch(receipt.rows.begin(), middle)}) {
        const QString key = newCallKey();
        for (DeliveryAttempt& row : half) {
            row.key = key;
            row.outcome = Outcome::Open;
        }
        m_halves.push_front(std::move(half));
    }
    receipt.endAll(Outcome::NotSent, why);
}

/// Some refusals do not show that the target lacks the rows. A table's does: it comes of the row, and undoes it.
void Dispatcher::keepInDoubt(Receipt& receipt) const
{
    for (DeliveryAttempt& row : receipt.rows) {
        if (row.outcome != Outcome::Refused || m_target.refusesForCertain())
            continue;
        if (row.isRepeat) {
            row.outcome = Outcome::Unknown;
            row.answer =
                Message::tr("An earlier request may have arrived, and the retry was refused. %1").arg(row.answer);
        } else if (receipt.isRefusedWhole && receipt.rows.size() > 1) {
            row.outcome = Outcome::Unknown;
            row.repeatable = false;
            row.answer =
                Message::tr("The batch was refused, but some of its rows may have been stored. %1").arg(row.answer);
        }
    }
}

/// Before the rows are settled, while their outputs still say that they are disabled.
void Dispatcher::noteRevivals(const DeliveryBatch& rows)
{
    std::vector<qint64> updated;
    for (const DeliveryAttempt& row : rows) {
        if (row.outcome == Outcome::Accepted && row.action == WriteAction::Update)
            updated.push_back(row.recordId);
    }
    if (updated.empty())
        return;
    if (!m_carriesState) {
        for (const Output& output : m_outputs.findAll(updated)) {
            if (output.presence == Output::Presence::Withdrawn)
                m_revivals.add(output.recordId);
        }
        return;
    }
    if (!m_hasRevivals)
        m_hasRevivals = !m_revivals.records().empty();
    for (const qint64 id : *m_hasRevivals ? updated : std::vector<qint64>())
        m_revivals.remove(id);
}

void Dispatcher::settle(const DeliveryBatch& rows)
{
    if (rows.empty())
        return;
    noteRevivals(rows);
    m_log.settle(rows);
    Run& run = m_journal.run();
    for (const DeliveryAttempt& row : rows) {
        run.progress += row.outcome != Outcome::NotSent && m_settled.insert(row.recordId);
        if (row.outcome == Outcome::Refused || row.outcome == Outcome::Unknown)
            m_journal.countFailure();
        run.delivery.sent += row.outcome == Outcome::Accepted && m_accepted.insert(row.recordId);
    }
}

void Dispatcher::watch(const Receipt& receipt)
{
    if (receipt.halt && !m_halt)
        m_halt = receipt.halt;
    const DeliveryAttempt& first = receipt.rows.front();
    if (first.outcome == Outcome::NotSent)
        return;
    const bool isSilent =
        std::ranges::all_of(receipt.rows, [](const DeliveryAttempt& row) { return row.outcome == Outcome::Unknown; });
    m_isAnswering = !isSilent && !receipt.isSuspect;
    m_streak = m_isAnswering ? 0 : m_streak + 1;
    if (m_halt || !m_watchesStreaks ||
        m_streak < (isSilent && !first.repeatable ? streakOfDoubtful : streakOfRepeatable))
        return;
    if (isSilent) {
        m_halt = {Error::Kind::OutcomeUnknown,
                  Message::tr("\"%1\" gave no clear response to %Ln consecutive request(s). %2", nullptr, m_streak)
                      .arg(m_target.connection(), first.answer)};
    } else {
        m_halt = {Error::Kind::Rejected,
                  Message::tr("\"%1\" refused %Ln consecutive request(s). %2", nullptr, m_streak)
                      .arg(m_target.connection(), first.answer),
                  Message::tr("Check the connection's address and secret, and the request's path and method.")};
    }
}

} // namespace tidemark
