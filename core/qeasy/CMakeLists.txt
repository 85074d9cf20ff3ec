add_library(tidemark_qeasy STATIC
    action.cpp converter.cpp credentials.cpp fields.cpp galaxy.cpp galaxy_filter.cpp keys.cpp outputs.cpp plan.cpp
    report.cpp rest.cpp schedules.cpp target.cpp window.cpp yxc.cpp)
target_link_libraries(tidemark_qeasy PUBLIC tidemark_connectors tidemark_lint tidemark_report)
