#pragma once

#include "core/base/time.h"
#include "core/project/object_reader.h"

namespace tidemark {

/// How far back a source is read, and how much of that time one query may span.
struct Reach {
    /// The strategy's own choice.
    std::optional<Instant> since;
    /// The source refuses a longer window, and a query with none.
    std::optional<Seconds> longestWindow;
    /// The source refuses a start that lies further back.
    std::optional<Seconds> history;

    /// Of a source. `since` is the strategy's to fill in.
    static Reach read(ObjectReader& source);

    bool isLimited() const { return since || longestWindow || history; }
    /// A source with a longest window cannot be read from 1970.
    bool lacksStart() const { return longestWindow && !since && !history; }
    /// Where a full read begins.
    Instant startAt(Instant now) const;
    /// Whether a full read has to bring a row with this time, so that its absence means something.
    bool covers(Instant modified, Instant now) const;
    /// The longest window that stays within the limit once its bounds are widened by `resolution`.
    std::optional<Seconds> sliceLength(Seconds resolution) const;
};

} // namespace tidemark
