#pragma once

#include <QString>
#include <QStringList>

#include <concepts>
#include <functional>
#include <vector>

namespace tidemark {

class Json;

/// A sentence for a person, kept untranslated with its arguments so that it can be stored and shown later in the
/// reader's language. Arguments are inserted once and never scanned for placeholders.
class Message {
public:
    Message() = default;

    /// Marks `source` for translation. `count` fills %n and %Ln, and picks the plural form.
    static Message tr(const char* source, const char* disambiguation = nullptr, qint64 count = -1);
    /// Text that is not ours to translate, such as a source's own words.
    static Message verbatim(const QString& text);
    /// Text that comes with its own translation, as a recipe's captions do. Either may be empty.
    static Message bilingual(const QString& english, const QString& chinese);
    static Message fromJson(const Json& json);

    /// Fills %1, %2, … in order.
    template <typename... Arguments>
    [[nodiscard]] Message arg(const Arguments&... arguments) const
    {
        Message filled = *this;
        (filled.add(arguments), ...);
        return filled;
    }

    /// With `change` applied to all the text in it that is not our own.
    [[nodiscard]] Message withArguments(const std::function<QString(const QString&)>& change) const;

    bool isEmpty() const { return m_source.isEmpty(); }
    /// In the installed language.
    QString text() const;
    Json toJson() const;

    bool operator==(const Message& other) const;

private:
    void add(const Message& argument);
    void add(const QString& argument);
    void add(std::integral auto number) { add(QString::number(number)); }

    QString m_source;
    QString m_chinese;
    QByteArray m_disambiguation;
    bool m_translatable = false;
    qint64 m_count = -1;
    std::vector<Message> m_arguments;
};

/// These two put between the parts what the installed language does.
QString joinSentences(const QStringList& sentences);
QString joinItems(const QStringList& items);

} // namespace tidemark
