#pragma once

#include "core/sync/pager.h"

/// The three ways to read a slice once from end to end. Each goes on from where the pager's walk stands.
namespace tidemark {

/// Sources refuse very small page sizes more often than they cut to them.
inline constexpr int leastPlausibleCap = 10;
/// So many pages in a row with no new row mean that the source is going round.
inline constexpr int stalePagesAtTheEnd = 3;

/// Caps on the size of a page are round numbers.
inline bool mayBeFullPage(qint64 rows)
{
    return rows >= leastPlausibleCap && rows % 5 == 0;
}

/// What one walk shows about its slice.
struct Finding {
    enum class Kind {
        Whole,
        /// Nothing speaks against it, and nothing more can be learnt.
        Unproven,
        /// The source moved under the walk, or would not show its end, and no count says whether that cost rows.
        Disturbed,
        /// Rows are known to be unread.
        Short,
        /// Not read: it has more rows than it was allowed.
        TooLarge,
        /// Not read: its count has yet to be shown to be no cap.
        Untested,
        /// The source gives no more than so many rows for one query.
        Capped,
        /// The source does not page as the strategy says, so reading again cannot help.
        Stuck,
    };

    Kind kind = Kind::Whole;
    Message reason;
    /// How many rows the slice's parts may have for a walk through them to stand a good chance.
    std::optional<qint64> advisedRows;
};

/// Numbered pages with a total. With a `rowLimit`, the slice can be split, and the walk ends early where that is
/// cheaper than going on.
Result<Finding> walkCounted(Pager& pager, std::optional<qint64> rowLimit);

/// Numbered pages with no total.
Result<Finding> walkUncounted(Pager& pager);

/// Pages that each lead to the next by cursor, link or key, and a reply that is not paged at all.
Result<Finding> walkChained(Pager& pager);

Finding ignoredPosition(const Paging& paging);
Finding wrongFlag(const Paging& paging);
Finding brokenOff();

/// Compares the keys that arrived with the source's count.
Finding checkByCount(const Walk& walk);

} // namespace tidemark
