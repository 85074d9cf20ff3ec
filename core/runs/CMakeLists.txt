add_library(tidemark_runs STATIC
    launch.cpp list_reader.cpp reconcile_launch.cpp run_log.cpp)
target_link_libraries(tidemark_runs PUBLIC tidemark_reconcile tidemark_workspace)
