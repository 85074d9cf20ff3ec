add_library(tidemark_maintenance STATIC
    backup.cpp confirmation.cpp credential_move.cpp doctor.cpp retention_job.cpp support_bundle.cpp)
target_link_libraries(tidemark_maintenance PUBLIC tidemark_scheduling)
