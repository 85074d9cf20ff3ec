#pragma once

#include "core/dictionaries/edit.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/list_model.h"

namespace tidemark::ui {

class Grid;

/// What an edit does to a dictionary: a sentence, and a row for each entry.
class ChangeView : public QWidget {
    Q_OBJECT

public:
    ChangeView();

    void showEdit(const DictionaryEdit& edit);
    /// With the effect on records and the warnings, or why it cannot be saved.
    void showPreview(const Result<EditPreview>& preview);
    /// Shows no changes, and this in their place.
    void clear(const QString& placeholder);

private:
    ListModel<EntryChange>* m_changes;
    Grid* m_grid;
    Banner* m_summary = new Banner("changeSummary");
    Banner* m_warnings = new Banner("changeWarnings");
};

/// "2 added. 312 records change and will be sent again."
QString previewText(const EditPreview& preview);
Tone toneOf(const DictionaryEffect& effect);

} // namespace tidemark::ui
