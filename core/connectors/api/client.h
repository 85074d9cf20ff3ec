#pragma once

#include "core/connectors/api/dialect.h"
#include "core/connectors/api/token_cache.h"
#include "core/connectors/api/transcriber.h"
#include "core/connectors/call_environment.h"
#include "core/http/call_budget.h"
#include "core/http/pacer.h"

namespace tidemark {

/// Makes the calls of one run to one connection: signed in, paced, tried again after passing faults, and reported
/// without secrets.
class Client {
public:
    /// A person waiting for a test wants the first failure, and a run wants to outlast it.
    enum class RetryPolicy { None, Full };

    struct Sent {
        std::unique_ptr<Transport::Flight> flight;
        RequestReport report;
        Secret token;
        QByteArray body;
        QString signedText;
    };
    /// A call that has been sent, or that failed before it could be.
    struct Pending {
        Call call;
        Attempt<Sent> sent;
    };

    Client(const Connection& connection, const CallEnvironment& environment, CallListener& listener,
           RetryPolicy retries);

    /// Waits for the call's turn and sends it. Several may be under way at once.
    Pending start(Call call);
    Result<Answer> finish(Pending& pending);
    Result<Answer> call(Call call);
    /// Reports a call whose answer nobody will wait for.
    void abandon(Pending& pending);

    /// Gives the token in use, which is empty for a connection that has none.
    Result<Token> signIn();

    /// The next call signs in afresh. Gives false for a connection that has no token.
    bool dropToken();
    /// The call was on its way while another one renewed the token.
    bool hadOlderToken(const Pending& pending) const { return pending.sent && pending.sent->token != m_token.value; }

    /// From now on, the first failure of a call is its last.
    void stopRetrying() { m_retries = RetryPolicy::None; }
    /// Keeps one more secret out of reports and errors.
    void hide(const Secret& secret) { m_redactor.hide(secret); }

    bool hasBeenAnswered() const { return m_answered; }
    /// How far the source's clock is ahead of ours, where its replies have a Date header.
    std::optional<Seconds> clockOffset() const { return m_clockOffset; }
    /// A second that the source's clock has certainly reached.
    Instant sourceTime() const;

    const Redactor& redactor() const { return m_redactor; }
    const Dialect& dialect() const { return *m_dialect; }
    const Connection& connection() const { return m_connection; }
    const Secret& secret() const { return m_environment.secret; }

private:
    struct Tries;

    Attempt<> ensureToken();
    /// By the refresh token where there is one, and else or after its refusal by signing in.
    Attempt<Token> askForToken(const Secret& refreshToken);
    Attempt<> awaitTurn();
    Attempt<Sent> send(const Call& call);
    /// For a request whose turn has come.
    Attempt<Sent> send(HttpRequest request);
    Attempt<Answer> receive(Sent& sent, const Call& call, const Tries& tries);
    std::optional<Refusal> classifyReply(Answer& answer, const Call& call) const;
    Refusal refusalBy(const ReplyRule& rule, const Answer& answer) const;
    /// Waits or repairs, so that the call can be made again; fails where it should not be.
    Result<> recover(const Refusal& refusal, const Sent* sent, Tries& tries);
    Timestamp signingTime() const;

    Connection m_connection;
    CallEnvironment m_environment;
    CallListener& m_listener;
    RetryPolicy m_retries;
    Redactor m_redactor;
    Transcriber m_transcriber{m_redactor};
    std::unique_ptr<Dialect> m_dialect;
    Pacer m_pacer;
    BudgetCounter m_budget;
    TokenCache m_tokens;
    Token m_token;
    Secret m_refusedToken;
    /// False from a renewal until a write succeeds, so that rows which are all refused do not each ask for a token.
    bool m_tokenWasTaken = true;
    bool m_answered = false;
    std::optional<Instant> m_lastDate;
    std::optional<Seconds> m_clockOffset;
};

} // namespace tidemark
