#pragma once

#include "core/sheets/header.h"
#include "core/sheets/reader.h"

#include <QHash>

namespace tidemark {

/// The usual ones, by which the worksheet with the entries is known.
inline const QStringList entryHeadings{"source", "target", "源值", "目标值"};

/// Of the column in which any mark says that its row is an entry, whatever it looks like.
inline const QStringList keepHeadings{"keep", "保留"};

/// Whether the row has such a mark.
bool isKept(const sheets::Row& row, int keepColumn);
/// The first column with one of these headings, or -1.
int columnAmong(const sheets::Row& header, const QStringList& headings);

/// What the user has said about a sheet's layout. The rest is worked out.
struct LayoutChoice {
    /// A heading, or a column's letter from A to Z.
    QString sourceColumn;
    QString targetColumn;
    std::optional<bool> hasHeader;
};

/// Where in a sheet a dictionary's entries are.
struct SheetLayout {
    /// The entries start at its end. It has no rows where the sheet has no header.
    sheets::HeaderRows header;
    int source = 0;
    int target = 1;
    /// Says so where the header was a guess.
    std::vector<Message> warnings;

    bool hasHeader() const { return header.first < header.end; }

    /// Fails where it would have to guess. A key of `stored` shows that a first row is an entry.
    static Result<SheetLayout> of(const sheets::Sheet& sheet, const LayoutChoice& choice,
                                  const QHash<QString, QString>& stored);
};

} // namespace tidemark
