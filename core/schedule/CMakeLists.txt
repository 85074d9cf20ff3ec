add_library(tidemark_schedule STATIC cron.cpp cron_field.cpp cron_wording.cpp gaps.cpp)
target_link_libraries(tidemark_schedule PUBLIC tidemark_base)
