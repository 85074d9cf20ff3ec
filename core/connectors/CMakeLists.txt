add_library(tidemark_connectors STATIC
    client.cpp detail.cpp dialect.cpp empty_page_check.cpp page.cpp reply_sign.cpp reply_status.cpp source_api.cpp
    source_calls.cpp token_cache.cpp
    galaxy/galaxy_dialect.cpp
    kingdee/gateway.cpp
    rest/rest_dialect.cpp
    sql/drivers.cpp sql/mysql_session.cpp sql/mysql_table.cpp sql/postgresql_session.cpp sql/postgresql_table.cpp
    sql/sql_session.cpp sql/sql_table.cpp sql/table_reader.cpp sql/table_writer.cpp sql/zoned_time.cpp
    yxc/yxc_crypto.cpp yxc/yxc_dialect.cpp)
target_link_libraries(tidemark_connectors PUBLIC tidemark_state PRIVATE Qt6::Sql PkgConfig::libmariadb)
