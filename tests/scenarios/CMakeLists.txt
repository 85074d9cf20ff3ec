tidemark_add_tests(tidemark-core-tests command_line_test.cpp lossless_test.cpp run_kinds_test.cpp simulation_test.cpp)
tidemark_add_tests(tidemark-core-tests database_test.cpp delivery_test.cpp reconcile_test.cpp)
target_sources(tidemark-core-tests PRIVATE simulated_source.cpp)
add_dependencies(tidemark-core-tests tidemark)
