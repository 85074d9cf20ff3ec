#pragma once

#include "core/report/columns.h"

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
    std::vector<QStringList> rows{headingsOf(columns)};
    for (const Item& item : items)
        rows.push_back(cellsOf(columns, item));
    printAligned(std::move(rows));
}

/// As a table, or as the JSON object that has them under `key`.
template <typename Item>
void printList(bool json, const char* key, const std::vector<Column<Item>>& columns, const std::vector<Item>& items)
{
    json ? printJson(Json::object({{key, Json::arrayOf(items, &Item::toJson)}})) : printTable(columns, items);
}

void printNote(const QString& text);
void printWarning(const Message& warning);
void printError(const Error& error);

/// Fails where the output did not all arrive, as on a full disk.
Result<> flushOutput();

/// With control characters, line breaks and tabs too, made visible.
QString oneLine(QString text);

} // namespace tidemark::cli
