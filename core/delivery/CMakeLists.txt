add_library(tidemark_delivery STATIC
    batch_builder.cpp decisions.cpp deliverer.cpp delivery_job.cpp dispatcher.cpp dry_run.cpp key_claims.cpp
    late_call_watch.cpp reply_verifier.cpp row_handover.cpp single_row.cpp)
target_link_libraries(tidemark_delivery PUBLIC tidemark_mapping tidemark_sync)
