#include "core/connectors/api/reply_sign.h"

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
    static const QRegularExpression failure(
        R"((?i)fail|error|invalid|denied|reject|refus|exception|unable|cannot|unsucce|\bnot (found|succe|\w+ed)|)"
        "失败|错误|异常|不存在|无效|无法|拒绝|不足|[不未](能|成功|保存|完成)");
    static const QRegularExpression denied(
        R"((?i)\b(no|0|without) (error|fail)|(fail\w*|errors?|失败)\W*0(?!\d)|无(错误|异常))");
    return words.contains(failure) && !words.contains(denied);
}

bool tellsOfSuccess(const QString& words)
{
    static const QRegularExpression success(
        R"((?i)\b(ok|true|done|(creat|updat|delet|sav|accept|add|stor|receiv|insert|import)ed)\b|succe|成功|完成)");
    return words.contains(success) && !tellsOfFailure(words);
}

/// Whether an error member has anything in it.
bool isFilled(const Json& value)
{
    static const QRegularExpression nothing = whole(R"(\s*(0*|200|false|null|none|no ?errors?|ok|success|成功)\s*)");
    return std::ranges::any_of(value.items(), isFilled) ||
           std::ranges::any_of(value.members(), isFilled, &Json::Member::value) || !value.text().contains(nothing);
}

/// Reads the members of one object of a reply.
class SignReader {
public:
    SignReader(const Json& object, const Json& sent, const QString& ruled) : m_sent(sent), m_ruled(ruled)
    {
        static const QRegularExpression message =
            whole("(err|error|ret|return|result|resp|status)?(msg|message)|info|reason|detail");
        m_isRow = object.find("id");
        for (const Json::Member& member : object.members()) {
            const Json* own = sent.find(member.key);
            const bool isEchoed = own && !own->text().isEmpty() && own->text() == member.value.text();
            m_isRow |= isEchoed;
            if (isEchoed || member.key == ruled)
                continue;
            m_members.push_back(&member);
            if (m_message.isEmpty() && plainName(member.key).contains(message))
                m_message = member.value.text();
        }
        m_saysYes = tellsOfSuccess(m_message);
        m_hasResult = m_isRow || !object["data"].members().empty();
    }

    ReplySign read()
    {
        ReplySign found;
        for (const Json::Member* member : m_members) {
            for (const ReplySign& sign :
                 {ReplySign{signOf(*member), member->key, member->value.plainText()}, signInside(*member)})
                found = sign.kind > found.kind ? sign : found;
        }
        if (found.kind == Sign::None &&
            (tellsOfFailure(m_message) || (!m_message.isEmpty() && !m_saysYes && !m_hasResult)))
            return {Sign::Unclear, {}, m_message};
        found.isPlainYes = found.kind == Sign::None && m_saysYes;
        return found;
    }

private:
    Sign signOf(const Json::Member& member)
    {
        static const QRegularExpression flag = whole("(is)?(ok|success|successful|succeed|succeeded|saved|stored)");
        static const QRegularExpression error =
            whole("(has|is)?(err|errors?|exception|fault|failed)|err(or)?(code|no|num)");
        static const QRegularExpression code =
            whole("(ret|return|result|resp|response|status|biz)?code|ret|rc|status|flag");
        static const QRegularExpression mayBeVerdict = whole("result|state|data");
        static const QRegularExpression messageType = whole("(msg|message)?type?|msgty");
        static const QRegularExpression no = whole("false|0|no?");
        const QString name = plainName(member.key);
        const QString& text = member.value.text();
        if (name.contains(flag) || name.contains(error)) {
            m_saysYes |= !text.isEmpty();
            return name.contains(flag) ? (text.contains(no) ? Sign::Denial : Sign::None)
                                       : (isFilled(member.value) ? Sign::Error : Sign::None);
        }
        if (name.contains(code))
            return signOfCode(text);
        if (name.contains(messageType) && text == u"E")
            return Sign::Error;
        return name.contains(mayBeVerdict) && (text == u"false" || tellsOfFailure(text)) ? Sign::Error : Sign::None;
    }

    /// Many APIs take 0 for success and many 1, so a number that is no HTTP status needs the message beside it.
    Sign signOfCode(const QString& code)
    {
        static const QRegularExpression good = whole(R"(0+|2\d\d)");
        static const QRegularExpression bad = whole(R"(-\d+|[45]\d\d)");
        if (code.isEmpty())
            return Sign::None;
        if (code == u"false" || tellsOfFailure(code))
            return Sign::Error;
        if (m_isRow && m_message.isEmpty()) // It is the row's own.
            return Sign::None;
        if (code.contains(good) || tellsOfSuccess(code) || tellsOfSuccess(m_message)) {
            m_saysYes = true;
            return Sign::None;
        }
        return code.contains(bad) || tellsOfFailure(m_message) ? Sign::Error : Sign::Unclear;
    }

    ReplySign signInside(const Json::Member& member) const
    {
        static const QRegularExpression envelope = whole(R"(result|\w*response(status)?|meta|head(er)?|status|data)");
        if (!member.value.isObject() || !member.key.contains(envelope))
            return {};
        const bool hasRuled = m_ruled.startsWith(member.key + u'.');
        ReplySign inner = SignReader(member.value, m_sent, hasRuled ? m_ruled.mid(member.key.size() + 1) : "").read();
        // What is under "data" is mostly the stored row, with codes and states of its own.
        if (member.key.compare(u"data", Qt::CaseInsensitive) == 0 && inner.kind != Sign::Denial &&
            !inner.field.startsWith(u"err", Qt::CaseInsensitive))
            return {};
        inner.field = inner.field.isEmpty() ? member.key : member.key + u'.' + inner.field;
        return inner;
    }

    const Json& m_sent;
    QString m_ruled;
    /// But for those that the reply echoes, or that the strategy's rule reads.
    std::vector<const Json::Member*> m_members;
    QString m_message;
    bool m_isRow = false;
    bool m_hasResult = false;
    bool m_saysYes = false;
};

ReplySign failureIn(const Json& part)
{
    static const QRegularExpression failures =
        whole(R"((fail(ed|ures?)?|\w*errors|error|rejected)(count|num|list|items|rows|ids)?)");
    for (const Json& item : part.items()) {
        if (const ReplySign own = ReplySign::of(item, {}, {}); item.isObject() && own.kind >= Sign::Error)
            return {Sign::Unclear, own.field, own.value};
    }
    for (const Json::Member& member : part.members()) {
        if (plainName(member.key).contains(failures) && isFilled(member.value))
            return {Sign::Unclear, member.key, member.value.plainText()};
        if (ReplySign inner = failureIn(member.value); inner.kind != Sign::None)
            return inner;
    }
    return {};
}

ReplySign shortfallIn(const Json& part, qint64 rows)
{
    static const QRegularExpression counter =
        whole("(rows)?(insert|upsert|updat|creat|sav|stor|accept|import|affect|match|unchang|succeed)ed(count|rows)?|"
              "success(count|num)");
    ReplySign last;
    qint64 stored = 0;
    for (const Json::Member& member : part.members()) {
        if (member.value.type() == Json::Type::Number && plainName(member.key).contains(counter)) {
            stored += std::clamp<qint64>(member.value.toInteger().value_or(rows), 0, rows);
            last = {Sign::Unclear, member.key, member.value.text()};
        }
    }
    return stored < rows ? last : ReplySign();
}

} // namespace

ReplySign ReplySign::of(const Json& reply, const Json& sent, const QString& ruled)
{
    if (reply.items().size() == 1)
        return of(reply.items().front(), sent, {});
    return reply.isObject() ? SignReader(reply, sent, ruled).read() : ofText(reply.text());
}

ReplySign ReplySign::ofText(const QString& text)
{
    static const QRegularExpression id = whole(R"(\w[\w-]*\d[\w-]*|[1-9])");
    const QString words = text.trimmed();
    if (words == u"false" || tellsOfFailure(words))
        return {Sign::Error, {}, words};
    return {words.isEmpty() || tellsOfSuccess(words) || words.contains(id) ? Sign::None : Sign::Unclear, {}, words};
}

ReplySign ReplySign::anywhereIn(const Json& reply, qint64 rows)
{
    const ReplySign failure = failureIn(reply);
    if (failure.kind != Sign::None)
        return failure;
    const ReplySign shortfall = shortfallIn(reply, rows);
    return shortfall.kind != Sign::None ? shortfall : shortfallIn(reply["data"], rows);
}

ReplySign ReplySign::denialInList(const Json& reply, const QByteArray& sent)
{
    for (const Json& item : reply.items()) {
        if (ReplySign own = of(item, {}, {}); own.kind == Sign::Denial &&
                                              own.field.contains(u"succe", Qt::CaseInsensitive) &&
                                              !sent.contains(own.field.toUtf8()))
            return own;
    }
    for (const Json::Member& member : reply.members()) {
        if (ReplySign inner = denialInList(member.value, sent); inner.kind != Sign::None)
            return inner;
    }
    return {};
}

bool tellsOfFault(const Json& reply, const QString& words)
{
    static const QRegularExpression fault(
        R"((?i)timed?[ _-]?out|bad gateway|(internal|system|server|service|unknown|unexpected)[ _-](error|exception)|)"
        "超时|系统繁?忙|(系统|内部|服务|服务器|网关|网络|未知)(异常|错误)");
    // Many APIs give 500 for a plain refusal too.
    static const QRegularExpression gatewayStatus = whole("502|504");
    static const QRegularExpression code = whole(R"(\w*code|status)");
    return words.contains(fault) || std::ranges::any_of(reply.members(), [](const Json::Member& member) {
               const QString& text = member.value.text();
               return member.key.contains(code) && (text.contains(gatewayStatus) || text.contains(fault));
           });
}

} // namespace tidemark
