tidemark_add_tests(tidemark-core-tests qeasy_convert_test.cpp qeasy_import_test.cpp)
