add_library(tidemark_ui STATIC
    theme/icons.cpp theme/theme.cpp
    widgets/banner.cpp widgets/controls.cpp widgets/count_chips.cpp widgets/empty_state.cpp widgets/focus.cpp
    widgets/form.cpp widgets/form_dialog.cpp widgets/grid.cpp widgets/keyed_model.cpp widgets/question_dialog.cpp
    widgets/record_model.cpp widgets/run_progress.cpp widgets/schedule_switch.cpp widgets/tones.cpp
    editor/bound_form.cpp editor/clause_list.cpp editor/cron_builder.cpp editor/cron_field_picker.cpp editor/draft.cpp
    editor/draft_forms.cpp editor/explore_pane.cpp editor/field_list.cpp editor/field_menus.cpp
    editor/filter_dialog.cpp editor/findings_view.cpp editor/json_tab.cpp editor/mapping_form.cpp
    editor/mapping_pane.cpp editor/parameter_list.cpp editor/preview_rows.cpp editor/problem_list.cpp
    editor/proposal_bar.cpp editor/qeasy_dialog.cpp editor/reply_rule_row.cpp editor/reply_tree.cpp
    editor/schedule_card.cpp editor/schedule_fields.cpp editor/schedule_list.cpp editor/strategy_editor.cpp
    editor/target_form.cpp editor/template_edit.cpp editor/variable_list.cpp editor/versions_tab.cpp
    editor/week_strip.cpp
    connections/check_panel.cpp connections/connection_form.cpp connections/connections_page.cpp
    connections/move_dialog.cpp
    dictionaries/change_view.cpp dictionaries/dictionaries_page.cpp dictionaries/dictionary_panel.cpp
    dictionaries/entry_editor.cpp dictionaries/entry_grid.cpp dictionaries/entry_model.cpp
    dictionaries/import_dialog.cpp dictionaries/inbox_view.cpp dictionaries/save_dialogs.cpp
    dictionaries/version_list.cpp
    overview/age_chart.cpp overview/attention_list.cpp overview/chart.cpp overview/chart_card.cpp
    overview/overview_page.cpp overview/tile.cpp overview/time_chart.cpp
    records/record_detail.cpp records/records_page.cpp
    deliveries/deliveries_page.cpp deliveries/delivery_dialogs.cpp deliveries/outbox_view.cpp
    deliveries/plan_dialog.cpp
    reconcile/aligned_panes.cpp reconcile/comparison_model.cpp reconcile/comparison_view.cpp
    reconcile/difference_delegate.cpp reconcile/drift_trend.cpp reconcile/overview_strip.cpp
    reconcile/reconcile_dialogs.cpp reconcile/reconcile_page.cpp reconcile/row_detail.cpp reconcile/rules_dialog.cpp
    runs/run_detail.cpp runs/runs_page.cpp
    strategies/coverage_bar.cpp strategies/new_strategy_dialog.cpp strategies/rollout_dialog.cpp
    strategies/set_aside_dialog.cpp strategies/strategies_page.cpp strategies/strategy_panel.cpp strategies/time_dialogs.cpp
    schedule/dependency_graph.cpp schedule/schedule_page.cpp
    alerts/alerts_page.cpp alerts/channel_dialog.cpp alerts/channel_view.cpp alerts/desktop.cpp
    care/care_actions.cpp care/doctor_dialog.cpp care/project_dialogs.cpp care/storage_dialog.cpp
    shell/demo_bar.cpp shell/main_menu.cpp shell/main_window.cpp shell/page.cpp shell/rail.cpp
    shell/workspace_menu.cpp shell/workspace_view.cpp)
set_target_properties(tidemark_ui PROPERTIES AUTOMOC ON UNITY_BUILD_MODE GROUP)
get_target_property(sources tidemark_ui SOURCES)
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()
target_link_libraries(tidemark_ui PUBLIC tidemark_demo Qt6::Widgets PRIVATE Qt6::Charts Qt6::DBus Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(tidemark_ui look PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${icons} ${PROJECT_SOURCE_DIR}/resources/style.qss)
