#pragma once

#include "core/base/result.h"

#include <QHash>

#include <memory>

class QXmlStreamReader;
struct zip;

namespace tidemark::sheets {

/// The zip container of an xlsx file, whose XML parts are unpacked as they are read.
class ZipArchive {
public:
    struct Entry {
        quint64 index = 0;
        quint64 size = 0;
    };

    /// Refuses one that unpacks to more than maxUnpackedBytes.
    static Result<ZipArchive> open(const QString& path);

    bool contains(const QString& part) const;
    /// Many times faster than reading the part as XML.
    bool mentions(const QString& part, QByteArrayView word) const;
    /// Calls `onElement` at the start of each element that it has not itself read past. Each call may read maxRowBytes.
    Result<> readXml(const QString& part, const std::function<Result<>(QXmlStreamReader&)>& onElement) const;

private:
    std::shared_ptr<zip> m_zip;
    QHash<QString, Entry> m_entries;
};

Error damagedWorkbook(const QString& why);

} // namespace tidemark::sheets
