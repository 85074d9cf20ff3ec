add_library(tidemark_test_support STATIC program.cpp rig.cpp test.cpp)
target_link_libraries(tidemark_test_support PUBLIC tidemark_demo Qt6::Test)
