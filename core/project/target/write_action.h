#pragma once

#include "core/base/names.h"

namespace tidemark {

/// What a delivery does to one row of a target. The values are stored.
enum class WriteAction { Disable, Update, Create };
inline constexpr Named<WriteAction> actionNames[] = {
    {WriteAction::Disable, "disable"}, {WriteAction::Update, "update"}, {WriteAction::Create, "create"}};

} // namespace tidemark
