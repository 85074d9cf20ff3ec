#pragma once

#include "core/dictionaries/edit.h"
#include "core/dictionaries/sheet_layout.h"

/// A dictionary's entries as a sheet: a header, then source and target value.
namespace tidemark {

struct SheetImport {
    LayoutChoice layout;
    /// An empty cell is meant, and not forgotten.
    bool allowsEmpty = false;
    /// Takes the spaces off both ends of each cell.
    bool trims = false;
    /// The entries that the sheet lacks go.
    bool removesOthers = false;
};

/// What the sheet would change in `stored`, without the effect on records. Any doubtful row fails the whole.
Result<EditPreview> editFromSheet(const sheets::Sheet& sheet, const Dictionary& stored, const SheetImport& options);

/// The extension picks the format.
Result<> writeEntrySheet(const QString& path, const Dictionary& dictionary);

} // namespace tidemark
