#include "ui/strategies/new_strategy_dialog.h"

#include "core/model/presets.h"
#include "core/service/strategy_service.h"
#include "core/service/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace tidemark::ui {

NewStrategyDialog::NewStrategyDialog(Workspace& workspace, Project project, QWidget* parent)
    : FormDialog(parent, tr("New strategy"),
                 tr("A preset knows how to read one list whole, disabled rows included. Any other API is described in "
                    "the editor."),
                 tr("Create")),
      m_workspace(workspace), m_project(std::move(project)),
      m_connection(m_form->addChoice("connection", tr("Connection"), m_project.connectionNames())),
      m_preset(m_form->addChoice("preset", tr("Reads"))), m_name(m_form->addText("name", tr("Name"))),
      m_details(m_form->addFlag("fetch_details", tr("Fetch the detail of new and changed rows, one call each"))),
      m_decrypt(m_form->addFlag("decrypt", tr("Decrypt phones, addresses and accounts into the hub")))
{
    connect(m_connection, &QComboBox::activated, this, &NewStrategyDialog::offerPresets);
    connect(m_preset, &QComboBox::activated, this, &NewStrategyDialog::followPreset);
    offerPresets();
}

ConnectionType NewStrategyDialog::connectionType() const
{
    return m_project.connections.at(m_connection->currentIndex()).type();
}

void NewStrategyDialog::offerPresets()
{
    m_preset->clear();
    for (const Preset& preset : presetsFor(connectionType()))
        m_preset->addItem(preset.title, preset.name);
    m_preset->addItem(tr("A custom API"));
    followPreset();
}

void NewStrategyDialog::followPreset()
{
    const Preset* preset = findPreset(connectionType(), m_preset->currentData().toString());
    m_form->setShown(m_details, preset && preset->source.find("detail"));
    m_form->setShown(m_decrypt, preset && preset->source.find("encrypted"));
    m_submit->setText(preset ? tr("Create") : tr("Open the editor"));
    if (!m_name->isModified())
        m_name->setText(m_project.freeStrategyName(preset ? preset->name : m_connection->currentText() + "-list"));
}

void NewStrategyDialog::submit()
{
    const Strategy strategy{.name = m_name->text().trimmed(),
                            .connection = m_connection->currentText(),
                            .preset = m_preset->currentData().toString(),
                            .fetchDetails = m_details->isVisible() && m_details->isChecked(),
                            .decrypt = m_decrypt->isVisible() && m_decrypt->isChecked()};
    if (strategy.preset.isEmpty()) {
        emit drafted(strategy);
        return accept();
    }
    m_submit->setEnabled(false);
    whenDone(m_workspace.strategies().save(strategy), this, [this, name = strategy.name](const Result<>& saved) {
        m_submit->setEnabled(true);
        if (m_banner->check(saved)) {
            emit created(name);
            accept();
        }
    });
}

} // namespace tidemark::ui
