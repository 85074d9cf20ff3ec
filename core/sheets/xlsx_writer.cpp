#include "core/base/scratch_folder.h"
#include "core/sheets/cell_text.h"
#include "core/sheets/number_format.h"
#include "core/sheets/writers.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

#include <xlsxwriter.h>

#include <array>

namespace tidemark::sheets {
namespace {

constexpr qsizetype narrowest = 12;
constexpr qsizetype widest = 60;

/// libxlsxwriter writes to a path, so the workbook is made in a scratch folder and then copied into the file.
class XlsxWriter : public Writer {
public:
    XlsxWriter(std::unique_ptr<QSaveFile> file, ScratchFolder scratch)
        : m_file(std::move(file)), m_scratch(std::move(scratch))
    {
    }

    Result<> open()
    {
        // On Windows it takes the folder in the system's encoding, and the file in UTF-8.
        QByteArray folder = QFile::encodeName(m_scratch.path());
        lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = folder.data()};
        m_workbook.reset(workbook_new_opt(qUtf8Printable(draftPath()), &options));
        if (!m_workbook)
            return check(LXW_ERROR_MEMORY_MALLOC_FAILED);
        m_heading = textFormat(0xE8ECF0);
        format_set_bold(m_heading);
        m_marks = {textFormat(0), textFormat(0xC6EFCE), textFormat(0xFFEB9C), textFormat(0xFFC7CE), textFormat(0)};
        format_set_num_format(m_marks.back(), exactTextFormat);
        return {};
    }

    bool isWorkbook() const override { return true; }

    Result<> beginTable(const QString& name, const QStringList& header) override
    {
        endTable();
        static const QRegularExpression forbidden(R"([\[\]:*?/\\\x00-\x1F]|\A'|'\z)");
        const QByteArray title = name.left(LXW_SHEETNAME_MAX).replace(forbidden, "_").toUtf8();
        // Excel's own Sheet1 stands in for a name that it reserves, or that is taken.
        const bool isUsable =
            !title.isEmpty() && workbook_validate_sheet_name(m_workbook.get(), title.constData()) == LXW_NO_ERROR;
        m_sheet = workbook_add_worksheet(m_workbook.get(), isUsable ? title.constData() : nullptr);
        if (!m_sheet)
            return check(LXW_ERROR_CREATING_TMPFILE);
        worksheet_freeze_panes(m_sheet, 1, 0);
        m_rows = 0;
        m_widths.clear();
        return write(header, {});
    }

    Result<> finish() override
    {
        endTable();
        TM_CHECK(check(workbook_close(m_workbook.release())));
        QFile draft(draftPath());
        if (!draft.open(QIODevice::ReadOnly))
            return fail(cannotWrite(*m_file, draft.errorString()));
        if (m_file->write(draft.readAll()) != draft.size() || !m_file->commit())
            return fail(cannotWrite(*m_file, m_file->errorString()));
        return {};
    }

private:
    Result<> write(const QStringList& cells, const std::vector<Mark>& marks) override
    {
        if (m_rows >= maxRows || cells.size() > maxColumns)
            return invalid(Message::tr("A worksheet holds at most %1 rows and %2 columns.").arg(maxRows, maxColumns),
                           Message::tr("Write a CSV file instead."));
        m_widths.resize(std::max<std::size_t>(m_widths.size(), cells.size()), narrowest);
        for (lxw_col_t column = 0; column < static_cast<lxw_col_t>(cells.size()); ++column) {
            const Mark mark = column < marks.size() ? marks[column] : Mark::None;
            const QString text = xlsxEscaped(cells[column]);
            if (text.size() > maxCellLength)
                return fail(cellTooLong(m_rows + 1));
            const QByteArray bytes = text.toUtf8();
            // Halfway between characters and bytes, a Chinese character counts as the two places that it takes.
            m_widths[column] = std::clamp((text.size() + bytes.size()) / 2 + 3, m_widths[column], widest);
            TM_CHECK(check(worksheet_write_string(m_sheet, m_rows, column, bytes.constData(),
                                                  m_rows == 0 ? m_heading : m_marks[static_cast<int>(mark)])));
        }
        ++m_rows;
        return {};
    }

    void endTable()
    {
        const auto columns = static_cast<lxw_col_t>(m_widths.size());
        // With the column as text, a 007 that is typed in later stays 007.
        for (lxw_col_t column = 0; column < columns; ++column)
            worksheet_set_column(m_sheet, column, column, static_cast<double>(m_widths[column]), m_marks.front());
        if (columns > 0)
            worksheet_autofilter(m_sheet, 0, 0, m_rows - 1, columns - 1);
    }

    lxw_format* textFormat(lxw_color_t background)
    {
        lxw_format* format = workbook_add_format(m_workbook.get());
        format_set_num_format(format, "@");
        if (background != 0)
            format_set_bg_color(format, background);
        return format;
    }

    Result<> check(lxw_error error) const
    {
        return error == LXW_NO_ERROR ? Result<>() : fail(cannotWrite(*m_file, QString::fromUtf8(lxw_strerror(error))));
    }

    QString draftPath() const { return m_scratch.filePath("draft.xlsx"); }

    std::unique_ptr<QSaveFile> m_file;
    ScratchFolder m_scratch;
    std::unique_ptr<lxw_workbook, lxw_error (*)(lxw_workbook*)> m_workbook{nullptr, workbook_close};
    lxw_worksheet* m_sheet = nullptr;
    lxw_format* m_heading = nullptr;
    std::array<lxw_format*, 5> m_marks{};
    std::vector<qsizetype> m_widths;
    lxw_row_t m_rows = 0;
};

} // namespace

Result<std::unique_ptr<Writer>> xlsxWriter(std::unique_ptr<QSaveFile> file)
{
    TM_TRY(ScratchFolder scratch, ScratchFolder::create(QDir::tempPath()));
    auto writer = std::make_unique<XlsxWriter>(std::move(file), std::move(scratch));
    TM_CHECK(writer->open());
    return writer;
}

} // namespace tidemark::sheets
