add_executable(tidemark-bench console.cpp growth.cpp lab.cpp main.cpp month.cpp quota.cpp size.cpp)
set_target_properties(tidemark-bench PROPERTIES UNITY_BUILD ON)
target_link_libraries(tidemark-bench PRIVATE tidemark_test_support tidemark_ui tidemark_sheets Qt6::Sql)
add_dependencies(tidemark-bench tidemark)
