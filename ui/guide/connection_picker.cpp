#include "ui/guide/connection_picker.h"

#include "core/service/connection_service.h"
#include "core/service/workspace.h"

#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>

namespace tidemark::ui {

ConnectionPicker::ConnectionPicker(Workspace& workspace, const Project& project,
                                   const std::function<bool(const ConnectionType*)>& fits, const QString& usualName)
    : m_workspace(workspace)
{
    std::ranges::copy_if(project.connections, std::back_inserter(m_existing), fits, &Connection::type);
    Connection fresh = Connection::blank(**std::ranges::find_if(ConnectionType::all(), fits));
    fresh.name = project.findConnection(usualName) ? QString() : usualName;
    m_choice->setObjectName("guideConnection");
    m_choice->setAccessibleName(tr("Connection"));
    for (const Connection& one : m_existing)
        m_choice->addItem(one.name + "  ·  " + one.type->title.text());
    m_choice->addItem(tr("A new connection"));
    m_choice->setHidden(m_existing.empty());
    m_form->offer(project.recipes);
    m_form->load(fresh, false);
    m_newSecret->setEchoMode(QLineEdit::Password);
    setLayout(
        row({{card(column({m_choice, {scrolling(column({m_form, m_secretForm, spring})), 1}})), 1}, m_check}, 12));

    connect(m_choice, &QComboBox::activated, this, &ConnectionPicker::followChoice);
    connect(m_choice, &QComboBox::activated, m_newSecret, &QLineEdit::clear);
    connect(m_form, &Form::edited, this, &ConnectionPicker::followChoice);
    connect(m_check, &CheckPanel::testRequested, this, [this] { test([](bool) {}); });
    followChoice();
}

void ConnectionPicker::pick(const QString& name, const Secret& secret)
{
    m_newSecret->setText(QString::fromUtf8(secret.reveal()));
    m_choice->setCurrentIndex(
        static_cast<int>(std::ranges::find(m_existing, name, &Connection::name) - m_existing.begin()));
    followChoice();
}

void ConnectionPicker::describe(const Connection& connection, const Secret& secret)
{
    m_form->load(connection, false);
    m_form->setSecret(secret);
    pick({});
}

bool ConnectionPicker::isNew() const
{
    return m_choice->currentIndex() == std::ssize(m_existing);
}

Secret ConnectionPicker::secret() const
{
    return isNew() ? m_form->secret() : Secret(m_newSecret->text().toUtf8());
}

const ConnectionType& ConnectionPicker::type() const
{
    return isNew() ? m_form->type() : *m_existing.at(m_choice->currentIndex()).type;
}

bool ConnectionPicker::hasEdits() const
{
    return isNew() && m_form->isModified();
}

void ConnectionPicker::followChoice()
{
    m_form->setVisible(isNew());
    m_secretForm->setVisible(!isNew() && m_existing[m_choice->currentIndex()].needsSecret());
    m_check->setType(type());
    emit typeChanged();
}

std::optional<Connection> ConnectionPicker::connection()
{
    return isNew() ? m_form->read(true) : m_existing.at(m_choice->currentIndex());
}

void ConnectionPicker::test(const std::function<void(bool)>& done)
{
    const std::optional<Connection> chosen = connection();
    if (!chosen)
        return done(false);
    m_check->showBusy();
    whenDone(m_workspace.connections().test(*chosen, secret()), this,
             [this, done](const Result<ConnectionCheck>& outcome) {
                 m_check->showOutcome(outcome);
                 done(outcome && !outcome->failed);
             });
}

void ConnectionPicker::keep(const std::function<void(const Result<Connection>&)>& done)
{
    const std::optional<Connection> chosen = connection();
    if (!chosen)
        return done(invalid(Message::tr("Fix the problems marked in red first.")));
    if (!isNew() && secret().isEmpty())
        return done(*chosen);
    if (!isNew())
        return whenDone(m_workspace.connections().setSecret(chosen->name, secret()), this,
                        [chosen, done](const Result<>& stored) { done(stored.map([&] { return *chosen; })); });
    whenDone(m_workspace.connections().add(*chosen, m_form->secret()), this,
             [this, done](const Result<Connection>& added) {
                 if (added && std::ranges::count(m_existing, added->id, &Connection::id) == 0) {
                     m_choice->insertItem(static_cast<int>(m_existing.size()),
                                          added->name + "  ·  " + added->type->title.text());
                     m_choice->show();
                     m_existing.push_back(*added);
                 }
                 if (added)
                     pick(added->name);
                 done(added);
             });
}

} // namespace tidemark::ui
