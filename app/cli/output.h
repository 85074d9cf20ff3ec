#pragma once

#include "core/model/tables.h"

#include <QStringList>

/// Results go to standard output, and everything else to standard error. Text from a source cannot steer the terminal.
namespace tidemark::cli {

void print(const QString& line);
void print(const Message& line);
void printJson(const Json& json);
/// Gives false once nobody is reading any more.
bool printBytes(const QByteArray& bytes);
void printAligned(std::vector<QStringList> rows);

template <typename Item>
void printTable(const std::vector<Column<Item>>& columns, const std::vector<Item>& items)
{
    std::vector<QStringList> rows(items.size() + 1);
    for (const Column<Item>& column : columns) {
        rows[0].append(column.heading.text());
        for (std::size_t i = 0; i < items.size(); ++i)
            rows[i + 1].append(column.text(items[i]));
    }
    printAligned(std::move(rows));
}

void printNote(const QString& text);
void printWarning(const Message& warning);
void printError(const Error& error);

/// Fails where the output did not all arrive, as on a full disk.
Result<> flushOutput();

/// With control characters, line breaks and tabs too, made visible.
QString oneLine(QString text);

} // namespace tidemark::cli
