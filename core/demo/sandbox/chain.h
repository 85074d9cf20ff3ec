#pragma once

#include "core/base/json.h"

namespace tidemark::sandbox {

class Table;

/// The project with dictionaries, mappings and targets that bring its materials, customers and orders to the cloud.
/// Each of `customers` gets an entry in the dictionary of codes.
Json withChain(Json project, const Table& customers, bool withSuppliers);

} // namespace tidemark::sandbox
