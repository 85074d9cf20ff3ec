#pragma once

#include "core/sheets/row.h"

class QFile;

namespace tidemark::sheets {

/// Reads every row of a text file whose cells are separated by commas, semicolons or tabs, or as its sep= line says.
Result<> readCsv(QFile& file, const QString& encoding, const RowSink& onRow);

} // namespace tidemark::sheets
