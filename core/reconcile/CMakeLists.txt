add_library(tidemark_reconcile STATIC
    barrier_release.cpp column_matcher.cpp column_translator.cpp comparer.cpp diagnosis.cpp downstream_rows.cpp
    file_preview.cpp first_look.cpp layout.cpp list_rows.cpp live_row.cpp pairing.cpp repair.cpp repair_plan.cpp
    report.cpp row_comparator.cpp single_record.cpp snapshot.cpp)
target_link_libraries(tidemark_reconcile PUBLIC tidemark_delivery tidemark_report tidemark_sheets)
