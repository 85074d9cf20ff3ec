#pragma once

#include "core/expression/filters.h"
#include "core/project/project.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/loader.h"

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

/// Asks for the arguments of a `default`, `replace`, `format` or `lookup` filter.
class FilterDialog : public FormDialog {
    Q_OBJECT

public:
    FilterDialog(FilterStep::Filter filter, Workspace& workspace, Project project, QWidget* parent);

signals:
    void chosen(const tidemark::FilterStep& step);

private:
    void addLookupFields();
    void offerFieldsOf(const Strategy& other, const Json& sample);
    void followStrategy();
    void submit() override;

    FilterStep::Filter m_filter;
    Workspace& m_workspace;
    Project m_project;
    std::vector<QLineEdit*> m_texts;
    QComboBox* m_strategy = nullptr;
    QComboBox* m_by = nullptr;
    QComboBox* m_take = nullptr;
    Loader m_loader;
};

} // namespace tidemark::ui
