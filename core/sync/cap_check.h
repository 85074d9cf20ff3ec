#pragma once

#include "core/sync/slice_reader.h"

namespace tidemark {

/// Finds out whether a source stops its total, its pages or its cursor at some number of rows, as search back ends do.
class CapCheck {
public:
    explicit CapCheck(const Reading& reading) : m_reading(reading) {}

    /// What follows is about this slice. A count that one slice really has may still be the cap of another.
    void enter(const Slice& slice);
    /// Whether a slice with so many rows has to be tested.
    bool isInDoubt(qint64 rows) const;
    /// Whether a cap has been found, and so many rows reach it.
    bool reaches(qint64 rows) const;
    std::optional<qint64> cap() const { return m_cap; }
    /// That of the run which is resumed.
    void assume(std::optional<qint64> cap) { m_cap = cap ? cap : m_cap; }
    Finding finding() const;

    /// The rows of the two halves of a closed window must add up to the `rows` that it counted or, with no total, gave.
    /// Gives whether both halves were asked for.
    Result<bool> testHalves(const Slice& slice, qint64 rows, const std::optional<Window>& rowTimes);
    /// For a window with no end: a later start must not bring rows that `walk` lacks, other than the newest.
    Result<> testLaterStart(const Slice& slice, const Walk& walk);
    /// Whether those two found no way to divide so many rows.
    bool isUndivided(qint64 rows) const { return rows == m_undivided; }
    /// For rows that have been read and cannot be divided. A count that caps usually have is then a blind spot, unless
    /// the count over all time tells more.
    Result<> weighUndivided(const Slice& slice, qint64 rows);

private:
    struct Half {
        bool hasRows = false;
        qint64 count = 0;
        int rowsOnFirstPage = 0;
    };
    struct Cut {
        Instant time;
        Half older;
        Half newer;
    };

    struct Cleared {
        Window window;
        int pass = 0;
        qint64 rows = 0;
    };

    /// The slice holds no more than `rows`.
    void clear(const Slice& slice, qint64 rows);
    Result<Half> peek(int pass, const Window& window);
    /// A time with rows on both sides. Nothing where all share one moment.
    Result<std::optional<Cut>> findCut(const Slice& slice, const std::optional<Window>& rowTimes);
    /// With no total: whether both halves end where their rows add up to just `rows`, which spares reading them.
    Result<bool> halvesAddUp(const Slice& slice, const Cut& cut, qint64 rows);
    Result<Walk> readOnce(const Slice& slice, const Window& window);
    Result<qint64> count(const Slice& slice, const Window& window);
    /// Up to the slice's end. 0 where that is no wider than the slice, or is refused.
    Result<qint64> countAllTime(const Slice& slice);
    /// The slice has been shown to hold more than the `rows` that it gave. That is a cap, unless rows came meanwhile.
    Result<> concludeFromSurplus(const Slice& slice, qint64 rows, qint64 shown);

    const Reading& m_reading;
    /// No count up to this one needs a test.
    qint64 m_settled = 0;
    std::optional<Cleared> m_cleared;
    std::optional<qint64> m_undivided;
    std::optional<qint64> m_cap;
};

/// Such as 200, 1,000, 1,024 and 9,999.
bool isUsualCap(qint64 rows);
/// Most of it lies before any ledger began.
bool spansDecades(const Window& window);
Instant middleOf(const Window& window);

} // namespace tidemark
