#pragma once

#include "tests/scenarios/simulated_source.h"

namespace tidemark::test {

/// A target that makes a row with a new id for every create. Its habits and faults all come from one seed.
class SimulatedShop {
public:
    struct Habits {
        /// A repeated Idempotency-Key gets its first answer.
        bool honoursKeys;
        /// Creates come in batches, which it stores in order and refuses whole at the first bad row.
        bool takesBatches;
        /// The strategy has an `ok_when`.
        bool hasRule;
    };

    SimulatedShop(quint32 seed, SimulatedClock& clock);

    const Habits& habits() const { return m_habits; }
    /// A strategy's `target`, whose requests send this for a row.
    Json target(const Json& row) const;

    /// By id. Each has the source's id as `ref`.
    std::map<int, Json>& rows() { return m_rows; }
    std::vector<int> idsOf(const QString& ref) const;

    /// While it is troubled, it loses, delays, repeats and refuses calls, and kills the run.
    void setTroubled(bool troubled) { m_isTroubled = troubled; }
    /// Carries out the calls that a gateway still holds, but for those that it may hold a while longer.
    void landLateCalls(int percentHeld = 0);

    Result<HttpReply> answer(const HttpRequest& request);

private:
    bool chance(int percent) { return m_random.bounded(100) < percent; }
    Result<HttpReply> misbehave(const HttpRequest& request);
    HttpReply carryOut(const HttpRequest& request);
    HttpReply create(const Json& body);

    QRandomGenerator m_random;
    SimulatedClock& m_clock;
    Habits m_habits;
    int m_faultPercent;
    bool m_isTroubled = false;
    std::map<int, Json> m_rows;
    int m_lastId = 100;
    QHash<QByteArray, HttpReply> m_answers;
    std::vector<HttpRequest> m_late;
};

} // namespace tidemark::test
