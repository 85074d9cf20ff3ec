#pragma once

#include "core/base/json.h"
#include "core/base/names.h"
#include "core/demo/sandbox/options.h"
#include "core/demo/sandbox/system.h"

namespace tidemark::sandbox {

inline constexpr Named<System> connectionNames[] = {
    {System::Yxc, "erp"},     {System::Rest, "crm"},  {System::Galaxy, "galaxy"},
    {System::Cloud, "cloud"}, {System::Shop, "shop"},
};

/// A project file with a connection to each system of the sandbox at `url`, and strategies that read them.
Json projectFile(const QString& url, const Options& options);

} // namespace tidemark::sandbox
