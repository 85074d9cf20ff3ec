add_library(tidemark_reconcile STATIC
    barrier_release.cpp comparer.cpp diagnosis.cpp downstream_rows.cpp first_look.cpp layout.cpp list_rows.cpp
    pairing.cpp repair.cpp repair_plan.cpp report.cpp row_comparator.cpp snapshot.cpp)
target_link_libraries(tidemark_reconcile PUBLIC tidemark_delivery tidemark_report PRIVATE tidemark_sheets)
