add_library(tidemark_watch STATIC
    metrics.cpp planner.cpp robots.cpp rules.cpp source_check.cpp)
target_link_libraries(tidemark_watch PUBLIC tidemark_sync PRIVATE PkgConfig::httplib)
