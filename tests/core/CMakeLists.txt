add_executable(tidemark-core-tests main.cpp)
target_link_libraries(tidemark-core-tests PRIVATE tidemark_test_support tidemark_delivery Qt6::Network SQLite::SQLite3)

tidemark_add_tests(tidemark-core-tests
    base/json_test.cpp base/language_test.cpp base/plumbing_test.cpp base/time_test.cpp expression/template_test.cpp
    model/project_test.cpp http/http_test.cpp hub/hub_test.cpp connectors/galaxy_test.cpp connectors/kingdee_test.cpp connectors/rest_test.cpp
    mapping/mapping_test.cpp mapping/routes_test.cpp service/definitions_test.cpp)
tidemark_add_tests(tidemark-core-tests DESKTOP secrets/keychain_test.cpp)
add_subdirectory(dictionaries)
add_subdirectory(explore)
add_subdirectory(qeasy)
add_subdirectory(sandbox)
add_subdirectory(schedule)
add_subdirectory(sheets)
