tidemark_add_tests(tidemark-core-tests dictionary_test.cpp entry_sheet_test.cpp)
