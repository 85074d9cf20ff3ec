#pragma once

#include "core/sheets/number_format.h"
#include "core/sheets/row.h"

class QXmlStreamReader;

namespace tidemark::sheets {

/// What the cells of all of a workbook's sheets refer to.
struct SharedParts {
    QStringList strings;
    std::vector<NumberFormat> formats; ///< By style.
    bool countsFrom1904 = false;
};

/// Reads an <si> or <is> element: its runs of text, without their pronunciation.
QString readRichText(QXmlStreamReader& xml);

/// Reads a <row> element. `previousLine` places one that has no number.
Result<Row> readRow(QXmlStreamReader& xml, const SharedParts& shared, qint64 previousLine);

} // namespace tidemark::sheets
