#pragma once

#include "core/state/records/request.h"

namespace tidemark {

/// One record as its source, the hub and its target have it now.
struct LiveComparison {
    enum class Finding { NotAsked, Same, Differs, Absent, Unknown };
    /// What mends it.
    enum class Fix { None, Pull, Send, Recreate };

    struct Look {
        Finding finding = Finding::NotAsked;
        /// Why it was not asked, or is unknown.
        Message note;

        bool hasRow() const { return finding == Finding::Same || finding == Finding::Differs; }
    };

    struct Line {
        QString field;
        Json source;
        Json hub;
        Json target;
        bool sourceDiffers = false;
        bool targetDiffers = false;

        Json toJson() const;
    };

    Look source;
    Look target;
    /// Those that differ first.
    std::vector<Line> lines;
    Message verdict;
    Fix fix = Fix::None;
    /// With their transcripts.
    std::vector<RequestReport> requests;

    /// Every side that could be asked has been found to agree with the hub.
    bool agrees = false;

    /// The verdict, and then the note of each side.
    QString text() const;
    Json toJson() const;
};

} // namespace tidemark
