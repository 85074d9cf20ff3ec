#pragma once

#include "core/base/secret.h"
#include "core/project/connection/connection.h"
#include "ui/widgets/form.h"

namespace tidemark::ui {

/// The fields of a connection. It shows those that its type has, and checks them with the project file's own reader.
class ConnectionForm : public Form {
    Q_OBJECT

public:
    ConnectionForm();

    void load(const Connection& connection, bool secretIsInEnvironment);
    /// What the fields say, or nothing after showing why it is wrong. While the user is still typing, fields that are
    /// merely empty are left in peace.
    std::optional<Connection> read(bool complainOfEmptyFields);
    /// Empty unless the user typed a new one.
    ConnectionType type() const;
    Secret secret() const;
    bool isModified() const;
    void focusName();

private:
    void addLoginFields();
    void addNetworkFields();
    Connection gather() const;
    YxcLogin gatherYxcLogin() const;
    RestLogin gatherRestLogin() const;
    void adapt();

    Connection m_loaded;
    QLineEdit* m_name;
    QComboBox* m_type;
    QLineEdit* m_address;
    QLineEdit* m_clientId;
    QComboBox* m_grant;
    QLineEdit* m_instanceId;
    QLineEdit* m_appKey;
    QLineEdit* m_domain;
    QLineEdit* m_accountId;
    QLineEdit* m_user;
    QLineEdit* m_appId;
    QComboBox* m_signIn;
    QLineEdit* m_organisation;
    QComboBox* m_auth;
    QLineEdit* m_basicUser;
    QComboBox* m_keyPlace;
    QLineEdit* m_keyName;
    QLineEdit* m_tokenUrl;
    QLineEdit* m_oauthClient;
    QLineEdit* m_scope;
    QCheckBox* m_credentialsInBody;
    QLineEdit* m_secret;
    QLineEdit* m_secretVariable;
    QLineEdit* m_timeZone;
    QSpinBox* m_callsPerMinute;
    QSpinBox* m_parallelCalls;
    QSpinBox* m_timeout;
    QLineEdit* m_proxy;
    QLineEdit* m_caFile;
    QCheckBox* m_allowHttp;
    QCheckBox* m_allowUnencrypted;
};

} // namespace tidemark::ui
