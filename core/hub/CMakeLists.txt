add_library(tidemark_hub STATIC
    status_reader.cpp
    alerts/activity_state_store.cpp alerts/activity_store.cpp alerts/alert_store.cpp
    db/bulk_insert.cpp db/database.cpp db/guards_migration.cpp db/migrations.cpp db/prepared_query.cpp
    db/sql_functions.cpp db/sqlite_connection.cpp db/sqlite_native.cpp db/statement.cpp db/writer_thread.cpp
    delivery/attempt_store.cpp delivery/create_feed.cpp delivery/identity_store.cpp delivery/link_store.cpp
    delivery/missing_field_tracker.cpp delivery/output_inserter.cpp delivery/output_store.cpp delivery/relocation.cpp
    delivery/revival_store.cpp delivery/risk_store.cpp delivery/route_store.cpp delivery/trial_store.cpp
    maintenance/integrity.cpp maintenance/pruning.cpp
    project/dictionary_store.cpp project/inbox_store.cpp project/origin_store.cpp project/project_store.cpp
    reconcile/comparison_store.cpp reconcile/foreign_row_store.cpp reconcile/own_row_store.cpp
    records/checkpoint_store.cpp records/detail_store.cpp records/evidence_store.cpp records/key_store.cpp
    records/lacking_row_store.cpp records/parents.cpp records/record_scan.cpp records/record_set.cpp
    records/record_store.cpp records/record_writer.cpp records/run_store.cpp records/view_store.cpp
    records/group_store.cpp records/match_store.cpp records/record_feed.cpp records/watermark_store.cpp
    scheduling/rollout_store.cpp scheduling/schedule_store.cpp)
target_link_libraries(tidemark_hub PUBLIC tidemark_lint PRIVATE Qt6::Sql SQLite::SQLite3)
qt_add_resources(tidemark_hub schema PREFIX / FILES
    schema/1-hub.sql schema/2-delivery.sql schema/3-comparisons.sql schema/4-schedules.sql schema/5-scale.sql
    schema/6-guards.sql schema/7-proof.sql schema/8-workbench.sql schema/9-systems.sql
    schema/10-documents.sql schema/11-speed.sql schema/12-blind-spots.sql)
