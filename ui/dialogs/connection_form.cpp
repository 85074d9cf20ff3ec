#include "ui/dialogs/connection_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace tidemark::ui {

ConnectionForm::ConnectionForm()
{
    m_name = addText("name", tr("Name"), tr("Such as erp"));
    m_type = addChoice("type", tr("System"));
    offer({});
    m_address = addText("base_url", tr("Address"));
    addLoginFields();
    addNetworkFields();
    connect(this, &Form::edited, this, [this](const QWidget* field) {
        if (field == m_type)
            followType();
        adapt();
        read(false);
    });
}

void ConnectionForm::addLoginFields()
{
    addSection(tr("Authentication"));
    m_secret = addText("secret", tr("Secret"));
    m_secret->setEchoMode(QLineEdit::Password);
    m_secretVariable = addText("secret_env", tr("Environment variable"));
}

void ConnectionForm::addNetworkFields()
{
    addSection(tr("Rate limit and network"));
    m_callsPerMinute = addNumber("calls_per_minute", tr("Calls per minute"), 1, 1'000'000'000);
    const auto addBudget = [this](const char* key, const QString& caption) {
        QSpinBox* calls = addNumber(key, caption, 0, 1'000'000'000);
        calls->setSpecialValueText(tr("No limit"));
        return calls;
    };
    m_callsPerSecond = addBudget("calls_per_second", tr("Calls per second"));
    m_callsPerDay = addBudget("calls_per_day", tr("Calls per day"));
    m_callsPerMonth = addBudget("calls_per_month", tr("Calls per month"));
    m_parallelCalls = addNumber("parallel_calls", tr("Concurrent calls"), 1, 6);
    m_timeout = addNumber("timeout_seconds", tr("Timeout"), 1, 3600, tr(" s"));
    m_timeZone = addText("time_zone", tr("Source's time zone"));
    m_proxy = addText("proxy", tr("Proxy"), tr("System proxy, or e.g. http://proxy:3128"));
    m_caFile = addText("ca_file", tr("CA file"));
    m_allowHttp = addFlag("allow_http", tr("Allow plain http:// to another machine"));
}

void ConnectionForm::offer(const ConnectionTypes& recipes)
{
    const ConnectionType* chosen = m_types.empty() ? nullptr : &type();
    m_recipes = recipes;
    m_types = withShipped(recipes);
    m_type->clear();
    for (const ConnectionType* one : m_types)
        m_type->addItem(one->title.text(), one->name);
    if (chosen && findType(m_types, chosen->name))
        m_type->setCurrentIndex(m_type->findData(chosen->name));
    if (chosen && chosen != &type())
        adapt();
}

void ConnectionForm::showLimits(const Connection& connection)
{
    m_callsPerMinute->setValue(connection.callsPerMinute);
    m_callsPerSecond->setValue(connection.budget.perSecond);
    m_callsPerDay->setValue(connection.budget.perDay);
    m_callsPerMonth->setValue(connection.budget.perMonth);
    m_parallelCalls->setValue(connection.parallelCalls);
}

void ConnectionForm::load(const Connection& connection, bool secretIsInEnvironment)
{
    const std::pair<QLineEdit*, QString> texts[] = {{m_name, connection.name},
                                                    {m_address, connection.baseUrl.toString()},
                                                    {m_secret, {}},
                                                    {m_secretVariable, connection.secretEnv},
                                                    {m_timeZone, connection.timeZone},
                                                    {m_proxy, connection.proxy.toString()},
                                                    {m_caFile, connection.caFile}};
    for (const auto& [field, text] : texts)
        field->setText(text);
    if (std::ranges::count(m_types, connection.type) == 0) {
        m_recipes.push_back(connection.type);
        offer(ConnectionTypes(m_recipes));
    }
    m_type->setCurrentIndex(m_type->findData(connection.type->name));
    m_followed = connection.type;
    m_settings.add(type(), m_secret);
    m_settings.load(connection);
    m_allowHttp->setChecked(connection.allowHttp);
    showLimits(connection);
    m_timeout->setValue(static_cast<int>(connection.timeout.count()));

    m_loaded = connection;
    m_secret->setPlaceholderText(connection.id == 0 ? tr("Kept in the system keychain")
                                                    : tr("Leave empty to keep the current value"));
    setHint(m_secretVariable,
            secretIsInEnvironment ? tr("This variable is set and overrides the keychain.") : QString());
    adapt();
    showProblems({});
}

Connection ConnectionForm::gather() const
{
    return {.id = m_loaded.id,
            .name = m_name->text(),
            .baseUrl = QUrl(m_address->text().trimmed()),
            .type = &type(),
            .settings = m_settings.gather(type()),
            .timeZone = m_timeZone->text(),
            .callsPerMinute = m_callsPerMinute->value(),
            .budget = {m_callsPerSecond->value(), m_callsPerDay->value(), m_callsPerMonth->value()},
            .parallelCalls = m_parallelCalls->value(),
            .timeout = Seconds(m_timeout->value()),
            .secretEnv = m_secretVariable->text(),
            .allowHttp = m_allowHttp->isChecked(),
            .proxy = QUrl::fromUserInput(m_proxy->text()),
            .caFile = m_caFile->text().trimmed(),
            .variables = m_loaded.variables,
            .ownsShortVariable = m_loaded.ownsShortVariable && m_name->text() == m_loaded.name};
}

/// An address and limits that the user has entered stay.
void ConnectionForm::followType()
{
    const auto isUsual = [this](const ConnectionType* one) { return one->address.usual == m_address->text(); };
    if (m_address->text().isEmpty() || std::ranges::any_of(m_types, isUsual))
        m_address->setText(type().address.usual);
    const Connection former = Connection::blank(*std::exchange(m_followed, &type()));
    const Connection shown = gather();
    if (shown.callsPerMinute == former.callsPerMinute && shown.budget == former.budget &&
        shown.parallelCalls == former.parallelCalls)
        showLimits(Connection::blank(type()));
}

void ConnectionForm::adapt()
{
    m_settings.add(type(), m_secret);
    const Connection connection = gather();
    const auto showAll = [this](std::initializer_list<QWidget*> fields, bool shown) {
        for (QWidget* field : fields)
            setShown(field, shown);
    };
    m_settings.showFor(type());
    showAll({m_callsPerMinute, m_callsPerSecond, m_callsPerDay, m_callsPerMonth, m_parallelCalls, m_proxy, m_allowHttp},
            type().isApi());
    showAll({m_secret, m_secretVariable}, connection.needsSecret());
    m_address->setPlaceholderText(type().address.placeholder);
    m_timeZone->setPlaceholderText(type().isApi() ? Connection().zoneName() : tr("The server's"));
    m_caFile->setPlaceholderText(type().isApi() ? tr("A PEM file to trust in addition to the system CAs")
                                                : tr("The server's CA certificate, as a PEM file"));
    setHint(m_address, type().address.hint.text());
    const ConnectionType::SecretUse secret = type().secretUse(connection);
    setHint(m_secret, secret.hint.text());
    setCaption(m_secret, secret.caption.isEmpty() ? tr("Secret") : secret.caption.text());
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
        connection = Connection::read(reader, m_recipes);
        connection.id = m_loaded.id;
    }
    const bool isRight = problems.empty();
    for (Problem& problem : problems)
        problem.place = m_settings.shownPlace(type(), problem.place);
    std::erase_if(problems, [&](const Problem& problem) {
        const auto* field = qobject_cast<QLineEdit*>(fieldAt(problem.place));
        return !complainOfEmptyFields && field && field->text().isEmpty();
    });
    showProblems(problems);
    if (QWidget* first = complainOfEmptyFields && !isRight ? fieldAt(problems.front().place) : nullptr)
        first->setFocus();
    return isRight ? std::optional(connection) : std::nullopt;
}

const ConnectionType& ConnectionForm::type() const
{
    return m_type->currentIndex() < 0 ? ConnectionType::plain() : *m_types.at(m_type->currentIndex());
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

void ConnectionForm::setSecret(const Secret& secret)
{
    m_secret->setText(QString::fromUtf8(secret.reveal()));
}

void ConnectionForm::lockIdentity()
{
    m_name->setEnabled(false);
    m_type->setEnabled(false);
}

} // namespace tidemark::ui
