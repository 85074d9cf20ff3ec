add_executable(tidemark-core-tests main.cpp)
target_link_libraries(tidemark-core-tests PRIVATE tidemark_test_support)

tidemark_add_tests(tidemark-core-tests base/json_test.cpp base/plumbing_test.cpp base/time_test.cpp)
add_subdirectory(sandbox)
