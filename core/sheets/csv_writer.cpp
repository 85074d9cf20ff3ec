#include "core/sheets/cell_text.h"
#include "core/sheets/writers.h"

#include <QSaveFile>

#include <csv.h>

#include <algorithm>

namespace tidemark::sheets {
namespace {

/// Any separator is quoted, not only this file's: where Excel expects semicolons, "a;=1" would start a formula.
QByteArray quoted(const QByteArray& cell)
{
    const auto isSpecial = [](char character) { return QByteArrayView(",;\t\"\r\n").contains(character); };
    if (std::ranges::none_of(cell, isSpecial) && !cell.startsWith(' ') && !cell.endsWith(' '))
        return cell;
    QByteArray text(2 * cell.size() + 2, Qt::Uninitialized);
    text.resize(static_cast<qsizetype>(csv_write(text.data(), text.size(), cell.constData(), cell.size())));
    return text;
}

class CsvWriter : public Writer {
public:
    CsvWriter(std::unique_ptr<QSaveFile> file, char separator) : m_file(std::move(file)), m_separator(separator) {}

    bool isWorkbook() const override { return false; }

    Result<> beginTable(const QString& /*name*/, const QStringList& header) override
    {
        if (m_file->pos() > 0)
            return invalid(Message::tr("%1 can hold only one table.").arg(m_file->fileName()),
                           Message::tr("Write an xlsx file instead."));
        m_file->write("\xEF\xBB\xBF"); // Without it Excel reads the system's legacy encoding.
        return write(header, {});
    }

    Result<> finish() override
    {
        return m_file->commit() ? Result<>() : fail(cannotWrite(*m_file, m_file->errorString()));
    }

private:
    Result<> write(const QStringList& cells, const std::vector<Mark>& marks) override
    {
        QByteArrayList line;
        for (const QString& cell : cells) {
            const bool isExact = line.size() < std::ssize(marks) && marks[line.size()] == Mark::Exact;
            line.append(quoted(guarded(cell, isExact).toUtf8()));
        }
        if (m_file->write(line.join(m_separator) + "\r\n") < 0)
            return fail(cannotWrite(*m_file, m_file->errorString()));
        return {};
    }

    std::unique_ptr<QSaveFile> m_file;
    char m_separator;
};

} // namespace

std::unique_ptr<Writer> csvWriter(std::unique_ptr<QSaveFile> file, char separator)
{
    return std::make_unique<CsvWriter>(std::move(file), separator);
}

} // namespace tidemark::sheets
