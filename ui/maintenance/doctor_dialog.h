#pragma once

#include "core/service/maintenance_service.h"
#include "ui/widgets/form_dialog.h"

namespace tidemark::ui {

/// What `tidemark doctor` finds, and the support bundle.
class DoctorDialog : public FormDialog {
    Q_OBJECT

public:
    DoctorDialog(MaintenanceService& maintenance, QWidget* parent);

private:
    void showFindings(const std::vector<DoctorFinding>& findings);
    void submit() override;

    MaintenanceService& m_maintenance;
    std::vector<DoctorFinding> m_findings;
};

} // namespace tidemark::ui
