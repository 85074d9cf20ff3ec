add_library(tidemark_service STATIC
    change_watcher.cpp change_watcher.h connection_check.cpp connection_service.cpp project_service.cpp record_service.cpp run_service.cpp
    secrets.cpp strategy_lock.cpp strategy_service.cpp workers.cpp workspace.cpp)
target_sources(tidemark_service PRIVATE explore_service.cpp)
target_link_libraries(tidemark_service PUBLIC tidemark_explore)
set_target_properties(tidemark_service PROPERTIES AUTOMOC ON)
target_link_libraries(tidemark_service PUBLIC tidemark_hub tidemark_secrets PRIVATE tidemark_sync)
target_link_libraries(tidemark_service PUBLIC tidemark_qeasy)
