#pragma once

#include "core/connectors/row_source.h"
#include "core/sheets/reader.h"

namespace tidemark {

/// The table in a CSV or Excel file.
class FileRows final : public RowSource {
public:
    FileRows(QString path, sheets::ReadOptions options) : m_path(std::move(path)), m_options(std::move(options)) {}

    Result<Facts> read(Sink& sink) override;
    /// Once the header has been read.
    const sheets::Origin& origin() const { return m_header.origin; }

private:
    QString m_path;
    sheets::ReadOptions m_options;
    sheets::Header m_header;
};

} // namespace tidemark
