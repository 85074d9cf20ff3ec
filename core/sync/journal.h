#pragma once

#include "core/connectors/client.h"
#include "core/hub/evidence_store.h"

namespace tidemark {

/// A run's account of itself while it lasts: its counts, evidence, doubts and warnings.
class Journal final : public Client::Listener {
public:
    using Observer = std::function<void(const Run&)>;

    Journal(Database& database, Clock& clock, Run run, Observer observer);

    Run& run() { return m_run; }
    Verdict verdict() const { return m_verdict; }

    void requested(const RequestReport& request) override;
    void delayed(const Message& why) override;
    /// What the run is doing now, shown whenever it is not delayed.
    void enterStage(const Message& stage);
    void report(const SliceReport& slice);
    void setAside(const Message& reason, const QByteArray& payload);
    /// For the chart: a row was set aside, refused or left unanswered.
    void countFailure() { ++m_unchartedFailures; }
    /// Lowers the verdict. The first reason for the worst one is kept.
    void doubt(Verdict verdict, const Message& reason);
    void warn(const Message& warning);

    /// Gives the run the state that goes with ending on this error.
    void stopFor(const Error& error);

    /// Commits `work` and the journal together.
    Result<> commit(const std::function<void()>& work = {});

private:
    /// The run's rows as of the last commit.
    struct Charted {
        Counts counts;
        qint64 sent = 0;
    };

    void chart();

    Database& m_database;
    Clock& m_clock;
    Run m_run;
    Observer m_observer;
    Evidence m_unsaved;
    Verdict m_verdict = Verdict::Complete;
    Message m_stage;
    Message m_delay;
    bool m_lastRequestFailed = false;
    Micros m_committedAt;
    Charted m_charted;
    qint64 m_unchartedFailures = 0;
};

} // namespace tidemark
