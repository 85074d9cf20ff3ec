add_library(tidemark_alerts STATIC alert_evaluator.cpp metrics.cpp notification_sender.cpp robots.cpp rules.cpp)
target_link_libraries(tidemark_alerts PUBLIC tidemark_scheduling PRIVATE libs::httplib)
