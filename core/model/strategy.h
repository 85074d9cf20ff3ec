#pragma once

#include "core/model/schedule.h"
#include "core/model/source.h"

namespace tidemark {

/// What to pull from a connection, and how carefully.
struct Strategy {
    enum class WatermarkFrom { Window, NewestSeen };

    /// The hub's own, and 0 until it is stored.
    qint64 id = 0;
    QString name;
    QString connection;
    QString preset;
    /// As the user wrote it: the whole source, or what differs from the preset.
    Json source;
    Seconds overlap = 5min;
    WatermarkFrom watermarkFrom = WatermarkFrom::Window;
    bool fetchDetails = false;
    bool decrypt = false;
    int deletionBrakePercent = 10;
    /// The most list calls that one run may make; 0 leaves it to pageLimitFor().
    int pageLimit = 0;
    /// Its place in the run order: the lower runs first.
    std::optional<int> sequence;
    std::vector<Schedule> schedules;
    /// `fields`, `target`, `condition` and `unconverted`, which are kept and exported but not acted on.
    Json inactive = Json::object();

    static Strategy read(ObjectReader& reader);
    Json toJson() const;

    /// Lays the source over its preset and checks the result against the options above.
    Source resolve(ConnectionType type, const QString& place, Problems& problems) const;
    int pageLimitFor(const Source& resolved) const;
};

/// Whether it is a POST to the path of a YXC list, which writes where it seems to read.
bool savesAYxcRecord(const Endpoint& endpoint);

/// A strategy with all that it takes to run it.
struct Job {
    Strategy strategy;
    Connection connection;
    Source source;

    static Result<Job> of(const Strategy& strategy, const Connection& connection);

    /// Changes when the job reads other rows than before, so that its watermark says nothing about them.
    QString scopeDigest() const;
};

} // namespace tidemark
