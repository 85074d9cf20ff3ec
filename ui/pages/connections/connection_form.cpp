#include "ui/pages/connections/connection_form.h"

#include "core/state/records/run_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace tidemark::ui {
namespace {

using Auth = RestLogin::Type;

template <typename Login>
Login loginOf(const Connection& connection)
{
    const auto* login = std::get_if<Login>(&connection.login);
    return login ? *login : Login();
}

} // namespace

ConnectionForm::ConnectionForm()
{
    m_name = addText("name", tr("Name"), tr("Such as erp"));
    m_type = addChoice("type", tr("System"),
                       {title(ConnectionType::Yxc), title(ConnectionType::Galaxy), title(ConnectionType::Rest),
                        title(ConnectionType::Database)});
    m_address = addText("base_url", tr("Address"));
    addLoginFields();
    addNetworkFields();
    connect(this, &Form::edited, this, [this](const QWidget* field) {
        if (field == m_type && (m_address->text().isEmpty() || m_address->text() == Connection::yxcAddress))
            m_address->setText(m_type->currentIndex() == 0 ? Connection::yxcAddress : QString());
        adapt();
        read(false);
    });
}

void ConnectionForm::addLoginFields()
{
    addSection(tr("Signing in"));
    m_clientId = addText("client_id", tr("Client ID"));
    m_grant = addChoice("grant", tr("Ledger is named by"),
                        {tr("An instance ID"), tr("A fixed app key, as a test ledger is")});
    m_instanceId = addText("instance_id", tr("Instance ID"), "outerInstanceId");
    m_appKey = addText("app_key", tr("App key"), "appKey");
    m_domain = addText("domain", tr("Data centre"), YxcLogin::usualDomain);
    m_accountId = addText("account_id", tr("Account ID"));
    m_user = addText("user", tr("User"));
    m_appId = addText("app_id", tr("App ID"));
    m_signIn = addChoice("sign_in", tr("Method"),
                         {tr("Automatic"), tr("Session, signed with SHA-256"), tr("Session, signed with SHA-1"),
                          tr("Each call signed, as for Kingdee's gateway")});
    m_organisation = addText("organisation", tr("Organisation"), tr("Its code, such as 100; empty reads all"));
    m_auth = addChoice(
        "auth.type", tr("Method"),
        {tr("None"), tr("Bearer token"), tr("User and password"), tr("API key"), tr("OAuth 2 client credentials")});
    m_basicUser = addText("auth.user", tr("User"));
    m_keyPlace = addChoice("auth.query", tr("Key goes in"), {tr("A header"), tr("The query")});
    m_keyName = addText("auth.header", tr("Key's name"), "X-Api-Key");
    m_tokenUrl = addText("auth.token_url", tr("Token address"), "https://");
    m_oauthClient = addText("auth.client_id", tr("Client ID"));
    m_scope = addText("auth.scope", tr("Scope"), tr("Optional"));
    m_credentialsInBody = addFlag("auth.credentials_in_body", tr("Send the credentials in the form, not as a header"));
    m_secret = addText("secret", tr("Secret"));
    m_secret->setEchoMode(QLineEdit::Password);
    m_secretVariable = addText("secret_env", tr("Or its variable"));
}

void ConnectionForm::addNetworkFields()
{
    addSection(tr("Pace and network"));
    m_callsPerMinute = addNumber("calls_per_minute", tr("Calls a minute"), 1, 1'000'000'000);
    m_parallelCalls = addNumber("parallel_calls", tr("Calls at once"), 1, 6);
    m_timeout = addNumber("timeout_seconds", tr("Timeout"), 1, 3600, tr(" s"));
    m_timeZone = addText("time_zone", tr("Source's time zone"));
    m_proxy = addText("proxy", tr("Proxy"), tr("The system's, or such as http://proxy:3128"));
    m_caFile = addText("ca_file", tr("CA file"));
    m_allowHttp = addFlag("allow_http", tr("Allow plain http:// to another machine"));
    m_allowUnencrypted = addFlag("allow_unencrypted", tr("Allow another machine without TLS"));
}

void ConnectionForm::load(const Connection& connection, bool secretIsInEnvironment)
{
    const auto yxc = loginOf<YxcLogin>(connection);
    const auto galaxy = loginOf<GalaxyLogin>(connection);
    const auto rest = loginOf<RestLogin>(connection);
    const auto database = loginOf<DatabaseLogin>(connection);
    const std::pair<QLineEdit*, QString> texts[] = {{m_name, connection.name},
                                                    {m_address, connection.baseUrl.toString()},
                                                    {m_clientId, yxc.clientId},
                                                    {m_instanceId, yxc.instanceId},
                                                    {m_appKey, yxc.appKey},
                                                    {m_domain, yxc.domain},
                                                    {m_organisation, galaxy.organisation},
                                                    {m_accountId, galaxy.accountId},
                                                    {m_user, galaxy.user + database.user},
                                                    {m_appId, galaxy.appId},
                                                    {m_basicUser, rest.user},
                                                    {m_keyName, rest.header + rest.query},
                                                    {m_tokenUrl, rest.tokenUrl.toString()},
                                                    {m_oauthClient, rest.clientId},
                                                    {m_scope, rest.scope},
                                                    {m_secret, {}},
                                                    {m_secretVariable, connection.secretEnv},
                                                    {m_timeZone, connection.timeZone},
                                                    {m_proxy, connection.proxy.toString()},
                                                    {m_caFile, connection.caFile}};
    for (const auto& [field, text] : texts)
        field->setText(text);
    m_type->setCurrentIndex(static_cast<int>(connection.type()));
    m_auth->setCurrentIndex(static_cast<int>(connection.type() == ConnectionType::Rest ? rest.type : Auth::Bearer));
    m_grant->setCurrentIndex(yxc.appKey.isEmpty() ? 0 : 1);
    m_signIn->setCurrentIndex(static_cast<int>(galaxy.signIn));
    m_keyPlace->setCurrentIndex(rest.query.isEmpty() ? 0 : 1);
    m_credentialsInBody->setChecked(rest.credentialsInBody);
    m_allowHttp->setChecked(connection.allowHttp);
    m_allowUnencrypted->setChecked(database.allowUnencrypted);
    m_callsPerMinute->setValue(connection.callsPerMinute);
    m_parallelCalls->setValue(connection.parallelCalls);
    m_timeout->setValue(static_cast<int>(connection.timeout.count()));

    m_loaded = connection;
    m_secret->setPlaceholderText(connection.id == 0 ? tr("Kept in the system keychain")
                                                    : tr("Leave empty to keep it as it is"));
    setHint(m_secretVariable,
            secretIsInEnvironment ? tr("This variable is set, and is used in place of the keychain.") : QString());
    adapt();
    showProblems({});
}

YxcLogin ConnectionForm::gatherYxcLogin() const
{
    return m_grant->currentIndex() == 0 ? YxcLogin{m_clientId->text(), m_instanceId->text()}
                                        : YxcLogin{m_clientId->text(), {}, m_appKey->text(), m_domain->text()};
}

RestLogin ConnectionForm::gatherRestLogin() const
{
    RestLogin login{static_cast<Auth>(m_auth->currentIndex())};
    if (login.type == Auth::Basic) {
        login.user = m_basicUser->text();
    } else if (login.type == Auth::ApiKey) {
        (m_keyPlace->currentIndex() == 0 ? login.header : login.query) = m_keyName->text();
    } else if (login.type == Auth::OAuth2) {
        login.tokenUrl = QUrl(m_tokenUrl->text().trimmed());
        login.clientId = m_oauthClient->text();
        login.scope = m_scope->text();
        login.credentialsInBody = m_credentialsInBody->isChecked();
    }
    return login;
}

Connection ConnectionForm::gather() const
{
    Connection connection{.id = m_loaded.id,
                          .name = m_name->text(),
                          .baseUrl = QUrl(m_address->text().trimmed()),
                          .login = gatherRestLogin(),
                          .timeZone = m_timeZone->text(),
                          .callsPerMinute = m_callsPerMinute->value(),
                          .parallelCalls = m_parallelCalls->value(),
                          .timeout = Seconds(m_timeout->value()),
                          .secretEnv = m_secretVariable->text(),
                          .allowHttp = m_allowHttp->isChecked(),
                          .proxy = QUrl::fromUserInput(m_proxy->text()),
                          .caFile = m_caFile->text().trimmed(),
                          .variables = m_loaded.variables,
                          .ownsShortVariable = m_loaded.ownsShortVariable && m_name->text() == m_loaded.name};
    if (m_type->currentIndex() == static_cast<int>(ConnectionType::Yxc))
        connection.login = gatherYxcLogin();
    else if (m_type->currentIndex() == static_cast<int>(ConnectionType::Galaxy))
        connection.login =
            GalaxyLogin{m_accountId->text(), m_user->text(), m_appId->text(),
                        static_cast<GalaxyLogin::SignIn>(m_signIn->currentIndex()), m_organisation->text()};
    else if (m_type->currentIndex() == static_cast<int>(ConnectionType::Database))
        connection.login = DatabaseLogin{.user = m_user->text(), .allowUnencrypted = m_allowUnencrypted->isChecked()};
    return connection;
}

void ConnectionForm::adapt()
{
    const Connection connection = gather();
    const auto showAll = [this](std::initializer_list<QWidget*> fields, bool shown) {
        for (QWidget* field : fields)
            setShown(field, shown);
    };
    const Auth auth = loginOf<RestLogin>(connection).type;
    const bool isDatabase = connection.type() == ConnectionType::Database;
    const bool isYxc = connection.type() == ConnectionType::Yxc;
    const bool hasAppKey = isYxc && m_grant->currentIndex() == 1;
    showAll({m_clientId, m_grant}, isYxc);
    showAll({m_instanceId}, isYxc && !hasAppKey);
    showAll({m_appKey, m_domain}, hasAppKey);
    showAll({m_accountId, m_appId, m_signIn, m_organisation}, connection.type() == ConnectionType::Galaxy);
    showAll({m_user}, connection.type() == ConnectionType::Galaxy || isDatabase);
    showAll({m_allowUnencrypted}, isDatabase);
    showAll({m_callsPerMinute, m_parallelCalls, m_timeZone, m_proxy, m_allowHttp}, !isDatabase);
    showAll({m_auth}, connection.type() == ConnectionType::Rest);
    showAll({m_basicUser}, auth == Auth::Basic);
    showAll({m_keyPlace, m_keyName}, auth == Auth::ApiKey);
    showAll({m_tokenUrl, m_oauthClient, m_scope, m_credentialsInBody}, auth == Auth::OAuth2);
    showAll({m_secret, m_secretVariable}, connection.needsSecret());
    m_address->setPlaceholderText(isDatabase ? "postgresql://host:5432/database" : "https://");
    m_caFile->setPlaceholderText(isDatabase ? tr("The server's authority, as a PEM file")
                                            : tr("A PEM file to trust beside the system's"));
    setHint(m_address, isDatabase ? tr("For MySQL or MariaDB, start with mysql://") : QString());
    setHint(m_secret, isDatabase  ? tr("The user's password.")
                      : hasAppKey ? tr("The client secret, a colon and the app secret.")
                                  : QString());
    m_secretVariable->setPlaceholderText(Connection{.name = connection.name.trimmed()}.secretVariable());
    setHint(m_callsPerMinute, connection.paceWarning().text());
}

std::optional<Connection> ConnectionForm::read(bool complainOfEmptyFields)
{
    const Json json = gather().toJson();
    Problems problems;
    Connection connection;
    {
        ObjectReader reader(json, {}, problems);
        connection = Connection::read(reader);
        connection.id = m_loaded.id;
    }
    const bool isRight = problems.empty();
    for (Problem& problem : problems) {
        if (problem.place == u"instance_id" && m_grant->currentIndex() == 1)
            problem.place = "app_key";
    }
    std::erase_if(problems, [&](const Problem& problem) {
        const auto* field = qobject_cast<QLineEdit*>(fieldAt(problem.place));
        return !complainOfEmptyFields && field && field->text().isEmpty();
    });
    showProblems(problems);
    if (QWidget* first = complainOfEmptyFields && !isRight ? fieldAt(problems.front().place) : nullptr)
        first->setFocus();
    return isRight ? std::optional(connection) : std::nullopt;
}

ConnectionType ConnectionForm::type() const
{
    return static_cast<ConnectionType>(m_type->currentIndex());
}

Secret ConnectionForm::secret() const
{
    return Secret(m_secret->text().toUtf8());
}

bool ConnectionForm::isModified() const
{
    return !secret().isEmpty() || gather().toJson() != m_loaded.toJson();
}

void ConnectionForm::focusName()
{
    m_name->setFocus();
}

} // namespace tidemark::ui
