add_library(tidemark_mapping STATIC catch_up.cpp effect.cpp mapper.cpp preview.cpp)
target_link_libraries(tidemark_mapping PUBLIC tidemark_hub)
