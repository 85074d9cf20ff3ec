#include "core/delivery/reply_sign.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

using Sign = ReplySign::Kind;

QRegularExpression whole(const char* pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(QString::fromUtf8(pattern)),
                              QRegularExpression::CaseInsensitiveOption);
}

QString plainName(const QString& key)
{
    return QString(key).remove(u'_').remove(u'-');
}

bool tellsOfFailure(const QString& words)
{
    static const QRegularExpression failure("(?i)fail|error|invalid|denied|reject|refus|exception|unable|cannot|not "
                                            "(found|allowed|saved)|失败|错误|异常|不存在|无效|拒绝|不能|不成功|不足");
    static const QRegularExpression denied(
        R"((?i)\b(no|0|without) (error|fail)|(fail\w*|errors?|失败)\W*0(?!\d)|无(错误|异常))");
    return words.contains(failure) && !words.contains(denied);
}

bool tellsOfSuccess(const QString& words)
{
    static const QRegularExpression success(
        R"((?i)\b(ok|true|done|created|updated|deleted|saved|accepted)\b|succe|成功)");
    return words.contains(success) && !tellsOfFailure(words);
}

/// Whether an error member has anything in it.
bool isFilled(const Json& value)
{
    static const QRegularExpression nothing = whole(R"(\s*(0*|200|false|null|none|no ?errors?)\s*)");
    return std::ranges::any_of(value.items(), isFilled) ||
           std::ranges::any_of(value.members(), isFilled, &Json::Member::value) ||
           !(value.text().contains(nothing) || tellsOfSuccess(value.text()));
}

QString messageIn(const Json& reply, const Json& sent)
{
    static const QRegularExpression name = whole("(err|error|ret|return|result|resp|status)?(msg|message)|info|reason");
    for (const Json::Member& member : reply.members()) {
        if (plainName(member.key).contains(name) && !sent.find(member.key) && !member.value.text().isEmpty())
            return member.value.text();
    }
    return {};
}

/// Many APIs take 0 for success and many 1, so a number that is no HTTP status needs the message beside it.
Sign signOfCode(const Json& code, const QString& message, bool isBare)
{
    static const QRegularExpression good = whole(R"(0+|2\d\d)");
    static const QRegularExpression bad = whole(R"(-\d+|[45]\d\d)");
    static const QRegularExpression number = whole(R"([A-Za-z]?\d+)");
    const QString& text = code.text();
    if (text.isEmpty() || text.contains(good) || tellsOfSuccess(text) || tellsOfSuccess(message))
        return Sign::None;
    if (text == u"false" || text.contains(bad) || tellsOfFailure(text) || tellsOfFailure(message))
        return Sign::Error;
    return text.contains(number) && (isBare || !message.isEmpty()) ? Sign::Unclear : Sign::None;
}

Sign signOfMember(const Json::Member& member, const Json& owner, const QString& message)
{
    static const QRegularExpression flag = whole("(is)?(ok|success|successful|succeed|succeeded)");
    static const QRegularExpression error =
        whole("(has|is)?(err|errors?|exception|fault|failed)|err(or)?(code|no|num)");
    static const QRegularExpression code =
        whole("(ret|return|result|resp|response|status|biz)?code|ret|rc|status|flag");
    static const QRegularExpression no = whole("false|0|no?");
    const QString name = plainName(member.key);
    const QString& text = member.value.text();
    if (name.contains(flag))
        return text.contains(no) ? Sign::Denial : Sign::None;
    if (name.contains(error))
        return isFilled(member.value) ? Sign::Error : Sign::None;
    // Among the many members of a row that is echoed, a code is the row's own.
    if (name.contains(code) && (!message.isEmpty() || owner.members().size() <= 3))
        return signOfCode(member.value, message, owner.members().size() == 1);
    const bool mayBeVerdict = QStringList{"result", "state", "data"}.contains(name, Qt::CaseInsensitive);
    return mayBeVerdict && (text == u"false" || tellsOfFailure(text)) ? Sign::Error : Sign::None;
}

void keepWeightier(ReplySign& found, const ReplySign& other)
{
    if (other.kind > found.kind)
        found = other;
}

} // namespace

ReplySign ReplySign::of(const Json& reply, const Json& sent, const QString& ruled)
{
    static const QRegularExpression envelope = whole(R"(result|\w*response(status)?|meta|head(er)?|status|data)");
    if (!reply.isObject())
        return reply.isString() || reply.text() == u"false" ? ofText(reply.text()) : ReplySign();
    const QString message = messageIn(reply, sent);
    ReplySign found{tellsOfFailure(message) ? Sign::Unclear : Sign::None, {}, message};
    for (const Json::Member& member : reply.members()) {
        const Json* own = sent.find(member.key);
        if (member.key == ruled || (own && own->text() == member.value.text()))
            continue;
        keepWeightier(found, {signOfMember(member, reply, message), member.key, member.value.plainText()});
        if (!member.value.isObject() || !member.key.contains(envelope))
            continue;
        const bool hasRuled = ruled.startsWith(member.key + u'.');
        ReplySign inner = of(member.value, sent, hasRuled ? ruled.mid(member.key.size() + 1) : QString());
        inner.field = inner.field.isEmpty() ? member.key : member.key + u'.' + inner.field;
        // What is under "data" is mostly the stored row, with codes and states of its own.
        if (inner.kind == Sign::Denial || member.key.compare(u"data", Qt::CaseInsensitive) != 0)
            keepWeightier(found, inner);
    }
    return found;
}

ReplySign ReplySign::ofText(const QString& text)
{
    static const QRegularExpression id = whole(R"([\w-]*\d[\w-]*)");
    const QString words = text.trimmed();
    if (words == u"false" || tellsOfFailure(words))
        return {Sign::Error, {}, words};
    return {words.isEmpty() || tellsOfSuccess(words) || words.contains(id) ? Sign::None : Sign::Unclear, {}, words};
}

ReplySign ReplySign::anywhereIn(const Json& reply)
{
    static const QRegularExpression failures =
        whole("(fail(ed|ures?)?|errors?|rejected)(count|num|list|items|rows|ids)?");
    for (const Json& item : reply.items()) {
        if (const ReplySign own = of(item, {}, {}); item.isObject() && own.kind >= Sign::Error)
            return {Sign::Unclear, own.field, own.value};
    }
    for (const Json::Member& member : reply.members()) {
        if (plainName(member.key).contains(failures) && isFilled(member.value))
            return {Sign::Unclear, member.key, member.value.plainText()};
        if (ReplySign inner = anywhereIn(member.value); inner.kind != Sign::None)
            return inner;
    }
    return {};
}

} // namespace tidemark
