add_executable(tidemark-bench main.cpp)
target_link_libraries(tidemark-bench PRIVATE tidemark_demo)
