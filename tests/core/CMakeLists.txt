add_executable(tidemark-core-tests main.cpp)
target_link_libraries(tidemark-core-tests PRIVATE tidemark_test_support Qt6::Network Qt6::Sql)
tidemark_describe_program(tidemark-core-tests "Tidemark tests")

tidemark_add_tests(tidemark-core-tests
    layers_test.cpp
    base/json_test.cpp base/language_test.cpp base/log_test.cpp base/platform_test.cpp base/plumbing_test.cpp
    base/time_test.cpp
    connectors/connector_test.cpp connectors/galaxy_lines_test.cpp
    connectors/galaxy_test.cpp connectors/kingdee_test.cpp connectors/rest_test.cpp
    cron/cron_test.cpp
    dictionaries/dictionary_test.cpp dictionaries/entry_sheet_test.cpp
    expression/formula_mysql_test.cpp expression/formula_test.cpp expression/template_test.cpp
    http/curl_test.cpp http/http_test.cpp
    hub/hub_test.cpp hub/statement_test.cpp hub/writer_thread_test.cpp
    lint/lint_test.cpp
    mapping/field_pairs_test.cpp mapping/formula_routes_test.cpp mapping/mapping_test.cpp mapping/routes_test.cpp
    probe/preview_test.cpp probe/probe_test.cpp
    project/ledger_rules_test.cpp project/project_test.cpp project/recipe_test.cpp
    qeasy/qeasy_convert_test.cpp qeasy/qeasy_delivery_test.cpp qeasy/qeasy_import_test.cpp
    qeasy/qeasy_mapping_test.cpp
    service/definitions_test.cpp
    sheets/sheets_test.cpp sheets/table_test.cpp)
set_source_files_properties(layers_test.cpp PROPERTIES COMPILE_DEFINITIONS TIDEMARK_SOURCES="${PROJECT_SOURCE_DIR}")
tidemark_add_tests(tidemark-core-tests DESKTOP secrets/keychain_test.cpp)
add_subdirectory(sandbox)
