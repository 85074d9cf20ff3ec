#include "core/http/curl.h"

#include <QRegularExpression>

namespace tidemark {

namespace {

/// Splits a command into words as its shell would, and expands nothing.
class WordSplitter {
public:
    explicit WordSplitter(QString command)
    {
        static const QRegularExpression continuation(R"(\^[ \t]*\r?\n)");
        static const QRegularExpression caret(R"(\^(.))");
        // A command for cmd.exe has a caret before each sign.
        static const QRegularExpression forCmd(R"(\A[^'"]*\^")");
        m_text = command.contains(forCmd) ? command.replace(continuation, " ").replace(caret, "\\1") : command;
    }

    Result<QStringList> split()
    {
        QStringList words;
        std::optional<QString> word;
        while (m_place < m_text.size()) {
            const QChar letter = continuesLine() ? u' ' : m_text[m_place];
            ++m_place;
            if (letter.isSpace() || (letter == u'|' && !word)) {
                if (word)
                    words.append(*std::exchange(word, std::nullopt));
                if (letter == u'|')
                    break;
                continue;
            }
            TM_TRY(const QString part, partFrom(letter));
            word = word.value_or(QString()) + part;
        }
        if (word)
            words.append(*word);
        return words;
    }

private:
    QChar peek() const { return m_place < m_text.size() ? m_text[m_place] : QChar(); }

    /// As each shell writes that: with a backslash, a caret or a backquote at the line's end.
    bool continuesLine() const
    {
        static const QRegularExpression lineEnd(R"(\G[ \t]*\r?\n)");
        return QStringView(u"\\^`").contains(peek()) && lineEnd.match(m_text, m_place + 1).hasMatch();
    }

    Result<QString> partFrom(QChar letter)
    {
        if (letter == u'\\' && m_place < m_text.size())
            return QString(m_text[m_place++]);
        const bool hasEscapes = letter == u'$' && peek() == u'\'';
        if (hasEscapes)
            letter = m_text[m_place++];
        if (letter != u'\'' && letter != u'"')
            return QString(letter);

        QString part;
        while (m_place < m_text.size()) {
            const QChar inner = m_text[m_place++];
            if (inner == letter)
                return part;
            if (inner == u'\\' && hasEscapes)
                part += escaped();
            else if (inner == u'\\' && letter == u'"' && QStringView(u"\"\\$`").contains(peek()))
                part += m_text[m_place++];
            else
                part += inner;
        }
        return invalid(Message::tr("A quote in the command is not closed."),
                       Message::tr("Copy the whole command again."));
    }

    /// What follows a backslash in $'…'.
    QChar escaped()
    {
        const QChar sign = peek();
        ++m_place;
        if (const qsizetype digits = sign == u'u' ? 4 : sign == u'x' ? 2 : 0; digits > 0) {
            m_place += digits;
            return QChar(m_text.mid(m_place - digits, digits).toUShort(nullptr, 16));
        }
        return sign == u'n' ? u'\n' : sign == u'r' ? u'\r' : sign == u't' ? u'\t' : sign;
    }

    QString m_text;
    qsizetype m_place = 0;
};

/// The long name of an option that takes a value. Empty for any other word.
QString optionWithValue(const QString& word)
{
    static const QHash<QString, QString> shortNames{
        {"-X", "--request"},    {"-H", "--header"},  {"-d", "--data"},      {"-u", "--user"},        {"-b", "--cookie"},
        {"-A", "--user-agent"}, {"-e", "--referer"}, {"-F", "--form"},      {"-T", "--upload-file"}, {"-o", "--output"},
        {"-m", "--max-time"},   {"-x", "--proxy"},   {"-w", "--write-out"}, {"-c", "--cookie-jar"}};
    static const QRegularExpression others(
        "^--(data-.+|json|url|oauth2-bearer|form-string|connect-timeout|retry|cacert|cert|key|resolve|max-redirs)$");
    return word.contains(others) || !shortNames.key(word).isEmpty() ? word : shortNames.value(word);
}

struct CurlOptions {
    HttpRequest request{.method = {}};
    QString url;
    QByteArrayList data;
    bool sendsDataInQuery = false;

    Result<> take(const QString& option, const QString& value)
    {
        const bool isData = option.startsWith(u"--data") || option == u"--json";
        if (option.startsWith(u"--form") || option == u"--upload-file")
            return invalid(Message::tr("The command sends a multipart form or a file, which is not supported."));
        if (isData && option != u"--data-raw" && value.startsWith(u'@'))
            return invalid(Message::tr("The command reads its body from the file %1.").arg(value.mid(1)),
                           Message::tr("Put the body itself into the command."));

        if (option == u"--data-urlencode")
            data.append(encodeQuery({{value.section(u'=', 0, 0), value.section(u'=', 1)}}));
        else if (isData)
            data.append(value.toUtf8());
        else if (option == u"--request")
            request.method = value.toUpper().toLatin1();
        else if (option == u"--url")
            url = value;
        else if (option == u"--header")
            request.headers.push_back(
                {value.section(u':', 0, 0).trimmed().toUtf8(), value.section(u':', 1).trimmed().toUtf8()});
        else if (option == u"--user")
            request.headers.push_back({"Authorization", "Basic " + value.toUtf8().toBase64()});
        else if (option == u"--oauth2-bearer")
            request.headers.push_back({"Authorization", "Bearer " + value.toUtf8()});
        else if (option == u"--cookie")
            request.headers.push_back({"Cookie", value.toUtf8()});
        return {};
    }
};

QString shellWord(QString text)
{
    return u'\'' + text.replace(u'\'', R"('\'')") + u'\'';
}

} // namespace

Result<HttpRequest> readCurl(const QString& command)
{
    static const QRegularExpression start(R"(\A\s*[$>]?\s*curl(\.exe)?\s)", QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch begun = start.match(command);
    if (!begun.hasMatch())
        return invalid(Message::tr("This is not a curl command."),
                       Message::tr("In a browser or in Postman, choose \"Copy as cURL\"."));

    TM_TRY(QStringList words, WordSplitter(command.mid(begun.capturedEnd())).split());
    CurlOptions options;
    while (!words.isEmpty()) {
        const QString word = words.takeFirst();
        if (const QString option = optionWithValue(word); !option.isEmpty()) {
            TM_CHECK(options.take(option, words.isEmpty() ? QString() : words.takeFirst()));
        } else if (const QString joined = optionWithValue(word.left(2)); !joined.isEmpty()) {
            TM_CHECK(options.take(joined, word.mid(2)));
        } else if (word.startsWith(u'-')) {
            options.sendsDataInQuery |= word == u"-G" || word == u"--get";
        } else if (options.url.isEmpty()) {
            options.url = word;
        } else {
            // Its words are not quoted here, since they may be a secret.
            return invalid(Message::tr("The command has more than one address, or a value that lacks its quotes."),
                           Message::tr("Paste one command, with plain quotes around each value."));
        }
    }

    HttpRequest& request = options.request;
    const QByteArray data = options.data.join('&');
    QString url = options.url.contains(u"://") ? options.url : "http://" + options.url;
    if (options.sendsDataInQuery && !data.isEmpty())
        url += (url.contains(u'?') ? u'&' : u'?') + QString::fromUtf8(data);
    else
        request.body = data;
    request.address = QUrl(url);
    if (!request.address.isValid() || request.address.host().isEmpty() || !request.address.scheme().startsWith(u"http"))
        return invalid(Message::tr("The command has no web address."),
                       Message::tr("If it has a placeholder such as {{host}}, replace that with the real value."));
    if (request.method.isEmpty())
        request.method = request.body.isEmpty() ? "GET" : "POST";
    return request;
}

QString writeCurl(const QString& method, const QString& url, const std::vector<Header>& headers, const QString& body)
{
    QStringList lines{"curl --globoff -X " + method + u' ' + shellWord(url)};
    for (const Header& header : headers)
        lines.append("-H " + shellWord(QString::fromUtf8(header.name + ": " + header.value)));
    if (!body.isEmpty())
        lines.append("--data-raw " + shellWord(body));
    return lines.join(" \\\n  ");
}

} // namespace tidemark
