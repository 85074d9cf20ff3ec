add_library(tidemark_workspace STATIC
    change_watcher.cpp example_secret.cpp leftovers.cpp secrets.cpp strategy_lock.cpp workers.cpp workspace_status.cpp)
target_link_libraries(tidemark_workspace PUBLIC tidemark_mapping tidemark_report tidemark_secrets)
set_target_properties(tidemark_workspace PROPERTIES AUTOMOC ON)
