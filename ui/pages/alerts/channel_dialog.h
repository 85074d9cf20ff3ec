#pragma once

#include "core/project/alerts/alert_channel.h"
#include "ui/widgets/form_dialog.h"

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

/// Adds a channel with the id 0, and else edits it.
class ChannelDialog : public FormDialog {
    Q_OBJECT

public:
    ChannelDialog(Workspace& workspace, const AlertChannel& channel, QWidget* parent);

private:
    void submit() override;
    void showFields();
    AlertChannel typed() const;

    Workspace& m_workspace;
    AlertChannel m_channel;
    QLineEdit* m_name;
    QComboBox* m_type;
    QLineEdit* m_url;
    QCheckBox* m_signed;
    QLineEdit* m_key;
    QCheckBox* m_allowHttp;
};

} // namespace tidemark::ui
