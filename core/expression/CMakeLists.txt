add_library(tidemark_expression STATIC field_path.cpp filters.cpp template.cpp)
target_link_libraries(tidemark_expression PUBLIC tidemark_base)
