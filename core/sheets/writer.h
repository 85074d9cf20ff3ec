#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <memory>

namespace tidemark::sheets {

enum class Mark {
    None,
    /// These three are the colour behind a cell of a workbook.
    Good,
    Warning,
    Bad,
    /// Its tabs and invisible marks are meant, so that reading keeps them.
    Exact,
};

/// Writes tables row by row. Every cell is text, never a formula, and readTable gives it back as it looks. The file is
/// replaced by finish(), whole or not at all.
class Writer {
public:
    /// The extension picks the format: xlsx, or csv or tsv in UTF-8 with a byte order mark.
    static Result<std::unique_ptr<Writer>> create(const QString& path);
    /// Fails as create() would for the extension, before any work is done for the file.
    static Result<> checkName(const QString& path);
    virtual ~Writer() = default;

    /// Whether it takes several tables, and shows marks.
    virtual bool isWorkbook() const = 0;
    /// `name` is that of the worksheet, shortened and cleaned as Excel needs.
    virtual Result<> beginTable(const QString& name, const QStringList& header) = 0;
    /// `marks` go with the cells of the same place, and may be fewer.
    Result<> addRow(const QStringList& cells, const std::vector<Mark>& marks = {}) { return write(cells, marks); }
    virtual Result<> finish() = 0;

private:
    virtual Result<> write(const QStringList& cells, const std::vector<Mark>& marks) = 0;
};

} // namespace tidemark::sheets
