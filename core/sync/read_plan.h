#pragma once

#include "core/state/records/run.h"

#include <QSet>

namespace tidemark {

/// A part of a source that is read, and proved whole, by itself.
struct Slice {
    /// Nothing reads without a time filter.
    std::optional<Window> window;
    int pass = 0;
    /// With more rows than this it is split before it is read, so that reading it again stays cheap.
    qint64 rowLimit = 0;
    /// Its count has yet to be added to the run's.
    bool countsForRun = false;
    /// Earlier runs have read this stretch.
    bool readBefore = false;
    /// It also stands for so many passes after its own, which are taken off it one by one.
    int laterPasses = 0;
};

/// One reading of a slice from end to end, and the tally that is its evidence.
struct Walk {
    int pageSize = 0;
    /// Whether numbered pages are read from the second up, and not from the last down.
    bool upward = false;

    /// How far it has come: the pages left or the next row, or else the cursor or last key.
    qint64 position = 0;
    Json after;
    bool lastPageWasFull = false;

    std::optional<qint64> firstCount;
    qint64 lastCount = 0;
    qint64 risen = 0;
    qint64 fallen = 0;
    qint64 calls = 0;
    bool metVagueReply = false;
    bool lastPageSaidMore = false;
    bool hasSeveralPages = false;
    /// A later page has brought mostly new rows.
    bool hasLedOn = false;
    /// Spans the times of its rows.
    std::optional<Window> modified;
    /// Times that a row set aside came again on another page, where it may have been its twin.
    qint64 setAsideRepeats = 0;
    QSet<quint64> keys;
    std::vector<quint64> unsavedKeys;

    void noteCount(qint64 count);
    /// Every row that was ever counted. The last count would let rows that left hide rows that were skipped.
    qint64 due() const { return firstCount.value_or(0) + risen; }
};

/// What is left of a read; the state that a checkpoint keeps.
struct ReadPlan {
    Window window;
    /// The source's clock against ours when the window was closed.
    std::optional<Seconds> clockOffset;
    /// The last is read next.
    std::vector<Slice> pending;
    /// Of the last pending slice.
    std::optional<Walk> walk;
    std::optional<qint64> counted;
    Verdict verdict = Verdict::Complete;
    Message doubt;
    /// As Journal::blindSpot(), for the run that resumes it.
    Message blindSpot;
    std::optional<Instant> newestSeen;
    /// The most rows that the source has been found to give for one query.
    std::optional<qint64> cap;
    /// For a source that is paged by version: the highest below which no late commit is to be expected.
    std::optional<qint64> settledVersion;

    /// Without the walk's keys, which are saved apart, a few at a time.
    Json toJson() const;
    static ReadPlan fromJson(const Json& json, const std::vector<quint64>& keys);
};

} // namespace tidemark
