#pragma once

#include "core/report/record_columns.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/loader.h"

namespace tidemark {
class RecordService;
}

namespace tidemark::ui {

/// Holds the view of one strategy's records, and has the controls that change, save and restore it. It remembers each
/// strategy's columns in the hub.
class ViewBar : public QWidget {
    Q_OBJECT

public:
    /// Ctrl+F goes to its search from anywhere in `scope`.
    ViewBar(RecordService& records, Banner* errors, QWidget* scope);

    const RecordView& view() const { return m_view; }
    const FieldCatalogue& catalogue() const { return m_catalogue; }
    /// Nothing where the columns are the user's own.
    std::optional<StandardView> standardView() const { return m_standard; }

    /// For the page's title row.
    QLayout* makeActions();
    /// At the start and at the end of its first line.
    void addWidgets(QWidget* first, QLayout* last);

    /// Another strategy starts with its remembered columns and no conditions. `records` is how many it has.
    void follow(const Project& project, const Strategy& strategy, qint64 records);
    /// Replaces all that selects rows.
    void setFilter(const RecordFilter& filter);
    void setOrder(const RecordOrder& order);
    void setColumns(const std::vector<RecordField>& columns, int frozen);
    /// In the place of the conditions on its field.
    void setTest(const FieldTest& test);
    void editTest(const RecordField& field);
    void editColumns();

signals:
    void columnsChanged();
    /// Other rows are to be shown, or in another order.
    void rowsChanged();

private:
    void loadViews(bool restoresLayout);
    void takeCatalogue(const FieldCatalogue& catalogue);
    void chooseView(int index);
    void saveView();
    void removeView();
    /// Shows the view, and tells what has changed since `before`.
    void announce(const RecordView& before);
    void remember();
    void showControls();
    void showChips();
    void addChip(const QString& text, const char* name, const std::function<void(RecordView&)>& remove);
    void change(const std::function<void(RecordView&)>& edit);

    RecordService& m_records;
    Banner* m_errors;
    QString m_strategy;
    RecordView m_view;
    std::optional<StandardView> m_standard;
    std::vector<RecordView> m_saved;
    FieldCatalogue m_catalogue;
    /// What the catalogue was loaded for.
    Json m_catalogued;
    /// The user has chosen columns since the strategy was, so the remembered ones come too late.
    bool m_hasChosen = false;

    QLineEdit* m_search;
    QComboBox* m_state = comboBox();
    QComboBox* m_choice = comboBox();
    QAction* m_remove = nullptr;
    QHBoxLayout* m_line;
    QWidget* m_chips = holder(row({spring}, 6));
    Loader m_catalogueLoader;
    Loader m_viewLoader;
    Loader m_memory;
};

} // namespace tidemark::ui
