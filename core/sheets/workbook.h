#pragma once

#include "core/sheets/worksheet.h"
#include "core/sheets/zip_archive.h"

namespace tidemark::sheets {

/// An xlsx file that is open for reading.
class Workbook {
public:
    static Result<Workbook> open(const QString& path);

    QStringList visibleSheets() const;
    /// Every row that the sheet stores, hidden ones too.
    Result<> read(const QString& sheet, const RowSink& onRow) const;

private:
    struct Sheet {
        QString name;
        QString part;
        bool isVisible = true;
    };

    explicit Workbook(ZipArchive archive) : m_archive(std::move(archive)) {}
    Result<> load();
    Result<> loadFormats(const QString& part);

    ZipArchive m_archive;
    std::vector<Sheet> m_sheets;
    SharedParts m_shared;
};

} // namespace tidemark::sheets
