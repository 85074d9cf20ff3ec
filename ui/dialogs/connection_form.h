#pragma once

#include "core/base/secret.h"
#include "ui/dialogs/setting_fields.h"

namespace tidemark::ui {

/// The fields of a connection. It shows those that its type has, and checks them with the project file's own reader.
class ConnectionForm : public Form {
    Q_OBJECT

public:
    ConnectionForm();

    /// Offers the types of a workspace's own recipes beside those that ship.
    void offer(const ConnectionTypes& recipes);
    void load(const Connection& connection, bool secretIsInEnvironment);
    /// What the fields say, or nothing after showing why it is wrong. While the user is still typing, fields that are
    /// merely empty are left in peace.
    std::optional<Connection> read(bool complainOfEmptyFields);
    const ConnectionType& type() const;
    /// Empty unless the user typed a new one.
    Secret secret() const;
    bool isModified() const;
    void focusName();
    void setSecret(const Secret& secret);
    /// For a connection of a project, which its strategies know by its name and its type.
    void lockIdentity();

private:
    void addLoginFields();
    void addNetworkFields();
    Connection gather() const;
    void followType();
    void adapt();
    void showLimits(const Connection& connection);

    Connection m_loaded;
    ConnectionTypes m_recipes;
    /// In the order of the list.
    ConnectionTypes m_types;
    /// The one whose usual limits were last shown.
    const ConnectionType* m_followed = &ConnectionType::plain();
    QLineEdit* m_name;
    QComboBox* m_type;
    QLineEdit* m_address;
    SettingFields m_settings{*this};
    QLineEdit* m_secret;
    QLineEdit* m_secretVariable;
    QLineEdit* m_timeZone;
    QSpinBox* m_callsPerMinute;
    QSpinBox* m_callsPerSecond;
    QSpinBox* m_callsPerDay;
    QSpinBox* m_callsPerMonth;
    QSpinBox* m_parallelCalls;
    QSpinBox* m_timeout;
    QLineEdit* m_proxy;
    QLineEdit* m_caFile;
    QCheckBox* m_allowHttp;
};

} // namespace tidemark::ui
