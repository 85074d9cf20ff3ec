#pragma once

#include "core/demo/sandbox/shape.h"

namespace tidemark::sandbox::crm {

/// The CRM's one table. Its ids are JSON numbers too long for a double.
Shape customerShape();

} // namespace tidemark::sandbox::crm
