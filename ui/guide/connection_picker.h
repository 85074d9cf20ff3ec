#pragma once

#include "core/project/project.h"
#include "ui/dialogs/check_panel.h"
#include "ui/dialogs/connection_form.h"

namespace tidemark {
class Workspace;
}

namespace tidemark::ui {

/// Chooses a connection of the project or describes a new one, and tests it.
class ConnectionPicker : public QWidget {
    Q_OBJECT

public:
    /// It offers the connections whose type `fits`. A new one starts with the first such type, and with `usualName`.
    ConnectionPicker(Workspace& workspace, const Project& project,
                     const std::function<bool(const ConnectionType*)>& fits, const QString& usualName);

    /// `secret`, unless it is empty, is to replace that connection's.
    void pick(const QString& name, const Secret& secret = {});
    void describe(const Connection& connection, const Secret& secret);
    const ConnectionType& type() const;
    bool hasEdits() const;

    /// Gives `done` whether it passed. What went wrong is shown here.
    void test(const std::function<void(bool)>& done);
    /// Nothing while the form has a problem, which it then shows.
    std::optional<Connection> connection();
    /// Stores what has been entered. A new connection counts as chosen from then on.
    void keep(const std::function<void(const Result<Connection>&)>& done);

signals:
    void typeChanged();

private:
    bool isNew() const;
    Secret secret() const;
    void followChoice();

    Workspace& m_workspace;
    std::vector<Connection> m_existing;
    QComboBox* m_choice = comboBox();
    ConnectionForm* m_form = new ConnectionForm;
    CheckPanel* m_check = new CheckPanel;
    /// For one that exists.
    Form* m_secretForm = new Form;
    QLineEdit* m_newSecret =
        m_secretForm->addText("newSecret", tr("New secret"), tr("Leave empty to keep the current value"));
};

} // namespace tidemark::ui
