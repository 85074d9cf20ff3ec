tidemark_add_tests(tidemark-core-tests command_line_test.cpp lossless_test.cpp run_kinds_test.cpp simulation_test.cpp)
tidemark_add_tests(tidemark-core-tests database_test.cpp delivery_test.cpp reconcile_test.cpp)
tidemark_add_tests(tidemark-core-tests alerts_test.cpp daemon_test.cpp handover_test.cpp retention_test.cpp
    scheduler_test.cpp)
tidemark_add_tests(tidemark-core-tests credentials_test.cpp)
target_sources(tidemark-core-tests PRIVATE simulated_source.cpp timed_rig.cpp)
add_dependencies(tidemark-core-tests tidemark)
