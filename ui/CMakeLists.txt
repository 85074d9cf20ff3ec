add_library(tidemark_ui STATIC
    dialogs/adoption.cpp dialogs/check_panel.cpp dialogs/connection_form.cpp dialogs/live_comparison_dialog.cpp
    dialogs/move_dialog.cpp dialogs/plan_dialog.cpp dialogs/preset_fields.cpp dialogs/qeasy_dialog.cpp
    dialogs/record_actions.cpp dialogs/request_dialog.cpp dialogs/setting_fields.cpp
    dialogs/settle_dialog.cpp dialogs/first_delivery.cpp
    editor/strategy_editor.cpp
    editor/draft/bound_form.cpp editor/draft/curl_dialog.cpp editor/draft/draft.cpp editor/draft/draft_storage.cpp
    editor/draft/json_tab.cpp editor/draft/parameter_list.cpp editor/draft/problem_list.cpp
    editor/draft/reply_rule_row.cpp editor/draft/template_edit.cpp editor/draft/variable_list.cpp
    editor/draft/versions_tab.cpp
    editor/mapping/clause_list.cpp editor/mapping/field_context.cpp editor/mapping/field_list.cpp
    editor/mapping/field_menus.cpp editor/mapping/field_row.cpp editor/mapping/field_row_menu.cpp
    editor/mapping/filter_dialog.cpp
    editor/mapping/formula_help.cpp editor/mapping/line_filter.cpp
    editor/mapping/mapping_form.cpp editor/mapping/mapping_pane.cpp
    editor/mapping/new_dictionary_dialog.cpp editor/mapping/pair_list.cpp editor/mapping/pairs_dialog.cpp
    editor/scheduling/cron_builder.cpp editor/scheduling/cron_field_picker.cpp editor/scheduling/schedule_card.cpp
    editor/scheduling/schedule_fields.cpp editor/scheduling/schedule_list.cpp editor/scheduling/week_strip.cpp
    editor/source/findings_view.cpp editor/source/preview_rows.cpp editor/source/probe_pane.cpp
    editor/source/line_fields.cpp editor/source/proposal_bar.cpp editor/source/reply_tree.cpp
    editor/source/shaping_fields.cpp
    editor/source/source_forms.cpp
    editor/target/send_pane.cpp editor/target/target_form.cpp editor/target/target_pane.cpp
    editor/target/ledger_fields.cpp editor/target/target_starts.cpp
    guide/connection_picker.cpp guide/connection_step.cpp guide/guide.cpp guide/guide_step.cpp guide/mapping_step.cpp
    guide/schedule_step.cpp guide/tables_step.cpp guide/target_step.cpp
    maintenance/copy_project_dialog.cpp maintenance/doctor_dialog.cpp maintenance/ledger_forms.cpp
    maintenance/maintenance_actions.cpp maintenance/project_dialogs.cpp maintenance/service_dialog.cpp
    maintenance/storage_dialog.cpp
    page/page.cpp
    pages/alerts/alerts_page.cpp pages/alerts/channel_dialog.cpp pages/alerts/channel_view.cpp
    pages/connections/connections_page.cpp pages/connections/recipe_dialog.cpp
    pages/deliveries/deliveries_page.cpp pages/deliveries/delivery_dialogs.cpp pages/deliveries/outbox_view.cpp
    pages/dictionaries/change_view.cpp pages/dictionaries/dictionaries_page.cpp pages/dictionaries/dictionary_panel.cpp
    pages/dictionaries/entry_editor.cpp pages/dictionaries/entry_grid.cpp pages/dictionaries/entry_model.cpp
    pages/dictionaries/import_dialog.cpp pages/dictionaries/inbox_view.cpp pages/dictionaries/save_dialogs.cpp
    pages/dictionaries/version_list.cpp
    pages/overview/age_chart.cpp pages/overview/attention_list.cpp pages/overview/chart.cpp
    pages/overview/chart_card.cpp pages/overview/overview_page.cpp pages/overview/tile.cpp
    pages/overview/time_chart.cpp
    pages/reconcile/aligned_panes.cpp pages/reconcile/comparison_model.cpp pages/reconcile/comparison_view.cpp
    pages/reconcile/difference_delegate.cpp pages/reconcile/drift_trend.cpp pages/reconcile/file_dialog.cpp
    pages/reconcile/overview_strip.cpp pages/reconcile/reconcile_dialogs.cpp pages/reconcile/reconcile_page.cpp
    pages/reconcile/row_detail.cpp pages/reconcile/rules_dialog.cpp
    pages/records/columns_dialog.cpp pages/records/field_filter_dialog.cpp pages/records/record_detail.cpp
    pages/records/record_grid.cpp pages/records/records_page.cpp pages/records/view_bar.cpp
    pages/runs/narrowing_bar.cpp pages/runs/run_detail.cpp pages/runs/runs_page.cpp
    pages/scheduling/dependency_graph.cpp pages/scheduling/schedule_page.cpp
    pages/strategies/coverage_bar.cpp pages/strategies/new_strategy_dialog.cpp pages/strategies/rollout_dialog.cpp
    pages/strategies/selection_actions.cpp pages/strategies/set_aside_dialog.cpp pages/strategies/strategies_page.cpp
    pages/strategies/strategy_panel.cpp pages/strategies/time_dialogs.cpp
    pages/workspaces/workspaces_page.cpp
    shell/command_palette.cpp shell/demo_bar.cpp shell/main_menu.cpp shell/main_window.cpp shell/rail.cpp
    shell/workspace_menu.cpp shell/workspace_view.cpp
    theme/icons.cpp theme/theme.cpp
    widgets/banner.cpp widgets/controls.cpp widgets/count_chips.cpp widgets/desktop_notifier.cpp
    widgets/empty_state.cpp widgets/focus.cpp widgets/form.cpp widgets/form_dialog.cpp widgets/grid.cpp
    widgets/keyed_model.cpp widgets/question_dialog.cpp widgets/record_model.cpp widgets/request_view.cpp
    widgets/run_progress.cpp widgets/scan_bar.cpp widgets/schedule_switch.cpp widgets/sheet_fields.cpp
    widgets/tones.cpp widgets/wrapped_text.cpp)
set_target_properties(tidemark_ui PROPERTIES AUTOMOC ON UNITY_BUILD_MODE GROUP)
get_target_property(sources tidemark_ui SOURCES)
foreach(source IN LISTS sources)
    string(REGEX MATCH "^(pages/)?[a-z]+" folder ${source})
    string(MAKE_C_IDENTIFIER ${folder} folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()
target_link_libraries(tidemark_ui PUBLIC tidemark_demo Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(tidemark_ui look PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${icons} ${PROJECT_SOURCE_DIR}/resources/style.qss)
