#pragma once

#include "core/mapping/catch_up.h"
#include "core/workspace/workers.h"

/// Work on the hub that has to wait for mapping, which may take long and so stays out of the lane in which pages read.
namespace tidemark {

/// Maps what a stored change has left to map. A failure is not the change's: whatever reads outputs catches up first.
inline void mapAfterChange(Workers& workers, Database& database, const QString& strategy = {})
{
    std::ignore = catchUpMapping(database, strategy, workers.stopToken());
}

/// One reading transaction, once that strategy's records or, without a name, all are mapped.
template <typename Work>
auto readMapped(Workers& workers, const QString& strategy, Work work)
{
    return workers.run(Workers::Lane::Waiting, [&workers, strategy, work](Database& database) {
        return catchUpMapping(database, strategy, workers.stopToken()).and_then([&] {
            return database.read([&] { return work(database); });
        });
    });
}

/// One writing transaction, and then the mapping of what it affects.
template <typename Work>
auto writeAndMap(Workers& workers, Work work)
{
    return workers.run(Workers::Lane::Waiting, [&workers, work](Database& database) {
        auto written = database.write([&] { return work(database); });
        if (written)
            mapAfterChange(workers, database);
        return written;
    });
}

} // namespace tidemark
