tidemark_add_tests(tidemark-core-tests cron_test.cpp mistakes_test.cpp)
target_link_libraries(tidemark-core-tests PRIVATE tidemark_model)
