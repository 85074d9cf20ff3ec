#pragma once

#include "core/mapping/preview.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/list_model.h"
#include "ui/widgets/loader.h"

#include <stop_token>

class QLineEdit;
class QPlainTextEdit;

namespace tidemark {
class Workspace;
struct Preview;
} // namespace tidemark

namespace tidemark::ui {

class Draft;
class Grid;

/// The half of the editor that shows what the draft's mapping makes of real records, again after every edit.
class MappingPane : public QWidget {
    Q_OBJECT

public:
    MappingPane(Workspace& workspace, Draft& draft);
    /// Cancels a test that is under way.
    ~MappingPane() override;

    /// The selected one, if any.
    const MappingPreview::Row* record() const;
    const Problems& doubts() const { return m_doubts; }
    /// The rows of a Test, which stand in while the hub has no records.
    void setSamples(const Preview& test);

signals:
    void recordChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showPreview(const MappingPreview& preview);
    void showRecord();
    void test();

    Workspace& m_workspace;
    Draft& m_draft;
    PreviewChoice m_choice;
    Problems m_doubts;
    std::stop_source m_stop;
    Loader m_loader;
    QLineEdit* m_search;
    QLabel* m_summary = label({}, TextStyle::Muted);
    Banner* m_banner = new Banner("previewBanner");
    ListModel<MappingPreview::Row>* m_rows;
    Grid* m_grid;
    QLabel* m_reason = paragraph({}, TextStyle::Muted);
    QPlainTextEdit* m_mapped;
    QPlainTextEdit* m_source;
};

} // namespace tidemark::ui
