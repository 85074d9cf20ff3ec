add_library(tidemark_mapping STATIC
    assessor.cpp blame.cpp catch_up.cpp change_brake.cpp effect.cpp mapper.cpp plan_writer.cpp preview.cpp
    twin_finder.cpp)
target_link_libraries(tidemark_mapping PUBLIC tidemark_hub)
