add_library(tidemark_cron STATIC cron.cpp cron_field.cpp cron_wording.cpp gaps.cpp)
target_link_libraries(tidemark_cron PUBLIC tidemark_base)
