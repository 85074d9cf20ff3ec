#include "core/base/message.h"

#include "core/base/json.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <limits>

namespace tidemark {

Message Message::tr(const char* source, const char* disambiguation, qint64 count)
{
    Message message = verbatim(QString::fromUtf8(source));
    message.m_translatable = true;
    message.m_count = count;
    message.m_disambiguation = disambiguation;
    return message;
}

Message Message::verbatim(const QString& text)
{
    Message message;
    message.m_source = text;
    return message;
}

Message Message::bilingual(const QString& english, const QString& chinese)
{
    Message message = verbatim(english.isEmpty() ? chinese : english);
    message.m_chinese = chinese;
    return message;
}

void Message::add(const Message& argument)
{
    m_arguments.push_back(argument);
}

void Message::add(const QString& argument)
{
    m_arguments.push_back(verbatim(argument));
}

Message Message::withArguments(const std::function<QString(const QString&)>& change) const
{
    if (!m_translatable)
        return verbatim(change(text()));
    Message changed = *this;
    for (Message& argument : changed.m_arguments)
        argument = argument.withArguments(change);
    return changed;
}

QString Message::text() const
{
    if (!m_translatable)
        return !m_chinese.isEmpty() && QLocale().language() == QLocale::Chinese ? m_chinese : m_source;

    const int count = static_cast<int>(std::min<qint64>(m_count, std::numeric_limits<int>::max()));
    const QString pattern =
        QCoreApplication::translate("tidemark::Message", qUtf8Printable(m_source), m_disambiguation.constData(), count);
    QString text;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int place = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (place >= 1 && place <= std::ssize(m_arguments)) {
            text += m_arguments[place - 1].text();
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

Json Message::toJson() const
{
    if (!m_translatable)
        return text();

    Json json = Json::object({{"source", m_source}});
    if (m_count >= 0)
        json.set("count", m_count);
    if (!m_disambiguation.isEmpty())
        json.set("sense", QString::fromUtf8(m_disambiguation));
    if (!m_arguments.empty())
        json.set("arguments", Json::arrayOf(m_arguments, &Message::toJson));
    return json;
}

Message Message::fromJson(const Json& json)
{
    if (!json.isObject())
        return verbatim(json.text());

    Message message = tr(qUtf8Printable(json["source"].text()), qUtf8Printable(json["sense"].text()),
                         json["count"].toInteger().value_or(-1));
    for (const Json& argument : json["arguments"].items())
        message.add(fromJson(argument));
    return message;
}

// Not defaulted: clang 14 crashes on that for a class that holds a vector of itself.
bool Message::operator==(const Message& other) const
{
    return m_source == other.m_source && m_chinese == other.m_chinese && m_translatable == other.m_translatable &&
           m_count == other.m_count && m_disambiguation == other.m_disambiguation && m_arguments == other.m_arguments;
}

QString joinSentences(const QStringList& sentences)
{
    QString text;
    for (const QString& sentence : sentences)
        text += text.isEmpty() || text.endsWith(u'。') ? sentence : u' ' + sentence;
    return text;
}

QString joinItems(const QStringList& items)
{
    return items.join(Message::tr(", ", "between the items of a list").text());
}

} // namespace tidemark
