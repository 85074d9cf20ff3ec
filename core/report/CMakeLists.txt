add_library(tidemark_report STATIC
    activity_columns.cpp attention.cpp budget_forecast.cpp columns.cpp delivery_columns.cpp doctor_finding.cpp
    maintenance_columns.cpp project_change.cpp reconcile_columns.cpp record_columns.cpp record_history.cpp
    rollout_columns.cpp scheduling_columns.cpp)
target_link_libraries(tidemark_report PUBLIC tidemark_state)
