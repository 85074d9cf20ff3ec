#pragma once

#include "core/sheets/writer.h"

class QSaveFile;

namespace tidemark::sheets {

// The formats behind Writer::create. The file is open.
std::unique_ptr<Writer> csvWriter(std::unique_ptr<QSaveFile> file, char separator);
Result<std::unique_ptr<Writer>> xlsxWriter(std::unique_ptr<QSaveFile> file);

Error cannotWrite(const QSaveFile& file, const QString& why);

} // namespace tidemark::sheets
