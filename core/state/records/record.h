#pragma once

#include "core/project/source/row_key.h"
#include "core/state/delivery/output.h"
#include "core/state/records/record_field.h"

namespace tidemark {

/// A row as a source sent it, with the few values that the hub indexes.
struct Row {
    /// As the source typed it, to be sent back in the same form. Its text is empty where the row has no usable key.
    Json id;
    QString number;
    QString name;
    bool enabled = true;
    std::optional<Instant> modified;
    QByteArray payload;
    /// Nothing where this read did not look; empty where it looked and there is none.
    std::optional<QByteArray> detail;
    std::optional<QByteArray> decrypted;
    /// For a source that is paged by version.
    Json version;

    bool hasKey() const { return id.type() != Json::Type::Bool && !QStringView(id.text()).trimmed().isEmpty(); }
};

/// One state of a record, and the run that brought it.
struct Version {
    qint64 batch = 0;
    Timestamp storedAt;
    bool enabled = true;
    bool deleted = false;
    QByteArray payload;
    QByteArray detail;
    QByteArray decrypted;

    /// The payload with its detail and its decrypted fields laid over it, as a mapping sees it.
    Json row() const;
    /// Only those of its members.
    Json row(const MemberPicker& members) const;
    qsizetype bytes() const { return payload.size() + detail.size() + decrypted.size(); }
    Json toJson() const;
};

/// A record, as one strategy has it.
struct RecordReference {
    QString strategy;
    qint64 recordId = 0;
};
/// What one strategy's target calls a record.
struct TargetId {
    QString strategy;
    QString id;
};

/// The record is neither deleted, nor left out by the filter or a policy.
bool isWantedDownstream(bool isDeleted, Output::Wish wish);

/// What the hub holds for one id of a source.
struct Record {
    qint64 id = 0;
    QString sourceId;
    QString number;
    QString name;
    std::optional<Instant> modified;
    bool undated = false;
    /// Gone from the source, and kept live only by the deletion brake.
    bool missing = false;
    /// Another live record has the same code.
    bool sharesNumber = false;
    Version current;
    /// What the strategy that it was asked of makes of it, where that maps or delivers.
    std::optional<Output> output;
    /// Under every strategy that has delivered it.
    std::vector<TargetId> targetIds;

    bool isWantedDownstream() const;
    /// Its code or, where it has none, its id.
    const QString& label() const { return number.isEmpty() ? sourceId : number; }
    /// As its list had it, with the id in the form that it has at `key`.
    Row listRow(const RowKey& key) const;
    /// Empty where that strategy's target has none.
    QString targetIdIn(const QString& strategy) const;
    /// One line of JSON, with the source's bytes set in as they are.
    QByteArray toJsonLine() const;
};

struct RecordTally {
    qint64 live = 0;
    qint64 deleted = 0;
    qint64 undated = 0;
    qint64 missing = 0;
};

struct RecordOrder {
    RecordField by;
    bool descending = false;

    bool operator==(const RecordOrder&) const = default;
};

/// Which records to list, and in what order.
struct RecordFilter {
    enum class State { Any, Live, Disabled, Deleted, Undated, SharedNumber, Missing };

    State state = State::Any;
    /// Part of a code, a name, an id or a target's id.
    QString search;
    /// Only those of which this run stored a version, or which it sent.
    std::optional<qint64> batch;
    RecordOrder order;
    /// Only those whose output is in one of these states.
    std::vector<Output::State> outputStates;
    /// Only those that are held or failed for this Cause.
    std::optional<qint64> cause;
    /// Only these records of the hub.
    std::optional<std::vector<qint64>> ids;
    /// Whether `search` may also be the whole of a record's id in the hub.
    bool searchesHubId = false;
    /// Only those last modified then, by the source's own account.
    std::optional<Window> modified;

    bool operator==(const RecordFilter&) const = default;
};
inline constexpr Named<RecordFilter::State> recordStateNames[] = {
    {RecordFilter::State::Any, "any"},           {RecordFilter::State::Live, "live"},
    {RecordFilter::State::Disabled, "disabled"}, {RecordFilter::State::Deleted, "deleted"},
    {RecordFilter::State::Undated, "undated"},   {RecordFilter::State::SharedNumber, "shared-code"},
    {RecordFilter::State::Missing, "missing"}};

} // namespace tidemark
