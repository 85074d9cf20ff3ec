add_library(tidemark_project STATIC
    definition_edit.cpp object_reader.cpp project.cpp strategy.cpp
    alerts/alert_channel.cpp alerts/alert_settings.cpp
    connection/connection.cpp connection/presets.cpp
    credentials/credential_lifter.cpp credentials/credential_mask.cpp credentials/credentials.cpp
    mapping/dictionary.cpp mapping/key_index.cpp mapping/mapping.cpp mapping/route.cpp mapping/row_filter.cpp
    scheduling/run_order.cpp scheduling/schedule.cpp scheduling/timetable.cpp
    source/parameters.cpp source/source.cpp source/source_fields.cpp
    target/reconcile_rules.cpp target/target.cpp
    variables/user_variables.cpp variables/variables.cpp)
target_link_libraries(tidemark_project PUBLIC tidemark_cron tidemark_expression tidemark_http)
qt_add_resources(tidemark_project presets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES
    ${PROJECT_SOURCE_DIR}/resources/presets/kingdee-galaxy.json ${PROJECT_SOURCE_DIR}/resources/presets/kingdee-yxc.json)
