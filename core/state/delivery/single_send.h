#pragma once

#include "core/state/delivery/output.h"
#include "core/state/records/run.h"

namespace tidemark {

/// What came of sending one record now.
struct SingleSend {
    Run run;
    /// The record's.
    QString code;
    /// As it is afterwards.
    Output output;
    /// The last that carried it, with its transcript. Nothing where no call did, or the target is a table.
    std::optional<RequestReport> request;

    bool hasArrived() const { return run.delivery.sent > 0; }
    /// Null where it is not JSON.
    Json reply() const;
    Message sentence() const;
    Json toJson() const;
};

} // namespace tidemark
