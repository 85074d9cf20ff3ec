add_library(tidemark_test_support STATIC test.cpp)
target_link_libraries(tidemark_test_support PUBLIC tidemark_base Qt6::Test)
