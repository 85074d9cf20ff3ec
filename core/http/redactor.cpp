#include "core/http/redactor.h"

namespace tidemark {
namespace {

/// A pattern for one character as it is, and as URLs, HTML and JSON, also within JSON, may escape it.
QString anySpelling(char32_t code)
{
    const QString letter = QString::fromUcs4(&code, 1);
    if (code < 128 && letter[0].isLetterOrNumber())
        return letter;
    QString inJson;
    for (const QChar unit : letter)
        inJson += R"(\\{1,4}u)" + QString::number(unit.unicode(), 16).rightJustified(4, u'0');
    QString inUrl;
    for (const char byte : letter.toUtf8())
        inUrl += "%(?:25)?" + QByteArray(1, byte).toHex();
    const QString inHtml = "&(?:[a-z]+|#0*" + QString::number(code) + "|#x0*" + QString::number(code, 16) + ");";
    const QString plain = code == U' ' ? "[ +]" : R"(\\{0,7})" + QRegularExpression::escape(letter);
    return "(?:" + QStringList{inUrl, inJson, inHtml, plain}.join(u'|') + u')';
}

} // namespace

void Redactor::add(const QString& exact)
{
    // A pattern has a size limit. Of a long token it takes the start, without which the rest is of no use.
    constexpr qsizetype longestPattern = 256;
    if (std::ranges::any_of(m_spellings, [&](const auto& known) { return known.second.exact == exact; }))
        return;
    QString pattern;
    for (const uint code : exact.toUcs4().mid(0, longestPattern))
        pattern += anySpelling(code);
    m_spellings.emplace(exact.size(),
                        Spelling{exact, QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)});
}

void Redactor::hide(const Secret& secret)
{
    constexpr int leastTellingBase64 = 8;
    const QByteArray& clear = secret.reveal();
    if (clear.isEmpty())
        return;
    add(QString::fromUtf8(clear));
    // Inside a longer Base64 text, such as an echoed header's, its letters depend on where it starts.
    for (int lead = 0; lead < 3; ++lead) {
        const QByteArray shifted = QByteArray(lead, '\0') + clear;
        const QByteArray own = shifted.toBase64().left(shifted.size() * 4 / 3).mid((lead * 4 + 2) / 3);
        if (own.size() >= leastTellingBase64)
            add(QString::fromLatin1(own));
    }
}

void Redactor::hideAllOf(const Redactor& other)
{
    for (const auto& spelling : other.m_spellings)
        add(spelling.second.exact);
}

QString Redactor::clean(QString text, qsizetype longest) const
{
    for (const auto& spelling : m_spellings)
        text.replace(spelling.second.exact, "***").replace(spelling.second.escaped, "***");
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

Json Redactor::cleanJson(const Json& json) const
{
    if (json.isArray())
        return Json::arrayOf(json.items(), [this](const Json& item) { return cleanJson(item); });
    if (!json.isObject()) {
        const QString text = clean(json.text(), std::numeric_limits<qsizetype>::max());
        return text == json.text() ? json : text;
    }
    Json cleaned = Json::object();
    for (const Json::Member& member : json.members())
        cleaned.addMember(member.key, cleanJson(member.value));
    return cleaned;
}

} // namespace tidemark
