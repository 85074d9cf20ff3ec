#pragma once

#include "core/connectors/api/reply_status.h"
#include "core/connectors/page.h"

namespace tidemark {

/// Tells a page with no rows from an error that looks like one, by what the source's other replies were like.
class EmptyPageCheck {
public:
    /// The source has had rows, so it is not believed to have none at all unless it says so plainly.
    void expectRows() { m_expectsRows = true; }

    /// The sample is the status of a reply that had rows.
    bool hasSample() const { return m_sample.has_value(); }
    void setSample(const ReplyStatus& status) { m_sample = status; }
    /// Whether this empty page is doubtful, and a wider query may bring a sample. True only once.
    bool wantsSample(const ReplyStatus& status, const Page& page, const PageQuery& query);

    /// What shows that this empty page is an error. Empty where nothing does.
    Message failureIn(const ReplyStatus& status, const Page& page);

private:
    std::optional<ReplyStatus> m_sample;
    bool m_expectsRows = false;
    bool m_hasWantedSample = false;
    /// An earlier empty page had an empty list or a total.
    bool m_saysEmptyPlainly = false;
};

} // namespace tidemark
