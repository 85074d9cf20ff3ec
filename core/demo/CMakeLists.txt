add_subdirectory(sandbox)

add_library(tidemark_demo STATIC demo.cpp drift.cpp schedules.cpp)
target_link_libraries(tidemark_demo PUBLIC tidemark_service tidemark_sandbox)
