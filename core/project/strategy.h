#pragma once

#include "core/project/alerts/alert_settings.h"
#include "core/project/scheduling/schedule.h"
#include "core/project/source/source.h"
#include "core/project/target/target_definition.h"

namespace tidemark {

/// What to pull from a connection and how carefully, how to map it, and where to deliver it.
struct Strategy {
    enum class WatermarkFrom { Window, NewestSeen };

    /// The hub's own, and 0 until it is stored.
    qint64 id = 0;
    QString name;
    /// Names the strategy whose records it takes, where it pulls none of its own. It then has that one's connection.
    QString from;
    /// The fields by which it groups those records. It then has a record of its own for each group.
    QStringList groupBy;
    QString connection;
    QString preset;
    /// As the user wrote it: the whole source, or what differs from the preset.
    Json source;
    /// As the user wrote it, or empty: the time at which full reads start.
    QString since;
    Seconds overlap = 5min;
    WatermarkFrom watermarkFrom = WatermarkFrom::Window;
    bool fetchDetails = false;
    /// The definition does not say, so `fetchDetails` waits for takeDetailsFrom().
    bool leavesDetailsToPreset = false;
    bool decrypt = false;
    int deletionBrakePercent = 10;
    /// While it pulls on a schedule, the source's count is compared with the hub's once a day.
    bool countsDaily = true;
    /// The share of its delivered rows above which the change brake holds. 100 holds nothing.
    int changeBrakePercent = 10;
    /// The most list calls that one run may make; 0 leaves it to pageLimitFor().
    int pageLimit = 0;
    /// Its place in the run order: the lower runs first.
    std::optional<int> sequence;
    QStringList dependsOn;
    std::vector<Schedule> schedules;
    /// While its schedules are on, each read but an init is followed by a delivery.
    bool deliversAfterPull = false;
    /// Confines the deliveries that it starts by itself, in its connection's time zone.
    std::optional<DailyHours> deliveryHours;
    AlertSettings alerts;
    Variables variables;
    /// Those of its workspace and connection, as the project fills them in.
    Variables inherited;
    /// The hub's own: for a table, its server's zone at the first read.
    std::optional<QTimeZone> serverZone;
    /// These three are as the user wrote them. A Route reads them.
    Json condition;
    Json fields;
    TargetDefinition target;
    /// As the user wrote them, or null: the rules by which its records are compared.
    Json reconcile;
    /// What an import could not convert, which is kept and exported but not acted on.
    Json unconverted;
    /// Any name, by which lists of many strategies are narrowed. Empty for none.
    QString group;

    bool pulls() const { return from.isEmpty(); }
    bool hasOwnRecords() const { return pulls() || !groupBy.isEmpty(); }
    bool delivers() const { return !target.isEmpty(); }
    /// What `fetchDetails` is where the definition does not say.
    bool usuallyFetchesDetails(const ConnectionType& type) const;
    /// Whether that is so for any type, since presets of several types may share a name.
    bool mayFetchDetailsUnasked() const;
    /// Settles `fetchDetails` once the type of its connection is known.
    void takeDetailsFrom(const ConnectionType& type);
    bool hasSchedule(Schedule::Action action) const;
    /// The strategy for each of whose records it reads. Empty for none.
    QString parent() const { return source["parent"].text().trimmed(); }
    /// Those that must be initialised and well before it runs by itself.
    QStringList prerequisites() const;
    bool deliversByItself() const
    {
        return delivers() && (deliversAfterPull || hasSchedule(Schedule::Action::Deliver));
    }

    static Strategy read(ObjectReader& reader);
    Json toJson() const;

    /// The source laid over its preset, if it has one.
    Json wholeSource(const ConnectionType& type) const;
    /// Lays the source over its preset and checks the result against the options above.
    Source resolve(const ConnectionType& type, const QString& place, Problems& problems) const;
    int pageLimitFor(const Source& resolved) const;
    /// One that reads `list`, which has the form of a source, from its target's connection.
    Strategy readerOf(const Json& list, const Connection& targetConnection) const;
    /// With the variables of `other` that the target uses, and with its fields where this one maps none.
    void copyTargetFrom(const Strategy& other);
};

/// One saved state of a strategy's definition.
struct StrategyVersion {
    /// From 1.
    int number = 0;
    Timestamp savedAt;
    Json definition;

    /// It keeps the id and the name of `current`, its connection where the version's own is gone, and its
    /// schedules where the version is from before it had any.
    Strategy restoredOver(const Strategy& current) const;
    Json toJson() const;
};

/// A strategy with all that it takes to run it.
struct Job {
    Strategy strategy;
    Connection connection;
    Source source;

    static Result<Job> of(const Strategy& strategy, const Connection& connection);
    /// As of(), for a source that has been resolved and may be unfinished.
    static Job unchecked(Strategy strategy, Connection connection, Source source);

    /// Changes when the job reads other rows than before, so that its watermark says nothing about them.
    QString scopeDigest() const;
};

} // namespace tidemark
