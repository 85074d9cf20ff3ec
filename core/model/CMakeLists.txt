add_library(tidemark_model STATIC
    connection.cpp coverage.cpp object_reader.cpp presets.cpp project.cpp record.cpp run.cpp source.cpp status.cpp strategy.cpp
    mistakes.cpp schedule.cpp schedule_mistakes.cpp workload.cpp
    tables.cpp variables.cpp wording.cpp)
target_link_libraries(tidemark_model PUBLIC tidemark_expression tidemark_schedule)
qt_add_resources(tidemark_model presets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES
    ${PROJECT_SOURCE_DIR}/resources/presets/kingdee-galaxy.json ${PROJECT_SOURCE_DIR}/resources/presets/kingdee-yxc.json)
