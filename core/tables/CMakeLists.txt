add_library(tidemark_tables STATIC
    drivers.cpp mysql_session.cpp mysql_table.cpp postgresql_session.cpp postgresql_table.cpp sql_session.cpp
    sql_table.cpp table_reader.cpp table_writer.cpp zoned_time.cpp)
target_link_libraries(tidemark_tables PUBLIC tidemark_model PRIVATE Qt6::Sql PkgConfig::libmariadb)
