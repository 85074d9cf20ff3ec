#pragma once

#include "core/base/result.h"

#include <memory>

class QXmlStreamReader;
struct zip;

namespace tidemark::sheets {

/// The zip container of an xlsx file, whose XML parts are unpacked as they are read.
class ZipArchive {
public:
    /// Refuses one that unpacks to more than maxUnpackedBytes.
    static Result<ZipArchive> open(const QString& path);

    bool contains(const QString& part) const;
    /// Calls `onElement` at the start of each element that it has not itself read past.
    Result<> readXml(const QString& part, const std::function<Result<>(QXmlStreamReader&)>& onElement) const;

private:
    std::shared_ptr<zip> m_zip;
};

Error damagedWorkbook(const QString& why);

} // namespace tidemark::sheets
