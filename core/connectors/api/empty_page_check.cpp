#include "core/connectors/api/empty_page_check.h"

namespace tidemark {

bool EmptyPageCheck::wantsSample(const ReplyStatus& status, const Page& page, const PageQuery& query)
{
    const bool isDoubtful = status.isOdd() || (!page.hasListOrTotal && !status.saysSuccess());
    const bool isNarrow =
        query.pass > 0 || (query.window && (query.window->from > earliestTime || query.window->length() < 24h));
    return isDoubtful && !m_sample && !std::exchange(m_hasWantedSample, true) && isNarrow;
}

Message EmptyPageCheck::failureIn(const ReplyStatus& status, const Page& page)
{
    if (const QString departure = m_sample ? status.departureFrom(*m_sample) : QString(); !departure.isEmpty())
        return Message::verbatim(departure);
    const bool lacksList = !page.hasListOrTotal;
    const bool isUnexplained = !m_sample && !status.saysSuccess() && (status.isOdd() || (lacksList && m_expectsRows));
    if (isUnexplained && !status.text().isEmpty())
        return Message::verbatim(status.text());
    if (isUnexplained || (lacksList && m_saysEmptyPlainly))
        return Message::tr("no list in the response");
    m_saysEmptyPlainly |= page.hasListOrTotal;
    return {};
}

} // namespace tidemark
