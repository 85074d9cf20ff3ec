add_library(tidemark_secrets STATIC keychain_vault.cpp vault.cpp)
target_link_libraries(tidemark_secrets PUBLIC tidemark_base PRIVATE qt6keychain)
