add_library(tidemark_scheduling STATIC daily_count.cpp planner.cpp run_starter.cpp scheduler.cpp)
target_link_libraries(tidemark_scheduling PUBLIC tidemark_runs)
