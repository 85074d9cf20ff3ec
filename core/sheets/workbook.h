#pragma once

#include "core/sheets/worksheet.h"
#include "core/sheets/zip_archive.h"

namespace tidemark::sheets {

/// An xlsx file that is open for reading.
class Workbook {
public:
    static Result<Workbook> open(const QString& path);

    QStringList visibleSheets() const;
    /// The one that was showing when the file was saved. Empty if that was a chart.
    QString activeSheet() const { return m_activeSheet; }
    /// Every row that the sheet stores, hidden ones too.
    Result<> read(const QString& sheet, const RowSink& onRow) const;
    /// The same without looking for merged cells, which are listed after the last row.
    Result<> skim(const QString& sheet, const RowSink& onRow) const;

private:
    struct Sheet {
        QString name;
        QString part;
        bool isVisible = true;
    };

    explicit Workbook(ZipArchive archive) : m_archive(std::move(archive)) {}
    Result<> load();
    Result<> loadSheets(const QString& book, const QHash<QString, QString>& partsById);
    Result<> loadFormats(const QString& part);
    Result<QString> partOf(const QString& sheet) const;

    ZipArchive m_archive;
    std::vector<Sheet> m_sheets;
    QString m_activeSheet;
    SharedParts m_shared;
};

} // namespace tidemark::sheets
