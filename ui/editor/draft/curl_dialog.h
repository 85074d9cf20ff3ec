#pragma once

#include "core/probe/pasted_request.h"
#include "ui/widgets/form_dialog.h"

class QPlainTextEdit;

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

class Draft;

/// Fills in a draft's source or target from a curl command, with a connection at its address or a new one.
class CurlDialog : public FormDialog {
    Q_OBJECT

public:
    enum class End { Source, Target };

    CurlDialog(Workspace& workspace, Draft& draft, End end, QWidget* parent);

signals:
    void filled(const QString& command);

private:
    void read();
    void explain();
    Connection connection() const;
    Result<> fill(Strategy& strategy, const Connection& connection) const;
    void submit() override;
    void finish(const Connection& connection);

    Workspace& m_workspace;
    Draft& m_draft;
    End m_end;
    std::optional<PastedRequest> m_request;
    /// On offer. The last is a new one.
    std::vector<Connection> m_connections;
    QPlainTextEdit* m_command = codeEdit("command", tr("curl command"));
    QComboBox* m_connection = nullptr;
};

} // namespace tidemark::ui
