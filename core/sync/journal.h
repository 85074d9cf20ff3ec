#pragma once

#include "core/connectors/call_environment.h"
#include "core/hub/db/writer_thread.h"
#include "core/hub/records/evidence_store.h"

#include <future>

namespace tidemark {

/// A run's account of itself while it lasts: its counts, evidence, doubts and warnings.
class Journal final : public CallListener {
public:
    Journal(Database& database, Clock& clock, Run run, RunObserver observer);

    Run& run() { return m_run; }
    Verdict verdict() const { return m_verdict; }

    void requested(const RequestReport& request) override;
    void delayed(const Message& why) override;
    /// What the run is doing now, shown whenever it is not delayed.
    void enterStage(const Message& stage);
    void report(const SliceReport& slice);
    void setAside(const SetAsideRow& row);
    /// For the chart: a row was set aside, refused or left unanswered.
    void countFailure() { ++m_unsaved.failures; }
    /// Lowers the verdict. The first reason for the worst one is kept.
    void doubt(Verdict verdict, const Message& reason);
    /// As a doubt, where part of the source could not be read at all. No row may then be taken for deleted.
    void noteBlindSpot(const Message& reason);
    bool hasBlindSpot() const { return !m_blindSpot.isEmpty(); }
    /// The first reason.
    const Message& blindSpot() const { return m_blindSpot; }
    void warn(const Message& warning);

    /// Gives the run the state that goes with ending on this error.
    void stopFor(const Error& error);

    /// Commits `work` and the journal together.
    Result<> commit(const std::function<void()>& work = {});
    /// As commit(), on the writer thread, so that the run can read on. `work` gets that thread's connection and a copy
    /// of the run, of which it may change only the stored rows.
    void commitBehind(std::function<void(Database&, Run&)> work);
    /// Waits for that. Once such a commit has failed, it always gives that failure.
    Result<> settle();
    /// For when no commit is to follow for a while: the writer thread uses that time to copy the log into the hub.
    void emptyLogBehind();

private:
    /// The run's rows as of the last commit.
    struct Charted {
        Counts counts;
        qint64 sent = 0;
    };

    /// What has been noted since the last commit.
    struct Unsaved {
        Evidence evidence;
        qint64 failures = 0;
    };
    struct Behind {
        Run run;
        Unsaved unsaved;
        std::future<Result<>> outcome;
    };

    void stamp();
    void save(Database& database, const Run& run, const Unsaved& unsaved) const;
    void noteCommit(const Run& saved);

    Database& m_database;
    Clock& m_clock;
    Run m_run;
    RunObserver m_observer;
    Unsaved m_unsaved;
    Verdict m_verdict = Verdict::Complete;
    Message m_stage;
    Message m_delay;
    Message m_blindSpot;
    bool m_lastRequestFailed = false;
    Micros m_committedAt;
    Charted m_charted;
    Result<> m_outcomeBehind;
    std::unique_ptr<Behind> m_behind;
    /// Started by the first commitBehind(). It comes last, so that its work ends before the other members do.
    std::optional<WriterThread> m_writer;
};

} // namespace tidemark
