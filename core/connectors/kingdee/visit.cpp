#include "core/connectors/kingdee/visit.h"

#include "core/base/json_parser.h"
#include "core/state/delivery/outbox.h"

namespace tidemark::kingdee {
namespace {

bool isSameNumber(const QString& one, const QString& other)
{
    return one.trimmed().compare(other.trimmed(), Qt::CaseInsensitive) == 0;
}

} // namespace

Visit::Visit(const LedgerTarget& target, std::shared_ptr<Client> client, DeliveryAttempt attempt, bool knowsNames)
    : m_target(target), m_client(std::move(client)), m_attempt(std::move(attempt)),
      m_row(parseStoredJson(m_attempt.body)), m_knowsNames(knowsNames)
{
}

Receipt Visit::proceed()
{
    const std::optional<Kind> leaving = std::exchange(m_leaving, std::nullopt);
    if (const Result<> done = leaving ? carryOut(*leaving) : begin(); !done)
        failWith(done.error());
    else if (isOpen() && m_attempt.action == WriteAction::Disable)
        planDisabling();
    else if (isOpen())
        planWriting();
    m_receipt.rows = {m_attempt};
    m_receipt.isUnfinished = isOpen();
    return std::exchange(m_receipt, {});
}

Result<> Visit::begin()
{
    const bool disables = m_attempt.action == WriteAction::Disable;
    if (const Message fault = disables ? Message() : m_target.faultOf(m_row); !fault.isEmpty()) {
        end(Outcome::Refused, Message::tr("It was not sent: %1").arg(fault));
        return {};
    }
    TM_CHECK(m_attempt.vouchedBody.isEmpty() ? look() : checkVouchedRecord());
    if (isOpen() && m_record && m_attempt.targetId.isEmpty())
        claimRecord();
    if (!isOpen())
        return {};
    if (m_record)
        confirmLostSteps();
    if (!m_record && m_attempt.mayBeRenumbered && m_attempt.steps.mayHave(Kind::Save)) {
        putInDoubt(
            Message::tr("Kingdee has no record with the number %1, but may have saved it under a number of its own. "
                        "If so, mark the row as arrived with that record's ID. Otherwise, retry it.")
                .arg(number()));
    } else if (m_attempt.isOvertaken) {
        end(Outcome::Refused, Message::tr("The row has changed since, so this state of it goes no further."));
    } else if (!m_record && !disables && (m_attempt.action == WriteAction::Update || !m_attempt.targetId.isEmpty())) {
        end(Outcome::Refused, Message::tr("Kingdee no longer has this record. %1").arg(lostRowAdvice()));
    } else if (!disables && m_record) {
        return checkNewNumber();
    } else if (!disables && !m_knowsNames) {
        return m_target.checkNames(m_client, m_row);
    }
    return {};
}

/// Before the record is reopened for a save that cannot succeed, or that some forms would take and so double a number.
Result<> Visit::checkNewNumber()
{
    if (isSameNumber(m_record->number, number()))
        return {};
    TM_TRY(const std::vector<LedgerRecord> found, m_target.find(m_client, {{}, m_row}));
    if (std::ranges::any_of(found, [this](const LedgerRecord& other) { return other.id != m_record->id; })) {
        end(Outcome::Refused,
            Message::tr("%1 was not changed, because another record in Kingdee has its new number, %2.")
                .arg(m_record->number, number()));
    }
    return {};
}

Result<> Visit::look()
{
    TM_TRY(std::vector<LedgerRecord> found, m_target.find(m_client, {m_attempt.targetId, m_row}));
    m_record.reset();
    if (found.size() == 1)
        m_record = std::move(found.front());
    else if (!found.empty())
        end(Outcome::Refused, Message::tr("Kingdee has several records with the number %1, so none is changed. If they "
                                          "belong to different organisations, set the connection's organisation.")
                                  .arg(number()));
    return {};
}

/// A mistyped ID must not have another bill overwritten or voided.
Result<> Visit::checkVouchedRecord()
{
    Json sent = parseStoredJson(m_attempt.vouchedBody);
    const QString sentNumber = sent[rules().codeField].text();
    TM_TRY(std::vector<LedgerRecord> found, m_target.find(m_client, {m_attempt.targetId, sent}));
    sent.remove(rules().codeField);
    if (found.size() == 1 && (isSameNumber(found.front().number, sentNumber) ||
                              rules().likeness(sent, found.front().row) != LedgerRules::Likeness::Different)) {
        m_record = std::move(found.front());
        m_attempt.targetId = m_record->id;
        m_attempt.steps.add(Kind::Link, State::Done);
        return {};
    }
    const QString id = std::exchange(m_attempt.targetId, {});
    m_receipt.disownsRecord = true;
    const Message what =
        id.isEmpty() ? Message::tr("Kingdee has no single record with the number %1.").arg(sentNumber)
                     : Message::tr("Kingdee has no record with the ID %1 that has the number %2 or the values that "
                                   "were sent.")
                           .arg(id, sentNumber);
    putInDoubt(Message::tr("%1 Nothing was changed. Mark the row as arrived with the right ID, or retry it if Kingdee "
                           "does not have it.")
                   .arg(what));
    return {};
}

/// A step that is seen to have arrived cannot arrive late.
void Visit::confirmLostSteps()
{
    DeliverySteps& steps = m_attempt.steps;
    const auto confirmIf = [&](Kind step, bool isShown) {
        if (isShown && !steps.has(step, State::Done))
            steps.confirm(step);
    };
    confirmIf(Kind::Restore, m_record->isEnabled == true);
    confirmIf(Kind::Reopen, m_record->stage == Stage::Saved);
    confirmIf(Kind::Save, rules().likeness(m_row, m_record->row) == LedgerRules::Likeness::Same);
    confirmIf(Kind::Submit, m_record->stage != Stage::Saved);
    confirmIf(Kind::Audit, m_record->stage == Stage::Audited);
    confirmIf(Kind::Disable, m_record->isEnabled == false);
}

/// A record under the row's number is its own if a person has linked them, or if a save of just this row got no answer.
void Visit::claimRecord()
{
    if (m_attempt.action != WriteAction::Create) {
        m_attempt.targetId = m_record->id;
    } else if (!m_attempt.steps.mayHave(Kind::Save)) {
        m_attempt.steps.add(Kind::Link, State::Withheld);
        m_receipt.foundId = m_record->id;
        end(Outcome::Refused, Message::tr("Kingdee already has a record with the number %1, and this strategy has no "
                                          "link to it. It was not changed. If it is the same one, compare with the "
                                          "target and adopt it. Otherwise, map another number.")
                                  .arg(number()));
    } else if (rules().likeness(m_row, m_record->row) == LedgerRules::Likeness::Different) {
        // A refusal would be forgotten once the row has changed, or is no longer wanted.
        m_receipt.foundId = m_record->id;
        putInDoubt(
            Message::tr("Kingdee has a record with the number %1 and the ID %2, but with other values than those "
                        "that were sent. If it is this row's, mark the row as arrived. Otherwise, map another "
                        "number and retry the row.")
                .arg(number(), m_record->id));
    } else {
        m_attempt.targetId = m_record->id;
        m_attempt.steps.confirm(Kind::Save);
        noteNumber(m_record->number);
    }
}

void Visit::planWriting()
{
    if (!m_record)
        return plan(Kind::Save);
    const bool isOff = m_record->isEnabled == false;
    if (isOff && m_attempt.wasDisabled)
        return plan(Kind::Restore);
    if (isOff && rules().holdsDocuments)
        return end(Outcome::Refused, Message::tr("Somebody has voided this document in Kingdee, so it is not changed. "
                                                 "Restore it there, or skip the row."));

    const Stage wanted = m_target.settings().stage;
    const Stage stage = m_record->stage;
    if (needsSave()) {
        // Taking back its own submission undoes nobody's approval.
        const bool mayReopen = m_target.settings().reopens || m_attempt.steps.has(Kind::Reopen, State::Allowed) ||
                               (stage == Stage::Submitted && wanted != Stage::Saved);
        if (stage == Stage::Saved || mayReopen)
            return plan(stage == Stage::Saved ? Kind::Save : Kind::Reopen);
        m_attempt.steps.add(Kind::Reopen, State::Withheld);
        return end(Outcome::Refused,
                   Message::tr("The record is audited or under review in Kingdee, so this change was not sent. Allow "
                               "it to be reopened in the outbox, unaudit it in Kingdee, or skip the row."));
    }
    if (stage != Stage::Audited && m_attempt.steps.has(Kind::Save, State::Done)) {
        if (const Message untaken = m_target.untakenIn(m_row, *m_record); !untaken.isEmpty())
            return end(Outcome::Refused, untaken);
    }
    if (stage == Stage::Saved && wanted != Stage::Saved && m_target.submitsApart())
        return plan(Kind::Submit);
    if (stage != Stage::Audited && wanted == Stage::Audited)
        return plan(Kind::Audit);
    if (m_attempt.steps.isEmpty())
        m_remark = Message::tr("Nothing was written, because Kingdee has these values already.");
    end(Outcome::Accepted, m_remark);
}

bool Visit::needsSave() const
{
    using Likeness = LedgerRules::Likeness;
    const Likeness likeness = m_hasSaved ? Likeness::Same : rules().likeness(m_row, m_record->row);
    // A ledger may round what it is given. Once such a record has moved on, a second save would not make it equal.
    if (m_attempt.steps.has(Kind::Save, State::Done))
        return likeness == Likeness::Different && m_record->stage == Stage::Saved;
    return likeness != Likeness::Same;
}

void Visit::planDisabling()
{
    if (!m_record)
        return end(Outcome::Accepted, Message::tr("Nothing was written, because Kingdee no longer has this record."));
    if (m_record->isEnabled == false)
        return end(Outcome::Accepted);
    plan(rules().holdsDocuments && m_record->stage != Stage::Saved ? Kind::Reopen : Kind::Disable);
}

Result<> Visit::carryOut(Kind step)
{
    Call call = step == Kind::Save ? m_target.saveCall(m_row, m_record ? &*m_record : nullptr)
                                   : m_target.stepCall(step, m_record->id);
    std::optional<Refusal> refusal;
    call.write->key = m_attempt.key;
    call.write->read = [&](const Answer& answer) {
        refusal = m_client->dialect().classifyReply(answer);
        if (!refusal && !m_target.confirms(answer.body))
            refusal = Error{Error::Kind::OutcomeUnknown, Message::tr("Kingdee's response does not say how it ended.")};
        return refusal ? refusal->error.what : Message();
    };
    const Result<Answer> answer = m_client->call(std::move(call));
    if (!answer && answer.error().kind != Error::Kind::OutcomeUnknown) {
        m_attempt.steps.dropLast();
        return fail(answer.error());
    }
    if (answer && refusal && refusal->error.kind == Error::Kind::Rejected)
        return afterRefusal(step, refusal->error);
    if (!answer || refusal) {
        end(Outcome::Unknown, answer ? refusal->error.what : answer.error().what);
        return {};
    }

    m_attempt.steps.endLast(State::Done);
    if (step == Kind::Save)
        return afterSave(answer->body);
    if (step == Kind::Restore || step == Kind::Disable)
        m_record->isEnabled = step == Kind::Restore;
    else
        m_record->stage = step == Kind::Reopen   ? Stage::Saved
                          : step == Kind::Submit ? Stage::Submitted
                                                 : Stage::Audited;
    return {};
}

Result<> Visit::afterSave(const Json& reply)
{
    const LedgerTarget::Saved saved = m_target.savedIn(reply);
    const std::optional<LedgerRecord> before = std::exchange(m_record, LedgerRecord{saved.id, saved.number});
    m_hasSaved = true;
    if (before && saved.id != before->id && !saved.id.isEmpty()) {
        m_receipt.stop = {Error::Kind::Config,
                          Message::tr("The update of %1 returned a different ID, %2, so the target may still have the "
                                      "old row %3.")
                              .arg(number(), saved.id, before->id),
                          Message::tr("Check both records in Kingdee, and the target's id_field.")};
        end(Outcome::Refused, m_receipt.stop->what);
        return {};
    }
    if (!before) {
        m_attempt.targetId = saved.id;
        noteNumber(saved.number);
    }

    TM_CHECK(look());
    if (!m_record) {
        end(Outcome::Unknown, Message::tr("Kingdee accepted the save, but does not show the record yet."));
        return {};
    }
    m_attempt.targetId = m_record->id;
    if (!before && saved.number.isEmpty())
        noteNumber(m_record->number);
    if (const Json lost = before ? m_target.lostBy(*before, *m_record) : Json(); !lost.isNull()) {
        m_remark = Message::tr("The update of %1 emptied fields that are not mapped. They had these values: %2")
                       .arg(number(), m_client->redactor().clean(lost.plainText()));
        m_receipt.stop = {Error::Kind::Config, m_remark, Message::tr("Enter them again in Kingdee, and map them.")};
    }
    if (const Message flaw = m_target.flawOf(m_row, before ? &*before : nullptr, *m_record); !flaw.isEmpty())
        end(Outcome::Refused, flaw);
    return {};
}

void Visit::noteNumber(const QString& given)
{
    if (given.isEmpty())
        return;
    const bool isKept = isSameNumber(given, number());
    m_receipt.numbering = isKept ? Receipt::Numbering::Kept : Receipt::Numbering::Changed;
    if (isKept)
        return;
    const Message what =
        m_attempt.steps.isUnanswered(Kind::Save)
            ? Message::tr("Kingdee gave %1 another number, %2. An earlier save of it got no response, so look in "
                          "Kingdee for a second record with the same values.")
            : Message::tr("Kingdee gave %1 another number, %2, so a lost response could create a duplicate.");
    m_receipt.stop = {Error::Kind::Config, what.arg(number(), given),
                      Message::tr("Change the numbering rule in Kingdee so that it keeps the numbers it is sent.")};
}

/// A workflow or a person may have moved the record on since it was seen.
Result<> Visit::afterRefusal(Kind step, const Error& refusal)
{
    m_attempt.steps.endLast(State::Refused);
    if (step == Kind::Submit || step == Kind::Audit) {
        TM_CHECK(look());
        if (m_record && m_record->stage >= (step == Kind::Submit ? Stage::Submitted : Stage::Audited)) {
            m_attempt.steps.dropLast();
            return {};
        }
    }
    // It may be refused for the very record that the earlier save has made.
    if (step == Kind::Save && !m_record && m_attempt.isRepeat && m_attempt.steps.isUnanswered(Kind::Save))
        putInDoubt(Message::tr("An earlier request may have arrived, and the retry was refused. %1").arg(refusal.what));
    else
        end(Outcome::Refused, refusal.what);
    return {};
}

void Visit::plan(Kind step)
{
    m_attempt.steps.add(step, State::Begun);
    m_leaving = step;
}

void Visit::end(Outcome outcome, const Message& answer)
{
    m_attempt.outcome = outcome;
    m_attempt.answer = answer;
}

void Visit::putInDoubt(const Message& why)
{
    m_attempt.repeatable = false;
    end(Outcome::Unknown, why);
}

void Visit::failWith(const Error& error)
{
    if (error.kind != Error::Kind::Rejected && error.kind != Error::Kind::BadData) {
        m_receipt.halt = error;
        return end(Outcome::NotSent, error.what);
    }
    // A save drops a misspelt field without a word, so a query that refuses it is the only sign.
    m_receipt.isSuspect = true;
    end(Outcome::Refused, Message::tr("Kingdee could not be asked for the record. Check the form and the names of the "
                                      "fields. %1")
                              .arg(error.what));
}

} // namespace tidemark::kingdee
