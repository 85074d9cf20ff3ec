#pragma once

#include "core/probe/proposal.h"
#include "core/report/columns.h"
#include "core/state/records/record.h"

namespace tidemark {

/// A list call as it was sent and answered, with every secret taken out.
struct SentCall {
    struct Header {
        QString name;
        QString value;
    };

    QString method;
    QString url;
    std::vector<Header> headers;
    QString body;

    /// 0 where no reply came.
    int status = 0;
    Millis elapsed{0};
    /// Whole. One that is not JSON is given as a string.
    Json reply;
    /// From the Link header.
    QString nextLink;
    /// The reply's headers that hold a whole number.
    Json numberHeaders = Json::object();

    /// The request line, the headers and the body.
    QString requestText() const;
    /// "HTTP 200 in 35 ms"
    Message outcome() const;
    Json toJson() const;
};

/// What a draft strategy reads in its first page or two.
struct Preview {
    const ConnectionType* type = &ConnectionType::plain();
    std::vector<SentCall> calls;
    /// That of the first page.
    Json reply;
    std::vector<Row> rows;
    std::optional<qint64> total;
    /// The zone of the rows' times that have none, where it is a database server's.
    std::optional<QTimeZone> serverZone;
    /// Why a call failed, or its reply could not be read.
    std::optional<Error> error;
    /// What a person should know about these rows.
    Message note;
    std::vector<Proposal> proposals;

    /// "Read 200 of 2,500 rows."
    Message summary() const;
    Json toJson() const;
};

/// What the engine took from each row.
std::vector<Column<Row>> previewColumns();

namespace probes {

class DraftReader;

/// Fails only where the draft cannot be sent, or on a cancel. What goes wrong later is told in the preview.
Result<Preview> readPreview(DraftReader& reader, const Strategy& draft);

} // namespace probes

} // namespace tidemark
