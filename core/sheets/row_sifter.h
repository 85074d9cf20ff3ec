#pragma once

#include "core/sheets/header.h"

#include <map>

namespace tidemark::sheets {

/// Tells a table's data from the titles, repeated headers, totals and footers around it, and says what it has left out.
class RowSifter {
public:
    /// `above` are the sheet's rows before its data, and those from `firstHeaderRow` on are the header.
    RowSifter(std::span<const Row> above, std::size_t firstHeaderRow, RowSink onData);

    /// Each row below them that is not blank. One that may be a footer is held back until it is known to be the last.
    Result<> add(Row row);
    /// For a row that the caller knows to be data, whatever it looks like.
    Result<> addData(Row row);

    /// Once the rows have ended: which were left out, and which were read though they are hidden.
    std::vector<Message> finish();

private:
    enum class Kind { Title, Header, Total, Footer };

    struct Guess {
        Kind kind;
        /// If not, it is data as soon as data follows it.
        bool isSure = true;
    };

    struct Skipped {
        std::vector<Message> firstRows;
        QStringList laterLines;
        qint64 laterRows = 0;
    };

    std::optional<Guess> guessAt(const Row& row) const;
    bool isTotal(const Row& row) const;
    bool mayBeFooter(const Row& row) const;
    void skip(Kind kind, const Row& row);

    RowSink m_onData;
    std::vector<Row> m_titles;
    std::vector<Row> m_headers;
    /// The column that only numbers the rows, or -1.
    int m_serialColumn = -1;
    /// The most cells that a row of data has filled, or before the first that the header has.
    int m_width = 0;
    Row m_lastData;
    std::vector<std::pair<Kind, Row>> m_held;
    std::map<Kind, Skipped> m_skipped;
    qint64 m_hiddenRows = 0;
    qint64 m_firstHiddenLine = 0;
};

/// Such as 合计 or "Total:".
bool isTotalLabel(const QString& cell);

} // namespace tidemark::sheets
