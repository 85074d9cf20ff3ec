#pragma once

#include "core/connectors/paged_source.h"

#include <QSet>

namespace tidemark {

/// Notices a source that gives one detail whatever ID is asked for, as it does when the parameter is misspelt.
class SameDetailCheck {
public:
    /// Gives some rows whose detail in the hub is not that one.
    using FindOthers = std::function<Result<std::vector<Row>>(const QByteArray& detail)>;

    /// Where details are rare, a small one is taken for the default that all other rows get.
    SameDetailCheck(PagedSource& api, bool areRare, FindOthers findOthers)
        : m_api(api), m_areRare(areRare), m_findOthers(std::move(findOthers))
    {
    }

    /// Whether it still wants to hear of details.
    bool isOpen() const { return m_state != State::Cleared; }
    /// `stored` is the detail that the hub has for the row. Fails where the row's is shown to be another's.
    Result<> note(const Row& row, const QByteArray& stored);
    /// Whether the details so far should wait for the next, which may show whose they are.
    bool holdsBack() const { return isInDoubt() || (m_state == State::Untested && !m_rows.isEmpty()); }
    /// For when they can wait no longer. Fails if they were all the same, and that may not be a default.
    Result<> conclude() const;

private:
    enum class State { Untested, Suspect, Cleared };

    bool isInDoubt() const { return m_state == State::Suspect && !m_areRare; }
    /// Whether the same detail comes for an ID that no row has, and for rows that used to have another.
    Result<bool> ignoresId(const Json& id);
    /// Nothing where the request fails.
    Result<std::optional<QByteArray>> detailOf(Row row);
    Message finding() const;

    PagedSource& m_api;
    bool m_areRare;
    FindOthers m_findOthers;
    State m_state = State::Untested;
    QByteArray m_detail;
    QSet<QString> m_rows;
    QSet<QByteArray> m_stored;
};

} // namespace tidemark
