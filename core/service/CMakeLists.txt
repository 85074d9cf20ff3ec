add_library(tidemark_service STATIC
    activity_service.cpp alert_service.cpp connection_service.cpp delivery_service.cpp dictionary_service.cpp
    maintenance_service.cpp probe_service.cpp program.cpp project_service.cpp recipe_service.cpp
    reconcile_service.cpp record_service.cpp
    registry.cpp rollout_service.cpp run_service.cpp schedule_service.cpp storage_service.cpp strategy_service.cpp
    windows_service.cpp workspace.cpp workspace_manager.cpp)
target_link_libraries(tidemark_service
    PUBLIC tidemark_alerts tidemark_dictionaries tidemark_maintenance tidemark_probe tidemark_qeasy)
set_target_properties(tidemark_service PROPERTIES AUTOMOC ON)
set_source_files_properties(program.cpp PROPERTIES COMPILE_DEFINITIONS TIDEMARK_VERSION="${PROJECT_VERSION}")
