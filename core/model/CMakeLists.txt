add_library(tidemark_model STATIC
    activity.cpp agenda.cpp alert.cpp alert_channel.cpp alert_settings.cpp attention.cpp brake.cpp brake_plan.cpp
    checkup.cpp compared_row.cpp comparison.cpp connection.cpp coverage.cpp credential_lifter.cpp credential_mask.cpp
    credentials.cpp definition_edit.cpp dictionary.cpp identity.cpp key_index.cpp mapping.cpp mistakes.cpp
    object_reader.cpp outbox.cpp output.cpp parameters.cpp presets.cpp project.cpp project_change.cpp
    reconcile_rules.cpp record.cpp record_columns.cpp retention.cpp rollout.cpp route.cpp row_filter.cpp run.cpp
    run_order.cpp schedule.cpp schedule_mistakes.cpp source.cpp source_fields.cpp status.cpp story.cpp strategy.cpp
    tables.cpp target.cpp timetable.cpp user_variables.cpp variables.cpp watch_tables.cpp wording.cpp workload.cpp)
target_link_libraries(tidemark_model PUBLIC tidemark_expression tidemark_schedule)
qt_add_resources(tidemark_model presets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES
    ${PROJECT_SOURCE_DIR}/resources/presets/kingdee-galaxy.json ${PROJECT_SOURCE_DIR}/resources/presets/kingdee-yxc.json)
