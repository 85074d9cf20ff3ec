#pragma once

#include "core/sheets/number_format.h"
#include "core/sheets/row.h"

#include <map>

class QXmlStreamReader;

namespace tidemark::sheets {

/// The texts that a workbook stores once for all its cells, kept as UTF-8 end to end.
class SharedStrings {
public:
    Result<> add(const QString& text);
    /// Nothing for one that there is not.
    std::optional<QString> at(qint64 index) const;

private:
    QByteArray m_bytes;
    std::vector<quint32> m_starts{0};
};

/// What the cells of all of a workbook's sheets refer to.
struct SharedParts {
    SharedStrings strings;
    /// By their ids. There is always 0.
    std::map<int, NumberFormat> formats{{0, NumberFormat()}};
    /// By style.
    std::vector<int> formatIds;
    bool countsFrom1904 = false;
};

/// Reads an <si> or <is> element: its runs of text, without their pronunciation.
QString readRichText(QXmlStreamReader& xml);

/// Reads a <row> element. `previousLine` places one that has no number.
Result<Row> readRow(QXmlStreamReader& xml, const SharedParts& shared, qint64 previousLine);

bool isXmlTrue(QStringView value);

} // namespace tidemark::sheets
