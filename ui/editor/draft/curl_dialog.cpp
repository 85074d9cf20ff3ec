#include "ui/editor/draft/curl_dialog.h"

#include "core/service/connection_service.h"
#include "core/service/workspace.h"
#include "ui/editor/draft/draft_storage.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace tidemark::ui {

CurlDialog::CurlDialog(Workspace& workspace, Draft& draft, End end, QWidget* parent)
    : FormDialog(parent, tr("Paste a curl command"),
                 end == End::Source ? tr("The request that lists the rows. Its credentials go to the keychain.")
                                    : tr("The request that creates one row. Paste the one that changes a row after it. "
                                         "Credentials go to the keychain."),
                 tr("Fill in")),
      m_workspace(workspace), m_draft(draft), m_end(end)
{
    m_command->setFixedSize(700, 220);
    m_form->addWideField("command", m_command);
    m_connection = m_form->addChoice("connection", tr("Connection"));
    connect(m_command, &QPlainTextEdit::textChanged, this, &CurlDialog::read);
    connect(m_connection, &QComboBox::activated, this, &CurlDialog::explain);
    read();
}

void CurlDialog::read()
{
    const Result<PastedRequest> request = PastedRequest::read(m_command->toPlainText());
    m_request = request ? std::optional(*request) : std::nullopt;
    m_form->setShown(m_connection, request.has_value());
    m_submit->setEnabled(false);
    if (!request)
        return m_command->toPlainText().isEmpty() ? m_banner->clear()
                                                  : m_banner->say(Tone::Bad, request.error().text());

    m_connections = request->connectionsIn(m_draft.project());
    m_connections.push_back(request->newConnection(m_draft.project()));
    m_connection->clear();
    for (const Connection& one : m_connections)
        m_connection->addItem(one.id == 0 ? tr("A new one: %1").arg(one.name) : one.name);
    explain();
}

Connection CurlDialog::connection() const
{
    return m_connections.at(m_connection->currentIndex());
}

Result<> CurlDialog::fill(Strategy& strategy, const Connection& connection) const
{
    return m_end == End::Source ? m_request->fillSource(strategy, connection, m_draft.project())
                                : m_request->fillTarget(strategy, connection, m_draft.project());
}

void CurlDialog::explain()
{
    Strategy trial = m_draft.strategy();
    const Result<> fits = fill(trial, connection());
    m_submit->setEnabled(fits.has_value());
    if (!fits)
        return m_banner->say(Tone::Bad, fits.error().text());
    QStringList notes;
    for (const Message& warning : m_end == End::Source ? m_request->sourceWarnings() : std::vector<Message>())
        notes.append(warning.text());
    if (connection().id != 0 && !m_request->secret().isEmpty())
        notes.append(PastedRequest::keptCredentialsNote(connection().name).text());
    notes.isEmpty() ? m_banner->clear() : m_banner->say(Tone::Warning, notes.join(u'\n'));
}

void CurlDialog::submit()
{
    if (connection().id != 0)
        return finish(connection());
    setEnabled(false);
    whenDone(m_workspace.connections().add(connection(), m_request->secret()), this,
             [this](const Result<Connection>& added) {
                 if (!m_banner->check(added))
                     return setEnabled(true);
                 reloadProject(m_workspace, m_draft, m_banner,
                               [this, added](bool isKnown) { isKnown ? finish(*added) : setEnabled(true); });
             });
}

void CurlDialog::finish(const Connection& connection)
{
    m_draft.change([&](Strategy& strategy) { m_banner->check(fill(strategy, connection)); });
    accept();
    emit filled(m_command->toPlainText());
}

} // namespace tidemark::ui
