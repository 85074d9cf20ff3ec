#pragma once

#include "core/hub/db/database.h"

#include <future>

namespace tidemark {

/// As Database::read(), on another thread and a connection of its own to the same hub, which `work` is given.
template <typename Work>
auto readAside(const Database& hub, Work work)
{
    return std::async(std::launch::async, [path = hub.path(), work] {
        return Database::open(path).and_then(
            [&](const std::unique_ptr<Database>& second) { return second->read([&] { return work(*second); }); });
    });
}

} // namespace tidemark
