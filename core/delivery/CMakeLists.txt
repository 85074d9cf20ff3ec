add_library(tidemark_delivery STATIC
    decisions.cpp deliverer.cpp dispatcher.cpp dry_run.cpp http_channel.cpp http_reply.cpp http_request.cpp packer.cpp
    table_channel.cpp)
target_link_libraries(tidemark_delivery PUBLIC tidemark_sync tidemark_mapping PRIVATE tidemark_tables)
