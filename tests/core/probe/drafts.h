#pragma once

#include "core/base/json_parser.h"
#include "core/demo/demo.h"
#include "core/demo/sandbox/sandbox.h"
#include "core/service/probe_service.h"
#include "tests/support/test.h"

/// Unsaved strategies on the sandbox's connections, for trying Test and Probe.
namespace tidemark::test::drafts {

/// 1,200 materials, and 150 customers in each system.
inline std::unique_ptr<Demo> startDemo()
{
    return must(Demo::start({.rows = 1200, .callsPerMinute = 0, .tokenCallsPerMinute = 0}));
}

inline Strategy custom(const char* connection, const char* source)
{
    return {.name = "draft", .connection = connection, .source = must(parseJson(source))};
}

inline Strategy preset(const char* connection, const char* name, const char* source = "{}")
{
    Strategy draft = custom(connection, source);
    draft.preset = name;
    return draft;
}

/// A finished strategy for the CRM, with `patch` laid over its source.
inline Strategy crm(const char* patch = "{}")
{
    Strategy draft = custom("crm", R"({"path": "/api/customers/by-page",
        "params": {"updated_from": "{{LAST_SYNC_TIME|iso}}", "updated_to": "{{CURRENT_TIME|iso}}"},
        "paging": {"style": "page", "page_param": "page", "size_param": "per_page", "size": 50},
        "rows": "items", "total": "total", "id": "customerId", "modified": "gmtModified"})");
    draft.source = draft.source.merged(must(parseJson(patch)));
    return draft;
}

} // namespace tidemark::test::drafts
