#pragma once

#include "core/connectors/paged_source.h"

#include <QSet>

namespace tidemark {

/// Notices a source that gives one detail whatever ID is asked for, as it does when the parameter is misspelt.
class SameDetailCheck {
public:
    /// Where details are rare, a small one is taken for the default that all other rows get.
    SameDetailCheck(PagedSource& api, bool areRare) : m_api(api), m_areRare(areRare) {}

    /// Whether it still wants to hear of details.
    bool isOpen() const { return m_state != State::Cleared; }
    /// `stored` is the detail that the hub has for the row. Fails where the row's is shown to be another's.
    Result<> note(const Row& row, const QByteArray& stored);
    /// All details were the same, but too few and too small to tell from a default.
    bool isInDoubt() const { return m_state == State::Suspect && !m_areRare; }
    /// The IDs of the rows that had them.
    const QSet<QString>& rows() const { return m_rows; }
    Message finding() const;

private:
    enum class State { Untested, Suspect, Cleared };

    /// Whether an ID that no row has gets the same detail.
    Result<bool> ignoresId(const Json& id);

    PagedSource& m_api;
    bool m_areRare;
    State m_state = State::Untested;
    QByteArray m_detail;
    QSet<QString> m_rows;
    QSet<QByteArray> m_stored;
};

} // namespace tidemark
