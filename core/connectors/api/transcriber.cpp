#include "core/connectors/api/transcriber.h"

#include "core/base/json_parser.h"
#include "core/project/credentials/credential_mask.h"

#include <bit>

namespace tidemark {

QString Transcriber::linesOf(const std::vector<Header>& headers)
{
    constexpr qsizetype longest = 4000;
    QStringList lines;
    for (const Header& header : headers)
        lines.append(header.name + ": " + valueOf(header));
    return m_redactor.clean(lines.join(u'\n'), longest);
}

QString Transcriber::valueOf(const Header& header)
{
    auto known = m_suspicions.constFind(header.name);
    if (known == m_suspicions.cend())
        known = m_suspicions.insert(header.name, header.name.toLower().endsWith("cookie") ? Suspicion::Certain
                                                                                          : suspicionOf(header.name));

    QString value = QString::fromUtf8(header.value).simplified();
    if (*known != Suspicion::None && isCredential(value, *known))
        return hasAuthScheme(value) ? value.section(u' ', 0, 0) + " ***" : "***";
    // A link may have one in its query.
    return value.contains(u"//") ? maskedText(value) : value;
}

QString Transcriber::textOf(const QByteArray& body, qsizetype longest, bool& isCut) const
{
    // A secret that the first cut has halved is not recognised, so the end is dropped after cleaning.
    constexpr qsizetype margin = 4096;
    const QString whole = QString::fromUtf8(body.left(4 * (longest + margin)));
    QString text = maskedText(m_redactor.clean(whole.left(longest + margin), std::numeric_limits<qsizetype>::max()));
    if (whole.size() > longest + margin)
        text.chop(margin);
    else if (text.size() <= longest)
        return text;
    isCut = true;
    return text.left(longest) + u'…';
}

QString Transcriber::startOf(const QByteArray& bytes) const
{
    constexpr qsizetype longest = 2000;
    bool isCut = false;
    return bytes.isEmpty() ? QString() : textOf(bytes, longest, isCut);
}

Transcript::Bodies Transcriber::bodiesOf(const QByteArray& sent, const QByteArray& reply) const
{
    // Written anew, since many APIs escape every Chinese character, which a search would then not find.
    const bool isEscaped = reply.size() < 8 * Transcript::Bodies::longest && reply.contains("\\u");
    const QByteArray readable =
        isEscaped ? parseJson(reply).map([](const Json& json) { return json.toUtf8(); }).value_or(reply) : reply;
    Transcript::Bodies bodies;
    bodies.sent = textOf(sent, Transcript::Bodies::longest, bodies.isCut);
    bodies.reply = textOf(readable, Transcript::Bodies::longest, bodies.isCut);
    return bodies;
}

bool Transcriber::samples(bool isWrite)
{
    const quint64 count = ++(isWrite ? m_writes : m_reads);
    return count <= 4 || std::has_single_bit(count);
}

} // namespace tidemark
