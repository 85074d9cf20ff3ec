#include "core/delivery/http_reply.h"

namespace tidemark {
namespace {

using Action = Sending::Action;
using Outcome = Sending::Outcome;

struct Judgement {
    Outcome outcome = Outcome::Unknown;
    Message answer;
};

Message quoting(const Message& what, const QString& words)
{
    return words.isEmpty() ? what : Message::tr("%1: %2").arg(what, words);
}

/// Reads one reply.
class ReplyReader {
public:
    ReplyReader(const HttpTarget& target, const Dialect& dialect, const Answer& answer)
        : m_target(target), m_dialect(dialect), m_answer(answer), m_status(answer.reply.status),
          m_words(dialect.wordsOf(answer))
    {
    }

    Receipt read(Shipment shipment) const
    {
        Receipt receipt{std::move(shipment)};
        const TargetRequest& request = m_target.requestFor(receipt.rows.front().action);
        const Judgement whole = judgeCall(request, receipt.rows.front());
        receipt.endAll(whole.outcome, whole.answer);
        // Some targets call a batch failed for one bad row, and store the others all the same.
        if (const Json& results = m_target.batch.results.in(m_answer.body);
            request.isBatch && !m_target.batch.results.isEmpty() &&
            (whole.outcome == Outcome::Accepted || !results.items().empty())) {
            readResults(receipt.rows, results.items());
        } else if (whole.outcome == Outcome::Refused) {
            receipt.isSuspect = isSuspect(request);
            receipt.isRefusedWhole = !receipt.isSuspect;
        } else if (whole.outcome == Outcome::Accepted && !request.isBatch) {
            takeId(receipt.rows.front(), m_target.id, m_answer.body, m_target.okWhen.has_value());
        }
        return receipt;
    }

private:
    bool isSuspect(const TargetRequest& request) const
    {
        // Many APIs answer 200, and give what the status would have been as their own code.
        static const QStringList turnedAway{"401", "403", "429", "503"};
        return m_status == 403 || m_status == 405 || (m_status == 404 && !request.needsTargetId) ||
               (m_target.okWhen && turnedAway.contains(m_target.okWhen->field.in(m_answer.body).text()));
    }

    Judgement judgeCall(const TargetRequest& request, const Sending& first) const
    {
        const Message status = quoting(Message::tr("HTTP %1").arg(m_status), m_words);
        if (request.verb == TargetRequest::Verb::Delete && request.needsTargetId && !request.isBatch &&
            (m_status == 404 || m_status == 410)) // It is gone already.
            return {Outcome::Accepted, status};
        // A 409 for a repeated key may mean that the first call is still being carried out.
        if ((m_status >= 500 && m_status != 501) || (m_status == 409 && first.isRepeat))
            return {Outcome::Unknown, status};
        // A redirect is never followed, and 302 and 303 are also how a server says "done".
        if (m_status == 302 || m_status == 303)
            return {Outcome::Unknown, status};
        if (m_status < 200 || m_status >= 300)
            return {Outcome::Refused, status};
        if (m_status == 204)
            return {Outcome::Accepted, status};
        if (!m_answer.malformed.isEmpty() && (m_target.okWhen || m_answer.reply.body.trimmed().startsWith('<')))
            return {Outcome::Unknown,
                    Message::tr("The reply is cut short or is not JSON (%1).").arg(m_answer.malformed)};
        return judge(m_target.okWhen, m_answer.body, status);
    }

    Judgement judge(const std::optional<Condition>& okWhen, const Json& reply, const Message& accepted) const
    {
        if (!okWhen || okWhen->holdsFor(reply))
            return {Outcome::Accepted, accepted};
        const QString words = m_dialect.wordsOf({.body = reply});
        if (const Json* value = okWhen->field.find(reply)) {
            const QString code = m_dialect.clean(okWhen->field.text() + " = " + value->plainText());
            return {Outcome::Refused,
                    words.isEmpty() ? Message::verbatim(code) : Message::tr("%1 (%2)").arg(words, code)};
        }
        // With a misspelt ok_when, calling this a refusal would create every row again on each retry.
        return {Outcome::Unknown, quoting(Message::tr("The reply has no %1").arg(okWhen->field.text()), words)};
    }

    /// `isVouched` says whether anything but the id has shown that the row was stored.
    void takeId(Sending& row, const FieldPath& path, const Json& reply, bool isVouched) const
    {
        if (path.isEmpty() || row.action == Action::Disable)
            return;
        if (const Json& id = path.in(reply); id.type() != Json::Type::Bool && !id.text().isEmpty()) {
            // The reply to a request that names the id often has a count or a flag in that place.
            if (row.targetId.isEmpty() || !m_target.requestFor(row.action).needsTargetId)
                row.targetId = id.text();
        } else if (row.action == Action::Create) {
            row.outcome = isVouched ? Outcome::Accepted : Outcome::Unknown;
            row.answer =
                quoting(Message::tr("The reply has no id at %1").arg(path.text()), m_dialect.wordsOf({.body = reply}));
        }
    }

    void readResults(Shipment& rows, const std::vector<Json>& results) const
    {
        const BatchReply& batch = m_target.batch;
        const std::vector<const Json*> paired = pair(rows, results);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            Judgement judgement{Outcome::Unknown, Message::tr("The batch's reply has no result for this row.")};
            if (paired[i])
                judgement = judge(batch.okWhen, *paired[i], Message::verbatim(m_dialect.wordsOf({.body = *paired[i]})));
            rows[i].outcome = judgement.outcome;
            rows[i].answer = judgement.answer;
            if (judgement.outcome == Outcome::Accepted)
                takeId(rows[i], batch.id, *paired[i], batch.okWhen.has_value());
        }
    }

    std::vector<const Json*> pair(const Shipment& rows, const std::vector<Json>& results) const
    {
        const BatchReply& batch = m_target.batch;
        std::vector<const Json*> paired(rows.size());
        if (batch.resultKey.isEmpty()) {
            for (std::size_t i = 0; i < rows.size() && results.size() == rows.size(); ++i)
                paired[i] = &results[i];
            return paired;
        }
        QHash<QString, QList<const Json*>> byKey;
        QHash<QString, const Json*> byId;
        for (const Json& result : results) {
            byKey[batch.resultKey.in(result).text()].append(&result);
            byId.insert(batch.id.in(result).text(), &result);
        }
        for (std::size_t i = 0; i < rows.size(); ++i) {
            QList<const Json*>& found = byKey[batch.rowKey.in(parseStoredJson(rows[i].body)).text()];
            if (!found.isEmpty())
                paired[i] = found.takeFirst();
            else if (rows[i].action == Action::Disable && !rows[i].targetId.isEmpty()) // It may name rows by id alone.
                paired[i] = byId.value(rows[i].targetId);
        }
        return paired;
    }

    const HttpTarget& m_target;
    const Dialect& m_dialect;
    const Answer& m_answer;
    int m_status;
    QString m_words;
};

} // namespace

Receipt receiptFor(const HttpTarget& target, const Dialect& dialect, Shipment shipment, const Answer& answer)
{
    return ReplyReader(target, dialect, answer).read(std::move(shipment));
}

} // namespace tidemark
