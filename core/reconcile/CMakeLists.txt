add_library(tidemark_reconcile STATIC
    assurance.cpp comparer.cpp diagnosis.cpp downstream_rows.cpp first_look.cpp judge.cpp layout.cpp pairing.cpp
    repair.cpp repair_plan.cpp report.cpp snapshot.cpp)
target_link_libraries(tidemark_reconcile PUBLIC tidemark_delivery PRIVATE tidemark_sheets tidemark_tables)
