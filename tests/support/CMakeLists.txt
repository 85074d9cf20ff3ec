add_library(tidemark_test_support STATIC
    database_server.cpp processes_$<IF:$<BOOL:${WIN32}>,windows,linux>.cpp program.cpp rig.cpp test.cpp tool.cpp
    workbook.cpp)
target_link_libraries(tidemark_test_support PUBLIC tidemark_demo Qt6::Test PRIVATE Qt6::Network libs::zip)
