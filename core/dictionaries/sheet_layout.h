#pragma once

#include "core/sheets/reader.h"

#include <QHash>

namespace tidemark {

/// What the user has said about a sheet's layout. The rest is worked out.
struct LayoutChoice {
    /// A heading, or a column's letter from A to Z.
    QString sourceColumn;
    QString targetColumn;
    std::optional<bool> hasHeader;
};

/// Where in a sheet a dictionary's entries are.
struct SheetLayout {
    /// Places among the sheet's rows.
    std::optional<std::size_t> header;
    std::size_t firstEntry = 0;
    int source = 0;
    int target = 1;
    /// Names each row that is left out and might have been an entry.
    std::vector<Message> warnings;

    /// Fails where it would have to guess. A key of `stored` shows that a first row is an entry.
    static Result<SheetLayout> of(const sheets::Sheet& sheet, const LayoutChoice& choice,
                                  const QHash<QString, QString>& stored);
};

} // namespace tidemark
