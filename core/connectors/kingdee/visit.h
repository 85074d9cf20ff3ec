#pragma once

#include "core/connectors/kingdee/ledger_target.h"

namespace tidemark::kingdee {

/// Brings one row into a ledger. It first asks what the ledger has, and each step follows from that, so a visit that
/// was cut short at any point is finished by the next.
class Visit {
public:
    /// `knowsNames` says that the ledger has taken the mapped names earlier in this run.
    Visit(const LedgerTarget& target, std::shared_ptr<Client> client, DeliveryAttempt attempt, bool knowsNames);

    qint64 attemptId() const { return m_attempt.id; }
    /// Makes the step that the last receipt named. The new one has the next step, or the outcome.
    Receipt proceed();

private:
    using Kind = DeliveryStep::Kind;
    using State = DeliveryStep::State;
    using Outcome = DeliveryAttempt::Outcome;

    /// Each of these ends the attempt or leaves it Open. They fail where a call could not be made.
    Result<> begin();
    Result<> look();
    Result<> checkVouchedRecord();
    void confirmLostSteps();
    void claimRecord();
    Result<> checkNewNumber();
    Result<> carryOut(Kind step);
    Result<> afterSave(const Json& reply);
    void noteNumber(const QString& given);
    Result<> afterRefusal(Kind step, const Error& refusal);
    void planWriting();
    void planDisabling();

    bool needsSave() const;
    void plan(Kind step);
    void end(Outcome outcome, const Message& answer = {});
    void putInDoubt(const Message& why);
    void failWith(const Error& error);
    bool isOpen() const { return m_attempt.outcome == Outcome::Open; }
    const LedgerRules& rules() const { return m_target.form().rules; }
    QString number() const { return m_row[rules().codeField].text(); }

    const LedgerTarget& m_target;
    std::shared_ptr<Client> m_client;
    DeliveryAttempt m_attempt;
    Json m_row;
    /// As it was last seen, with what the steps since have done. Nothing where the ledger has none.
    std::optional<LedgerRecord> m_record;
    /// The step that has been committed, and leaves next.
    std::optional<Kind> m_leaving;
    bool m_knowsNames;
    bool m_hasSaved = false;
    /// What a person should know of an accepted row.
    Message m_remark;
    Receipt m_receipt;
};

} // namespace tidemark::kingdee
