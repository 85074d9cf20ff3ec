add_library(tidemark_hub STATIC
    activity_store.cpp agenda_store.cpp alert_store.cpp checkpoint_store.cpp comparison_store.cpp database.cpp
    detail_store.cpp dictionary_store.cpp evidence_store.cpp field_census.cpp first_guards.cpp foreign_row_store.cpp
    identity_store.cpp inbox_store.cpp key_store.cpp lacking_row_store.cpp link_store.cpp migrations.cpp
    origin_store.cpp output_store.cpp
    own_row_store.cpp project_store.cpp pruning.cpp record_set.cpp record_store.cpp record_writer.cpp relocation.cpp
    risk_store.cpp rollout_store.cpp route_store.cpp run_store.cpp sending_store.cpp soundness.cpp sql_functions.cpp
    statement.cpp survey.cpp trial_store.cpp vigil_store.cpp watermark_store.cpp)
target_link_libraries(tidemark_hub PUBLIC tidemark_model PRIVATE SQLite::SQLite3)
qt_add_resources(tidemark_hub schema PREFIX / FILES
    schema/1-hub.sql schema/2-delivery.sql schema/3-comparisons.sql schema/4-schedules.sql schema/5-scale.sql
    schema/6-guards.sql schema/7-proof.sql)
