add_library(tidemark_lint STATIC fixed_times.cpp lint.cpp schedule_lint.cpp workload.cpp)
target_link_libraries(tidemark_lint PUBLIC tidemark_state)
