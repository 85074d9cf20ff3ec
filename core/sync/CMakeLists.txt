add_library(tidemark_sync STATIC
    cap_check.cpp chained_walk.cpp clock_check.cpp counted_walk.cpp deletions.cpp detail_reader.cpp field_drift.cpp
    hidden_rows.cpp id_check.cpp ingest.cpp journal.cpp moved_rows.cpp older_details.cpp page_count.cpp pager.cpp
    read_plan.cpp row_finder.cpp run_start.cpp run_warnings.cpp runner.cpp same_detail_check.cpp setup_check.cpp
    slice_reader.cpp source_check.cpp uncounted_walk.cpp version_mark.cpp window_reader.cpp windows.cpp)
target_link_libraries(tidemark_sync PUBLIC tidemark_connectors tidemark_hub PRIVATE tidemark_probe)
