#pragma once

#include "core/hub/db/database.h"
#include "core/state/delivery/outbox.h"
#include "core/workspace/workers.h"
#include "tests/scenarios/simulated_ledger.h"
#include "tests/scenarios/simulated_shop.h"

#include <QTemporaryDir>

namespace tidemark::test {

/// What keeps a mistake or a fault from doing harm. A history can be played with one of them taken out.
enum class Guard {
    None,
    ChangeBrake,
    SourceIdentity,
    WaitAfterRestore,
    StopAtFirstCall,
    FailureInReply,
    DoubtAfterGateway,
    DoubtAfterRefusedRepeat,
    NoUnsafeHalving,
    FollowLateCalls,
    BodyIsOwed,
    PauseOnEdit,
};

/// One random history of the whole chain, through the real engine and a real hub: work at the source, edits of the
/// definitions, accidents, restores, kills and a troubled target.
class ChainHistory final : private Transport {
public:
    ChainHistory(quint32 seed, Guard missing);

    /// Empty where the promises held, and else the one that was broken. The hub is then copied to TIDEMARK_KEEP_HUB.
    QString play();
    /// Whether it ended right with no last help from a person.
    bool endedUnaided() const { return m_endedUnaided; }

private:
    /// The definitions as the engineer has them.
    struct Definitions {
        Json condition;
        /// Goes into each row, by the mapping.
        int edition = 0;
        /// Goes into each row, by the request body.
        int envelope = 0;
        QString accounts = "A";
        QString ledgerHost = "test";
        bool misplacesIds = false;
    };
    struct Broken {
        QString promise;
    };

    std::unique_ptr<Flight> send(const HttpRequest& request) override;
    bool chance(int percent) { return m_dice.bounded(100) < percent; }

    void step();
    void accident();
    void misplaceIds();
    void editOnPurpose();
    void editDuringCall();
    void restore();
    void finish();

    void define(Database& database);
    void defineAndConfirm();
    void run(RunKind kind);
    void readAndDeliver();

    /// What a person does who is asked: looks in the target, and says what is there.
    void attend();
    void adopt();
    bool waitsForAPerson();
    QString causes();

    Json wantedRow(int id, const SimulatedLedger::Customer& customer) const;
    void checkNoRowTwice();
    void checkEqual();

    QTemporaryDir m_folder;
    SimulatedClock m_clock;
    Workers m_workers{m_folder.path(), m_clock};
    std::unique_ptr<Database> m_database;
    QRandomGenerator m_dice;
    Guard m_missing;
    SimulatedLedger m_ledger;
    SimulatedLedger m_otherLedger;
    SimulatedShop m_shop;
    Definitions m_definitions;
    /// The call to the target during which the engineer saves an edit, counted down.
    int m_callsUntilEdit = 0;
    int m_strangers = 0;
    bool m_hasBackup = false;
    bool m_endedUnaided = false;
};

} // namespace tidemark::test
