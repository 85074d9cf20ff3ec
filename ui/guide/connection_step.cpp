#include "ui/guide/connection_step.h"

#include "ui/guide/connection_picker.h"
#include "ui/widgets/form_dialog.h"

#include <QPlainTextEdit>
#include <QPushButton>

namespace tidemark::ui {

namespace {

class SourceCurlDialog final : public FormDialog {
public:
    SourceCurlDialog(QWidget* parent, std::function<void(const PastedRequest&)> take)
        : FormDialog(parent, ConnectionStep::tr("Paste a curl command"),
                     ConnectionStep::tr("The request that lists the rows. Its credentials go to the keychain."),
                     ConnectionStep::tr("Fill in")),
          m_take(std::move(take))
    {
        m_command->setFixedSize(700, 220);
        m_form->addWideField("command", m_command);
    }

private:
    void submit() override
    {
        const Result<PastedRequest> request = PastedRequest::read(m_command->toPlainText());
        if (Strategy trial;
            m_banner->check(request) && m_banner->check(request->fillSource(trial, request->newConnection({}), {}))) {
            m_take(*request);
            accept();
        }
    }

    std::function<void(const PastedRequest&)> m_take;
    QPlainTextEdit* m_command = codeEdit("command", ConnectionStep::tr("curl command"));
};

} // namespace

ConnectionStep::ConnectionStep(Workspace& workspace, GuideState& state)
    : GuideStep(workspace, state),
      m_picker(new ConnectionPicker(
          workspace, state.overall.project, [](const ConnectionType*) { return true; }, "erp"))
{
    if (!state.source.isEmpty())
        m_picker->pick(state.source);
    QPushButton* paste = button(tr("Paste a curl command…"), "sourceCurl", ButtonStyle::Quiet, "duplicate");
    connect(paste, &QPushButton::clicked, this, &ConnectionStep::pasteCurl);
    setContent(tr("Say where the rows come from. The secret is kept in the system keychain."),
               column({row({paste, spring}), {m_picker, 1}}));
}

bool ConnectionStep::hasEdits() const
{
    return m_picker->hasEdits();
}

void ConnectionStep::pasteCurl()
{
    (new SourceCurlDialog(this, [this](const PastedRequest& request) {
        m_state.sourceRequest = request;
        const std::vector<Connection> known = request.connectionsIn(m_state.overall.project);
        if (std::ranges::count(known, m_state.source, &Connection::name) > 0 && m_state.tables.isEmpty())
            m_picker->pick(m_state.source, request.secret());
        else
            m_picker->describe(request.newConnection(m_state.overall.project), request.secret());
    }))->open();
}

void ConnectionStep::finish()
{
    if (!m_picker->connection())
        return stop(Message::tr("Fix the problems marked in red first.").text());
    m_notice->clear();
    m_picker->test([this](bool passed) {
        passed ? keep() : stop(tr("The connection did not pass its test."), [this] { keep(); });
    });
}

void ConnectionStep::keep()
{
    m_picker->keep([this](const Result<Connection>& kept) {
        if (!passes(kept))
            return;
        if (std::exchange(m_state.source, kept->name) != kept->name)
            m_state.tables.clear();
        emit done(Id::Tables);
    });
}

} // namespace tidemark::ui
