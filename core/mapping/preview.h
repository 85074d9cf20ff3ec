#pragma once

#include "core/model/output.h"
#include "core/model/project.h"

namespace tidemark {

class Database;

/// What an edited strategy would make of a few of its records.
struct MappingPreview {
    struct Row {
        QString number;
        QString name;
        /// As the mapping sees it.
        Json source;
        /// With null for each field that has a problem.
        Json mapped;
        Problems problems;
        Output::Wish wish = Output::Wish::Keep;
        /// Why it is held, or is not to be sent.
        Message reason;

        Json toJson() const;
    };

    std::vector<Row> rows;
    /// Fields that name something which none of these rows has, as a misspelling does.
    Problems doubts;
};

/// Maps the first `limit` live records that have `search` in their code, name or id. Where the hub has none yet, it
/// maps `samples`, which are rows from a Test. The target is left out, so that an unfinished one is no obstacle.
Result<MappingPreview> previewMapping(Database& database, Strategy strategy, const QString& search, int limit,
                                      const std::vector<Json>& samples);

} // namespace tidemark
