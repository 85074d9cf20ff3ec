#pragma once

#include "core/mapping/preview.h"
#include "ui/editor/draft/bound_form.h"
#include "ui/editor/mapping/field_list.h"

namespace tidemark::ui {

class ClauseGroup;

/// The Mapping tab: a strategy's fields and its row filter, each with what it makes of one record.
class MappingForm : public BoundForm {
    Q_OBJECT

public:
    MappingForm(Draft& draft, Workspace& workspace);

    /// `record` is nothing where there is none to show.
    void showRecord(const MappingPreview::Row* record, const Problems& doubts);
    /// Whether it shows the problem by itself, beside the row that has it.
    static bool tells(const Problem& problem);

private:
    void explain();

    FieldContext m_context;
    Problems m_ofDefinition;
    std::optional<MappingPreview::Row> m_record;
    QWidget* m_header = holder(FieldRow::header());
    FieldList* m_fields = new FieldList;
    RowList<ClauseGroup>* m_groups;
};

} // namespace tidemark::ui
