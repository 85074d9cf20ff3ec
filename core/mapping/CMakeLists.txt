add_library(tidemark_mapping STATIC
    catch_up.cpp change_brake.cpp duplicate_finder.cpp edit_finder.cpp effect.cpp field_pairs.cpp mapper.cpp
    plan_writer.cpp preview.cpp record_finder.cpp remapper.cpp risk_assessor.cpp grouper.cpp shared_code_finder.cpp)
target_link_libraries(tidemark_mapping PUBLIC tidemark_hub tidemark_report)
