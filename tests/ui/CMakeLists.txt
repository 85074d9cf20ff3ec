add_executable(tidemark-ui-tests main.cpp)
target_link_libraries(tidemark-ui-tests PRIVATE tidemark_test_support tidemark_ui)

tidemark_add_tests(tidemark-ui-tests DESKTOP console_test.cpp widgets_test.cpp)
target_sources(tidemark-ui-tests PRIVATE driving.cpp)
tidemark_add_tests(tidemark-ui-tests DESKTOP schedule_list_test.cpp)
tidemark_add_tests(tidemark-ui-tests DESKTOP explore_pane_test.cpp)
tidemark_add_tests(tidemark-ui-tests DESKTOP qeasy_dialog_test.cpp)
