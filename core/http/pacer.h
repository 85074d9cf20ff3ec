#pragma once

#include "core/base/clock.h"

namespace tidemark {

/// Spaces the calls to one ledger. Its state is a small locked file, so that every strategy and process shares one
/// budget, and one slow-down after a 429.
class Pacer {
public:
    /// With a `sharedPath`, the state is kept in both files, and is shared with whoever has either.
    Pacer(QString path, int callsPerMinute, Clock& clock, QString sharedPath = {});

    /// Returns when a call may go, and counts it as gone.
    Result<> awaitTurn(std::stop_token stop);

    /// Lowers the pace, unless that was done since the refused call was sent, and holds every call for `pause`.
    Result<> slowDown(Timestamp sentAt, Micros pause);

    /// The calls a minute allowed at the last turn, where that was below the connection's own.
    std::optional<int> loweredPace() const { return m_loweredPace; }

private:
    struct State;
    struct Files;
    Micros gap(const State& state, Timestamp now) const;

    QString m_path;
    QString m_sharedPath;
    Micros m_usualGap;
    Clock& m_clock;
    std::optional<int> m_loweredPace;
};

} // namespace tidemark
