#pragma once

#include "core/hub/db/database.h"
#include "core/state/records/coverage.h"
#include "core/state/records/run.h"

namespace tidemark {

/// How far one strategy has read: its watermark, every earlier one, and which stretches of time are proven.
class WatermarkStore {
public:
    WatermarkStore(Database& database, qint64 strategyId) : m_database(database), m_strategy(strategyId) {}

    std::optional<Watermark> current();
    /// Newest first.
    std::vector<Watermark> history(int limit);
    void move(const Watermark& watermark);
    void distrustClock();

    /// The stretches that were read, oldest first, without the gaps.
    std::vector<CoverageRange> coverage();
    void cover(const CoverageRange& read);
    void forgetCoverage();

private:
    Database& m_database;
    qint64 m_strategy;
};

} // namespace tidemark
