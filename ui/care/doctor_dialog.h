#pragma once

#include "core/service/caretaker.h"
#include "ui/widgets/form_dialog.h"

namespace tidemark::ui {

/// What `tidemark doctor` finds, and the support bundle.
class DoctorDialog : public FormDialog {
    Q_OBJECT

public:
    DoctorDialog(Caretaker& caretaker, QWidget* parent);

private:
    void showCheckups(const std::vector<Checkup>& checkups);
    void submit() override;

    Caretaker& m_caretaker;
    std::vector<Checkup> m_checkups;
};

} // namespace tidemark::ui
