add_library(tidemark_model STATIC
    connection.cpp coverage.cpp mistakes.cpp object_reader.cpp parameters.cpp presets.cpp project.cpp record.cpp
    run.cpp schedule.cpp schedule_mistakes.cpp source.cpp status.cpp strategy.cpp tables.cpp user_variables.cpp
    variables.cpp wording.cpp workload.cpp)
target_link_libraries(tidemark_model PUBLIC tidemark_expression tidemark_schedule)
qt_add_resources(tidemark_model presets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES
    ${PROJECT_SOURCE_DIR}/resources/presets/kingdee-galaxy.json ${PROJECT_SOURCE_DIR}/resources/presets/kingdee-yxc.json)
