#pragma once

#include "core/reconcile/layout.h"
#include "core/reconcile/pairing.h"
#include "core/sync/journal.h"

namespace tidemark {

/// Every row of a target or a file, under the names of the hub's fields.
struct DownstreamRows {
    struct Row {
        QByteArray json;
        /// Empty where the side has no ids.
        QByteArray id;
        /// Nothing where the side does not tell.
        std::optional<bool> isEnabled;
        bool isInFlight = false;
    };

    Side side = Side::Target;
    Layout layout;
    /// The two have the same places.
    std::vector<Row> rows;
    std::vector<Candidate> candidates;
    /// When the rows were so: for a file, when it was saved.
    Timestamp asOf;

    /// `fields` are the hub's. Fails unless the side was read whole.
    static Result<DownstreamRows> read(const ReconcileJob& job, const QStringList& fields, const ReconcileSetup& setup,
                                       Journal& journal);
};

/// The headings of the table in a file.
Result<QStringList> columnsOfFile(const Against& against, const QStringList& expected);

} // namespace tidemark
