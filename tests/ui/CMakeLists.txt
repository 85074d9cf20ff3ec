add_executable(tidemark-ui-tests driving.cpp main.cpp)
target_link_libraries(tidemark-ui-tests PRIVATE tidemark_test_support tidemark_ui Qt6::Charts Qt6::Network)
tidemark_describe_program(tidemark-ui-tests "Tidemark tests")
add_dependencies(tidemark-ui-tests tidemark tidemark-console)

tidemark_add_tests(tidemark-ui-tests DESKTOP
    console_test.cpp deliveries_test.cpp dictionaries_test.cpp editor_test.cpp maintenance_test.cpp
    probe_pane_test.cpp qeasy_dialog_test.cpp reconcile_page_test.cpp schedule_list_test.cpp tour_test.cpp
    widgets_test.cpp
    guide_test.cpp records_page_test.cpp strategies_page_test.cpp systems_test.cpp target_setup_test.cpp
    order_flow_test.cpp)
if(NOT WIN32)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(tidemark-ui-tests PRIVATE Qt6::DBus)
    tidemark_add_tests(tidemark-ui-tests DESKTOP unattended_test.cpp)
    target_sources(tidemark-ui-tests PRIVATE unattended_wine_test.cpp) # Only so that it is compiled and linted.
elseif(CMAKE_CROSSCOMPILING) # It would replace the service of a real user.
    tidemark_add_tests(tidemark-ui-tests DESKTOP unattended_wine_test.cpp)
endif()
