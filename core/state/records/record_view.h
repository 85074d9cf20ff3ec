#pragma once

#include "core/state/records/record.h"

#include <atomic>
#include <memory>

namespace tidemark {

/// Which of a strategy's records are shown, and in which columns.
struct RecordView {
    RecordFilter filter;
    /// The filter's search looks in these too.
    std::vector<RecordField> columns;
    /// All must hold.
    std::vector<FieldTest> tests;
    /// How many of the first columns stay in place when the others scroll.
    int frozen = 0;
    /// Empty for one that is not saved.
    QString name;

    /// Without what selects rows, so that a filter which is forgotten cannot hide any.
    RecordView layout() const { return {{.order = filter.order}, columns, {}, frozen}; }

    /// Of the filter, only the state, the search and the order are kept.
    static RecordView fromJson(const Json& json);
    Json toJson() const;

    bool operator==(const RecordView&) const = default;
};

/// Shared between work that goes through many records and the thread that waits for it.
struct ScanProgress {
    std::atomic<qint64> done = 0;
    /// 0 until it is known.
    std::atomic<qint64> total = 0;
    std::atomic<bool> isCancelled = false;
};
/// May be null.
using SharedProgress = std::shared_ptr<ScanProgress>;

struct ValueCount {
    QString value;
    qint64 records = 0;

    Json toJson() const { return Json::object({{"value", value}, {"records", records}}); }
};

/// The values that one field has.
struct ValueCounts {
    static constexpr std::size_t mostListed = 1000;

    /// The most frequent first.
    std::vector<ValueCount> listed;
    bool hasMore = false;
};

} // namespace tidemark
