add_library(tidemark_service STATIC
    activity_service.cpp alert_service.cpp backup.cpp caretaker.cpp change_watcher.cpp confirmation.cpp
    connection_check.cpp connection_service.cpp courier.cpp credential_move.cpp daily_count.cpp delivery_service.cpp
    dictionary_service.cpp doctor.cpp explore_service.cpp fleet.cpp janitor.cpp launch.cpp leftovers.cpp list_reader.cpp
    project_service.cpp reconcile_launch.cpp reconcile_service.cpp record_service.cpp registry.cpp rollout_service.cpp
    run_service.cpp run_starter.cpp schedule_service.cpp scheduler.cpp secrets.cpp storage_service.cpp strategy_lock.cpp
    strategy_service.cpp support_bundle.cpp surveying.cpp watchman.cpp workers.cpp workspace.cpp)
set_target_properties(tidemark_service PROPERTIES AUTOMOC ON)
target_link_libraries(tidemark_service
    PUBLIC tidemark_dictionaries tidemark_explore tidemark_mapping tidemark_qeasy tidemark_secrets tidemark_watch
    PRIVATE tidemark_reconcile tidemark_sheets tidemark_tables)
