#pragma once

#include "core/reconcile/layout.h"
#include "core/reconcile/pairing.h"
#include "core/sync/journal.h"

namespace tidemark {

/// Every row of a target or a file, under the names of the hub's fields.
struct DownstreamRows {
    Side side = Side::Target;
    Layout layout;
    /// In the same places, the rows themselves are in a ForeignRowStore.
    std::vector<Candidate> candidates;
    /// When the rows were so: for a file, when it was saved.
    Timestamp asOf;
    /// Those that the side keeps as times and spells in its own way, so that they are compared as times.
    QStringList timeFields;
    /// What the reading has left out.
    std::vector<Message> notes;

    /// `fields` are the hub's, and the store is that of the connection `keeper`. Fails unless the side was read whole.
    static Result<DownstreamRows> read(const ReconcileJob& job, const QStringList& fields, const ReconcileSetup& setup,
                                       Journal& journal, Database& keeper);
};

} // namespace tidemark
