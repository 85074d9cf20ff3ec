tidemark_add_tests(tidemark-core-tests preview_test.cpp probe_test.cpp)
target_link_libraries(tidemark-core-tests PRIVATE tidemark_demo)
