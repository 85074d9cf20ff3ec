#include "core/connectors/empty_reply.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

/// The whole text must say so: "no data permission" and "没有数据权限" are refusals.
bool tellsOfNoRows(const QString& words)
{
    static const QRegularExpression nothing(
        R"((?i)^((no|0|zero)[ _](more |matching )?(data|records?|results?|rows?|items?|content)([ _](found|available))?)"
        R"(|empty( results?| list)?|(暂无|没有|查无|无|未查询?到|未找到|没有(查询?|找)到)(更多|相关|任何|符合条件的)?)"
        R"((数据|记录|结果)|(查询结果|数据|结果)为空)[.!。！]?$)");
    return words.contains(nothing);
}

} // namespace

ReplyStatus::ReplyStatus(const Json& envelope, const QString& words, const QString& ruled)
    : m_sign(envelope.isObject() ? ReplySign::of(envelope, {}, ruled) : ReplySign())
{
    noteCodes(envelope, {});
    m_saysNoRows = tellsOfNoRows(words) || std::ranges::any_of(std::as_const(m_codes), tellsOfNoRows);
    const bool isPlain = m_sign.kind == ReplySign::Kind::None && ReplySign::ofText(words).kind == ReplySign::Kind::None;
    m_isOdd = ruled.isEmpty() ? !isPlain : saysFailure();
    m_saysSuccess = !m_isOdd && (!ruled.isEmpty() || m_sign.isPlainYes);
}

void ReplyStatus::noteCodes(const Json& object, const QString& prefix)
{
    static const QRegularExpression code(
        "(?i)^((ret|return|result|resp|response|status|biz|err|error)?_?(code|no)|ret|rc|status|state|result|flag|ok|"
        "(is)?_?success)$");
    // Which of the good HTTP statuses a code repeats says nothing.
    static const QRegularExpression good(R"(^2\d\d$)");
    for (const Json::Member& member : object.members()) {
        if (!member.value.text().isEmpty() && member.key.contains(code))
            m_codes.insert(prefix + member.key, member.value.text().contains(good) ? "200" : member.value.text());
        else if (prefix.isEmpty())
            noteCodes(member.value, member.key + u'.');
    }
}

QString ReplyStatus::departureFrom(const ReplyStatus& usual) const
{
    for (auto code = m_codes.begin(); code != m_codes.end(); ++code) {
        if (usual.m_codes.value(code.key(), code.value()) != code.value())
            return code.key() + " = " + code.value();
    }
    // A message may count the rows.
    static const QRegularExpression digits(R"(\d+)");
    const bool isAlike =
        m_sign.kind == usual.m_sign.kind && m_sign.text().remove(digits) == usual.m_sign.text().remove(digits);
    return m_isOdd && !isAlike ? m_sign.text() : QString();
}

} // namespace tidemark
