#pragma once

#include <QString>

/// MySQL prints only six digits of a FLOAT, so it is read exactly and shortened here.
namespace tidemark::mysql_float {

/// `type` is as the server declares it. A FLOAT(M,D) prints all of its places.
bool isType(const QString& type);
QString exactText(const QString& quotedColumn);
/// The fewest digits that stand for the same 4-byte number.
QString shortened(const QString& exact);

} // namespace tidemark::mysql_float
