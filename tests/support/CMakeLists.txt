add_library(tidemark_test_support STATIC database_server.cpp program.cpp rig.cpp test.cpp workbook.cpp)
target_link_libraries(tidemark_test_support PUBLIC tidemark_demo Qt6::Test PRIVATE Qt6::Network PkgConfig::libzip)
