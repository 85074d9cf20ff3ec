#include "app/cli/output.h"

#include "core/platform/terminal.h"

#include <QRegularExpression>

#include <unicode/uchar.h>

namespace tidemark::cli {
namespace {

void write(std::FILE* stream, QString text)
{
    static const QRegularExpression control(R"([^\P{Cc}\n\t])");
    platform::writeText(stream, text.replace(control, QString(QChar::ReplacementCharacter)).toUtf8() + '\n');
}

qsizetype columnsOf(const QString& text)
{
    qsizetype columns = 0;
    for (const auto character : text.toUcs4()) {
        const int width = u_getIntPropertyValue(static_cast<UChar32>(character), UCHAR_EAST_ASIAN_WIDTH);
        if (const QChar::Category kind = QChar::category(character);
            kind != QChar::Mark_NonSpacing && kind != QChar::Other_Format)
            columns += width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
    }
    return columns;
}

} // namespace

QString oneLine(QString text)
{
    return text.replace(u'\n', "\\n").replace(u'\r', "\\r").replace(u'\t', "\\t");
}

void print(const QString& line)
{
    write(stdout, line);
}

void print(const Message& line)
{
    print(line.text());
}

void printJson(const Json& json)
{
    printBytes(json.toUtf8() + '\n');
}

bool printBytes(const QByteArray& bytes)
{
    return platform::writeText(stdout, bytes);
}

void printAligned(std::vector<QStringList> rows)
{
    static const QRegularExpression trailingSpace(" +$");
    std::vector<qsizetype> widths(rows.front().size());
    for (QStringList& row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i) {
            row[i] = oneLine(row[i]);
            widths[i] = std::max(widths[i], columnsOf(row[i]));
        }
    }
    for (QStringList& row : rows) {
        for (qsizetype i = 0; i + 1 < row.size(); ++i)
            row[i] += QString(widths[i] - columnsOf(row[i]), u' ');
        print(row.join("  ").remove(trailingSpace));
    }
}

void printNote(const QString& text)
{
    std::fflush(stdout);
    write(stderr, text);
}

void printWarning(const Message& warning)
{
    printNote(Message::tr("warning: %1").arg(warning).text());
}

void printError(const Error& error)
{
    printNote(Message::tr("error: %1").arg(error.text()).text());
}

Result<> flushOutput()
{
    if (std::fflush(stdout) != 0 || std::ferror(stdout))
        return fail(Error::Kind::Storage, Message::tr("The output could not be written completely."));
    return {};
}

} // namespace tidemark::cli
