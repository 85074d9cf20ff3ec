add_library(tidemark_connectors STATIC
    built_in.cpp connection_check.cpp connector.cpp ledger_files.cpp
    api/api_connector.cpp api/api_source.cpp api/call.cpp api/client.cpp api/detail.cpp api/dialect.cpp
    api/empty_page_check.cpp api/http_requests.cpp api/http_sender.cpp api/http_target.cpp api/page_reader.cpp
    api/reply_sign.cpp api/reply_status.cpp api/result_pairing.cpp api/source_calls.cpp api/token_cache.cpp
    api/transcriber.cpp api/write_call.cpp api/write_reply.cpp
    file/file_rows.cpp
    galaxy/galaxy_connector.cpp galaxy/galaxy_dialect.cpp galaxy/galaxy_fields.cpp galaxy/galaxy_keys.cpp
    galaxy/galaxy_lines.cpp galaxy/galaxy_target.cpp
    kingdee/gateway.cpp kingdee/late_arrivals.cpp kingdee/ledger_form.cpp kingdee/ledger_mapping.cpp
    kingdee/ledger_sender.cpp kingdee/ledger_target.cpp kingdee/visit.cpp
    recipe/recipe_connector.cpp recipe/recipe_dialect.cpp
    rest/rest_connector.cpp rest/rest_dialect.cpp
    sql/database_connector.cpp sql/drivers.cpp sql/mysql_float.cpp sql/mysql_session.cpp sql/mysql_table.cpp
    sql/postgresql_session.cpp sql/postgresql_table.cpp sql/range_queries.cpp sql/server_zone.cpp sql/sql_session.cpp
    sql/sql_table.cpp sql/table_reader.cpp sql/table_sender.cpp sql/table_source.cpp sql/table_spec.cpp
    sql/table_target.cpp sql/table_writer.cpp sql/zoned_time.cpp
    yxc/yxc_connector.cpp yxc/yxc_crypto.cpp yxc/yxc_dialect.cpp yxc/yxc_target.cpp)
target_link_libraries(tidemark_connectors PUBLIC tidemark_state tidemark_sheets PRIVATE Qt6::Sql libs::mariadb)

file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/presets/*.json
                                    ${PROJECT_SOURCE_DIR}/resources/recipes/*.json)
qt_add_resources(tidemark_connectors presets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${presets})
