#pragma once

#include "core/base/secret.h"
#include "core/probe/preview.h"

#include <stop_token>

namespace tidemark::probes {

/// The first rows of a draft's table, with proposals from its columns and its unique indexes. As with an API, it fails
/// only where the draft names no table.
Result<Preview> readTablePreview(const Strategy& draft, const Connection& connection, const Secret& password,
                                 const std::stop_token& stop);

} // namespace tidemark::probes
