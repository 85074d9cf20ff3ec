#include "core/connectors/api/write_reply.h"

#include "core/connectors/api/reply_sign.h"
#include "core/connectors/api/result_pairing.h"
#include "core/state/delivery/outbox.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

using Action = WriteAction;
using Outcome = DeliveryAttempt::Outcome;
using Clarity = Receipt::Clarity;

struct Reading {
    Outcome outcome = Outcome::Unknown;
    Message answer;
    Clarity clarity = Clarity::Clear;
    /// What stands in the reply for its HTTP status.
    QString code;
};

Message quoting(const Message& what, const QString& words)
{
    return words.isEmpty() ? what : Message::tr("%1: %2").arg(what, words);
}

/// The reply to a request that names the id often has a count or a flag in that place.
bool looksLikeAnother(const QString& id, const QString& known)
{
    const std::optional<qint64> number = Json(id).toInteger();
    return number ? *number > 2 && Json(known).toInteger() : id.size() == known.size();
}

/// 0 and -1 are how many APIs say that there is none.
QString usableId(const Json& id)
{
    return id.type() == Json::Type::Bool || id.toInteger().value_or(1) <= 0 ? QString() : id.text();
}

/// Reads one reply.
class ReplyReader {
public:
    ReplyReader(const HttpTarget& target, const Dialect& dialect, const Answer& answer)
        : m_target(target), m_requests(target.requests()), m_dialect(dialect), m_answer(answer),
          m_status(answer.reply.status), m_words(dialect.wordsOf(answer))
    {
    }

    Receipt read(DeliveryBatch batch) const
    {
        Receipt receipt{std::move(batch)};
        const TargetRequest& request = m_requests.requestFor(receipt.rows.front().action);
        const Reading whole = classifyCall(request, receipt.rows);
        receipt.endAll(whole.outcome, whole.answer);
        // Some targets call a batch failed for one bad row, and store the others all the same.
        if (const Json& results = m_requests.batch.results.in(m_answer.body);
            request.isBatch && !m_requests.batch.results.isEmpty() &&
            (whole.outcome == Outcome::Accepted || !results.items().empty())) {
            readResults(receipt, results.items());
            return receipt;
        }
        receipt.clarity = whole.clarity;
        receipt.findsNoRow = whole.outcome == Outcome::Accepted && isNotFound();
        if (whole.outcome == Outcome::Refused) {
            receipt.isSuspect = isSuspect(request, whole.code);
            receipt.isRefusedWhole = !receipt.isSuspect;
            receipt.isUnread = m_status == 413;
            static const QRegularExpression lostRow("不存在|未找到|找不到|not found|not exist|no such",
                                                    QRegularExpression::CaseInsensitiveOption);
            if ((isNotFound() || whole.answer.text().contains(lostRow)) && request.needsTargetId && !findsNoRoute() &&
                receipt.rows.front().action == WriteAction::Update)
                receipt.endAll(Outcome::Refused, Message::tr("%1. %2").arg(whole.answer, lostRowAdvice()));
        } else if (whole.outcome == Outcome::Accepted && !request.isBatch) {
            receipt.clarity = takeId(receipt.rows.front(), m_answer.body, m_requests.okWhen.has_value());
        }
        return receipt;
    }

private:
    bool isNotFound() const { return m_status == 404 || m_status == 410; }
    bool isForeignText() const { return !m_answer.malformed.isEmpty() && !m_answer.reply.body.trimmed().isEmpty(); }

    bool isRuledAs(ReplyRule::Meaning meaning) const
    {
        const ReplyRule* rule = ReplyRule::find(m_dialect.replyRules(), m_status, m_answer.body);
        return rule && rule->means == meaning;
    }

    /// A gateway may put its page in the place of any reply. But a 405, 413 or 501 comes before the call is read.
    bool isErrorPage() const
    {
        static const QRegularExpression page("(?i)<(!doctype )?html");
        return m_status >= 400 && m_status != 405 && m_status != 413 && m_status != 501 && isForeignText() &&
               QString::fromUtf8(m_answer.reply.body.left(2000)).contains(page);
    }

    /// Such as "no Route matched" and "Cannot DELETE /customers/7".
    bool findsNoRoute() const
    {
        static const QRegularExpression words(
            "(?i)\\b(route|routes|handler|endpoint|upstream)\\b|cannot delete|路由|接口");
        return m_words.contains(words);
    }

    bool isSuspect(const TargetRequest& request, const QString& code) const
    {
        // Many APIs answer 200, and give what the status would have been as their own code.
        static const QStringList turnedAway{"401", "403", "429", "503"};
        return m_status == 403 || m_status == 405 || (m_status == 404 && (!request.needsTargetId || findsNoRoute())) ||
               turnedAway.contains(code);
    }

    QString listedErrors() const
    {
        const Json& errors = m_requests.errors.in(m_answer.body);
        const bool hasAny = !errors.items().empty() || !errors.members().empty() || errors.isString();
        return hasAny && !m_requests.errors.isEmpty() ? errors.plainText() : QString();
    }

    bool statusSaysNothing(const DeliveryAttempt& first) const
    {
        // A 409 for a repeated key may mean that the first call is still being carried out. A redirect is never
        // followed, and 302 and 303 are also how a server says "done". A page that says "not found" is a gateway's.
        return (m_status >= 500 && m_status != 501) || m_status == 408 || m_status == 499 ||
               (m_status == 409 && first.isRepeat) || m_status == 302 || m_status == 303 ||
               (isNotFound() && isForeignText()) || isErrorPage();
    }

    Reading classifyCall(const TargetRequest& request, const DeliveryBatch& rows) const
    {
        const DeliveryAttempt& first = rows.front();
        const Message status = quoting(Message::tr("HTTP %1").arg(m_status), m_words);
        if (statusSaysNothing(first) || isRuledAs(ReplyRule::Meaning::Fault))
            return {Outcome::Unknown, status};
        if (request.verb == TargetRequest::Verb::Delete && request.needsTargetId && !request.isBatch && isNotFound() &&
            !findsNoRoute())
            return {Outcome::Accepted, status};
        if (m_status < 200 || m_status >= 300)
            return {Outcome::Refused, status};
        if (m_status == 204)
            return {Outcome::Accepted, status};

        const QString text = QString::fromUtf8(m_answer.reply.body.left(2000)).trimmed();
        const bool isPlainText = !text.startsWith(u'<') && !text.startsWith(u'{') && !text.startsWith(u'[');
        if (!m_answer.malformed.isEmpty() && (m_requests.okWhen || !isPlainText))
            return {Outcome::Unknown,
                    Message::tr("The response is truncated or is not JSON (%1).").arg(m_answer.malformed)};
        if (!m_answer.malformed.isEmpty())
            return bySign(ReplySign::ofText(text), {}, false, status);
        if (const QString errors = listedErrors(); !errors.isEmpty())
            return {Outcome::Refused, Message::verbatim(m_dialect.clean(errors))};
        Reading whole = outcomeOf(m_requests.okWhen, m_answer.body, first, status);
        const bool lacksRule = request.isBatch ? m_requests.batch.results.isEmpty() : !m_requests.okWhen;
        if (lacksRule && whole.outcome == Outcome::Accepted) {
            const qint64 toStore = first.action == Action::Disable ? 0 : std::ssize(rows);
            return bySign(ReplySign::anywhereIn(m_answer.body, toStore), m_answer.body, false, status);
        }
        if (!request.isBatch && whole.outcome == Outcome::Accepted) {
            if (const ReplySign denial = ReplySign::denialInList(m_answer.body, first.body);
                denial.kind != ReplySign::Kind::None)
                return bySign(denial, m_answer.body, mayDouble(first), status);
        }
        return whole;
    }

    Reading outcomeOf(const std::optional<Condition>& okWhen, const Json& reply, const DeliveryAttempt& row,
                      const Message& accepted) const
    {
        if (okWhen && !okWhen->holdsFor(reply))
            return readUnmet(*okWhen, reply, row);
        const ReplySign sign =
            ReplySign::of(reply, parseStoredJson(row.body), okWhen ? okWhen->field.text() : QString());
        if (okWhen && sign.kind == ReplySign::Kind::Unclear)
            return {Outcome::Accepted, accepted};
        return bySign(sign, reply, (okWhen && sign.kind == ReplySign::Kind::Error) || mayHaveCreated(reply, row),
                      accepted);
    }

    /// With a wrong ok_when, calling these refusals would create every row again on each retry.
    Reading readUnmet(const Condition& okWhen, const Json& reply, const DeliveryAttempt& row) const
    {
        const Json* value = okWhen.field.find(reply);
        if (!value) {
            return {Outcome::Unknown,
                    quoting(Message::tr("The response has no %1").arg(okWhen.field.text()),
                            m_dialect.wordsOf({.body = reply})),
                    Clarity::LacksField};
        }
        const ReplySign unmet{ReplySign::Kind::Denial, okWhen.field.text(), value->plainText()};
        if (!mayDouble(row) || !(m_status == 201 || givesId(reply, row) || ReplySign::of(reply, {}, {}).isPlainYes))
            return bySign(unmet, reply, mayHaveCreated(reply, row), {});
        return {Outcome::Unknown,
                Message::tr("The response looks successful, but has %1").arg(m_dialect.clean(unmet.text())),
                Clarity::LacksField};
    }

    /// Whether a refusal that is none leaves a second row, once the row is sent again.
    bool mayDouble(const DeliveryAttempt& row) const { return !m_target.isIdempotent(row.action); }

    bool givesId(const Json& reply, const DeliveryAttempt& row) const
    {
        return !QString(idIn(reply, row) + usableId(reply["id"]) + usableId(reply["data"]["id"])).isEmpty();
    }

    bool mayHaveCreated(const Json& reply, const DeliveryAttempt& row) const
    {
        return mayDouble(row) && (givesId(reply, row) || (!isRuledAs(ReplyRule::Meaning::Refused) &&
                                                          tellsOfFault(reply, m_dialect.wordsOf({.body = reply}))));
    }

    Reading bySign(const ReplySign& sign, const Json& reply, bool mayBeStored, const Message& accepted) const
    {
        if (sign.kind == ReplySign::Kind::None)
            return {Outcome::Accepted, accepted};
        const QString words = m_dialect.wordsOf({.body = reply});
        const QString code = m_dialect.clean(sign.text());
        const Message answer =
            words.isEmpty() || words == code ? Message::verbatim(code) : Message::tr("%1 (%2)").arg(words, code);
        if (sign.kind == ReplySign::Kind::Unclear)
            return {Outcome::Unknown, answer, Clarity::NeedsRule};
        if (mayBeStored)
            return {Outcome::Unknown,
                    Message::tr("The response reports a failure, but the row may have been stored: %1").arg(answer)};
        return {Outcome::Refused, answer, Clarity::Clear, sign.value};
    }

    QString idIn(const Json& reply, const DeliveryAttempt& row) const
    {
        const FieldPath& path = m_requests.idPathFor(row.action);
        const Json& id = path.in(reply);
        return path.isEmpty() ? QString() : usableId(id);
    }

    /// `isVouched` says whether anything but the id has shown that the row was stored.
    Clarity takeId(DeliveryAttempt& row, const Json& reply, bool isVouched) const
    {
        const FieldPath& path = m_requests.idPathFor(row.action);
        if (path.isEmpty() || row.action == Action::Disable)
            return Clarity::Clear;
        if (const QString id = idIn(reply, row); !id.isEmpty()) {
            const bool isCreating = row.action == Action::Create || !m_requests.update;
            if (row.targetId.isEmpty() || isCreating || looksLikeAnother(id, row.targetId))
                row.targetId = id;
            return Clarity::Clear;
        }
        if (row.action == Action::Update && !m_requests.createsToChange())
            return Clarity::Clear;
        row.outcome = isVouched ? Outcome::Accepted : Outcome::Unknown;
        row.answer =
            quoting(Message::tr("The response has no ID at %1").arg(path.text()), m_dialect.wordsOf({.body = reply}));
        return Clarity::LacksId;
    }

    void readResults(Receipt& receipt, const std::vector<Json>& results) const
    {
        const BatchReply& batch = m_requests.batch;
        const Result<std::vector<const Json*>> pairing = pairResults(batch, receipt.rows, results);
        if (!pairing) {
            receipt.endAll(Outcome::Unknown, pairing.error().what);
            receipt.clarity = Clarity::NeedsRule;
            return;
        }
        const std::vector<const Json*>& paired = *pairing;
        for (std::size_t i = 0; i < receipt.rows.size(); ++i) {
            DeliveryAttempt& row = receipt.rows[i];
            Reading reading{Outcome::Unknown, Message::tr("The batch response has no result for this row."),
                            Clarity::LacksField};
            if (paired[i])
                reading = outcomeOf(batch.okWhen, *paired[i], row,
                                    Message::verbatim(m_dialect.wordsOf({.body = *paired[i]})));
            row.outcome = reading.outcome;
            row.answer = reading.answer;
            if (reading.outcome == Outcome::Accepted)
                reading.clarity = takeId(row, *paired[i], batch.okWhen.has_value());
            receipt.clarity = std::max(receipt.clarity, reading.clarity);
        }
    }

    const HttpTarget& m_target;
    const HttpRequests& m_requests;
    const Dialect& m_dialect;
    const Answer& m_answer;
    int m_status;
    QString m_words;
};

} // namespace

Receipt readWriteReply(const HttpTarget& target, const Dialect& dialect, DeliveryBatch batch, const Answer& answer)
{
    return ReplyReader(target, dialect, answer).read(std::move(batch));
}

} // namespace tidemark
