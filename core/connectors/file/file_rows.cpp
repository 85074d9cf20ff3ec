#include "core/connectors/file/file_rows.h"

#include <QDateTime>
#include <QFileInfo>

namespace tidemark {

Result<RowSource::Facts> FileRows::read(Sink& sink)
{
    const Timestamp saved = fromEpochMillis(QFileInfo(m_path).lastModified().toMSecsSinceEpoch());
    TM_CHECK(sheets::readTable(
        m_path, m_options, [&](const sheets::Header& header) { return sink.takeColumns(header.names); },
        [&](const sheets::Row& cells) {
            return sink.takeRow({[&](int column) -> Result<Json> { return cells.at(column); }});
        }));
    return Facts{.asOf = saved};
}

} // namespace tidemark
