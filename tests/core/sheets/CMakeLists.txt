tidemark_add_tests(tidemark-core-tests sheets_test.cpp)
target_link_libraries(tidemark-core-tests PRIVATE tidemark_sheets PkgConfig::libzip)
