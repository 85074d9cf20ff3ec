#pragma once

#include "core/base/json.h"

namespace tidemark {

/// What a reply with a good HTTP status says of itself, in the words and members that APIs commonly use.
struct ReplySign {
    /// In rising order of weight. An Error may also be a warning about a row that was stored, and a Denial never is.
    enum class Kind { None, Unclear, Error, Denial };

    Kind kind = Kind::None;
    /// The member that says so, and its value.
    QString field;
    QString value;
    /// A flag, a code or its words tell of success, and nothing of failure.
    bool isPlainYes = false;

    /// `sent` is the row, whose own members the reply may echo. `ruled` is a member that the strategy's rule reads.
    static ReplySign of(const Json& reply, const Json& sent, const QString& ruled);
    /// For a reply that is not JSON.
    static ReplySign ofText(const QString& text);
    /// Where no rule reads each row's result: whether any part of the reply tells of a failed row, or counts fewer
    /// stored rows than were sent.
    static ReplySign anywhereIn(const Json& reply, qint64 rows);

    /// A result in one of its lists that says `"success": false`, where the row that was `sent` has no such member.
    static ReplySign denialInList(const Json& reply, const QByteArray& sent);

    /// `success = false`
    QString text() const { return field.isEmpty() ? value : field + " = " + value; }
};

/// Whether a failure is the server's or its gateway's, and so may have come after the row was stored. `words` are the
/// reply's message.
bool tellsOfFault(const Json& reply, const QString& words);

} // namespace tidemark
