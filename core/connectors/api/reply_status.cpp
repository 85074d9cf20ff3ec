#include "core/connectors/api/reply_status.h"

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

ReplyStatus::ReplyStatus(const Json& envelope, const QString& words, const std::optional<Condition>& okWhen)
{
    const QString ruled = okWhen ? okWhen->field.text() : QString();
    if (envelope.isObject())
        m_sign = ReplySign::of(envelope, {}, ruled);
    noteCodes(envelope, {}, ruled);
    m_saysNoRows = tellsOfNoRows(words) || std::ranges::any_of(std::as_const(m_codes), tellsOfNoRows);
    const bool isPlain = m_sign.kind == ReplySign::Kind::None && ReplySign::ofText(words).kind == ReplySign::Kind::None;
    m_isOdd = ruled.isEmpty() ? !isPlain : saysFailure();
    if (!ruled.isEmpty() && !m_hasBadCode)
        m_oddCode.clear();
    m_saysSuccess = !looksBad() && (!ruled.isEmpty() || m_sign.isPlainYes);

    static const QRegularExpression cutShort(
        "(?i)partial(ly)? (result|data|respon|succe|fail)|timed out|查询超时|不完整");
    if (saysFailure() || words.contains(cutShort))
        m_trouble = text().isEmpty() ? words : text();
}

void ReplyStatus::noteCodes(const Json& object, const QString& prefix, const QString& ruled)
{
    static const QRegularExpression codeName("(?i)^((ret|rtn|return|res|result|resp|rsp|response|status|biz|sys|sub|"
                                             "api|err|error)?_?(code|cd)|err_?no|ret|rc|"
                                             "status|state|result|flag|ok|(is)?_?success)$");
    static const QRegularExpression verdict("(?i)^(success|succeeded|fail|failed|failure|error|成功|失败)$");
    static const QRegularExpression troubleName("(?i)^(is_?)?(timed?_?out|incomplete(_?results)?|partial)$");
    static const QRegularExpression good(R"((?i)^(0+|2\d\d|true|ok|succe\w+|成功)$)");
    static const QRegularExpression bad(R"((?i)^(-\d+|[45]\d\d|false|fail\w*|error|失败)$)");
    constexpr int deepest = 3;
    for (const Json::Member& member : object.members()) {
        const QString path = prefix + member.key;
        const QString& value = member.value.text();
        const bool isTrouble = member.value.isTrue() && member.key.contains(troubleName);
        if (isTrouble && path != ruled)
            m_trouble = path + " = true";
        if (value.isEmpty() && path.count(u'.') < deepest)
            noteCodes(member.value, path + u'.', ruled);
        if (value.isEmpty() || path == ruled ||
            !(isTrouble || member.key.contains(codeName) || value.contains(verdict)))
            continue;
        // Which of the good HTTP statuses a code repeats says nothing.
        const bool isGood = !isTrouble && value.contains(good);
        m_codes.insert(path, isGood && value.startsWith(u'2') ? "200" : value);
        if (!isGood && !m_hasBadCode) {
            m_oddCode = path + " = " + value;
            m_hasBadCode = isTrouble || value.contains(bad);
        }
    }
}

QString ReplyStatus::departureFrom(const ReplyStatus& usual) const
{
    for (auto code = m_codes.begin(); code != m_codes.end(); ++code) {
        if (usual.m_codes.value(code.key(), code.value()) != code.value())
            return code.key() + " = " + code.value();
    }
    if (m_hasBadCode && m_oddCode != usual.m_oddCode)
        return m_oddCode;
    // A message may count the rows.
    static const QRegularExpression digits(R"(\d+)");
    const bool isAlike =
        m_sign.kind == usual.m_sign.kind && m_sign.text().remove(digits) == usual.m_sign.text().remove(digits);
    return m_isOdd && !isAlike ? m_sign.text() : QString();
}

Json envelopeAround(Json body, const FieldPath& place)
{
    if (place.isEmpty())
        return {};
    if (place.find(body))
        place.put(body, Json::array({}));
    return body;
}

bool isShapedLikeError(const Source& source, const Json& object)
{
    static const QRegularExpression errorMember("(?i)^(((err|error)_?)?(msg|message)|err(or)?(s|_?code)?)$");
    const auto tellsOfError = [](const Json::Member& member) {
        return member.key.contains(errorMember) && !member.value.isNull();
    };
    // An error has a "code" too.
    const auto describesRow = [&](const FieldPath& field) {
        return !field.isEmpty() && field.text() != u"code" && !field.in(object).isNull();
    };
    return object.members().size() <= largestError && std::ranges::any_of(object.members(), tellsOfError) &&
           !describesRow(source.number) && !describesRow(source.name) && !describesRow(source.modified);
}

} // namespace tidemark
