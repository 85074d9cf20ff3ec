#pragma once

#include "core/connectors/api/reply_sign.h"
#include "core/project/source/source.h"

#include <QMap>

namespace tidemark {

/// What a reply with a good HTTP status says beside its rows. Many APIs send an error as such a reply with no rows, and
/// each has codes of its own, so an empty reply is held against one that had rows.
class ReplyStatus {
public:
    /// `words` are its messages, and `okWhen` is the strategy's rule, which has accepted it.
    ReplyStatus(const Json& envelope, const QString& words, const std::optional<Condition>& okWhen);

    /// Such as "no data" and "暂无数据".
    bool saysNoRows() const { return m_saysNoRows; }
    bool saysSuccess() const { return m_saysSuccess; }
    bool saysFailure() const { return m_sign.kind >= ReplySign::Kind::Error; }
    /// By a flag, a code or words, it says that it failed or is only part of the answer. Rows beside that prove
    /// nothing.
    bool admitsTrouble() const { return !m_trouble.isEmpty(); }
    QString trouble() const { return m_trouble; }
    /// It has a code or words that may tell of a failure, and that only a reply with rows can clear.
    bool isOdd() const { return m_isOdd || !m_oddCode.isEmpty(); }
    /// With no such reply to go by, it has to count as one.
    bool looksBad() const { return m_isOdd || m_hasBadCode; }
    bool hasCode() const { return !m_codes.isEmpty() || !m_sign.field.isEmpty(); }
    /// What it says that `usual` does not, such as `code = 500`. Empty for nothing.
    QString departureFrom(const ReplyStatus& usual) const;
    QString text() const { return m_oddCode.isEmpty() ? m_sign.text() : m_oddCode; }

private:
    void noteCodes(const Json& object, const QString& prefix, const QString& ruled);

    ReplySign m_sign;
    QMap<QString, QString> m_codes;
    QString m_oddCode;
    QString m_trouble;
    bool m_hasBadCode = false;
    bool m_saysNoRows = false;
    bool m_saysSuccess = false;
    bool m_isOdd = false;
};

/// The reply without what is at `place`, since rows have codes and states of their own.
Json envelopeAround(Json body, const FieldPath& place);

/// In members. A larger object is taken for a row.
inline constexpr std::size_t largestError = 5;

/// Whether an object in the place of a row is small, has a message or an error member, and has none of the fields that
/// describe the source's rows.
bool isShapedLikeError(const Source& source, const Json& object);

} // namespace tidemark
