#pragma once

#include "core/base/result.h"
#include "core/http/http.h"

namespace tidemark {

/// Reads a curl command as browsers, Postman and API manuals write it, for a POSIX shell or for Windows. It runs
/// nothing and opens no file.
Result<HttpRequest> readCurl(const QString& command);

/// For a POSIX shell.
QString writeCurl(const QString& method, const QString& url, const std::vector<Header>& headers, const QString& body);

} // namespace tidemark
