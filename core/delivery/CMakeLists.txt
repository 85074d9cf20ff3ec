add_library(tidemark_delivery STATIC
    decisions.cpp deliverer.cpp delivery_job.cpp dispatcher.cpp dry_run.cpp examiner.cpp heirs.cpp http_channel.cpp
    http_reply.cpp http_request.cpp key_claims.cpp packer.cpp result_pairing.cpp table_channel.cpp)
target_link_libraries(tidemark_delivery PUBLIC tidemark_sync tidemark_mapping PRIVATE tidemark_tables)
