#include "ui/pages/strategies/new_strategy_dialog.h"

#include "core/service/strategy_service.h"
#include "core/service/workspace.h"
#include "ui/editor/source/source_forms.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace tidemark::ui {

NewStrategyDialog::NewStrategyDialog(Workspace& workspace, Project project, QWidget* parent)
    : FormDialog(parent, tr("New strategy"),
                 tr("A preset reads one list of a system. For any other API, and for a table, use the editor."),
                 tr("Create")),
      m_workspace(workspace), m_project(std::move(project)),
      m_origin(m_form->addChoice("origin", tr("Records", "where a strategy gets them"),
                                 {tr("Pulled from a connection"), tr("Taken from another strategy")})),
      m_from(m_form->addChoice("from", tr("Strategy"), pullerNames(m_project))),
      m_connection(m_form->addChoice("connection", tr("Connection"), m_project.connectionNames())),
      m_preset(m_form->addChoice("preset", tr("Reads"))), m_name(m_form->addText("name", tr("Name"))),
      m_details(m_form->addFlag("fetch_details", tr("Fetch the detail of each row (one call per row)"))),
      m_decrypt(m_form->addFlag("decrypt", tr("Decrypt phones, addresses and accounts into the hub"))),
      m_inputs(*m_form, withShipped(m_project.recipes))
{
    m_form->setShown(m_origin, m_from->count() > 0);
    m_form->setHint(m_from,
                    tr("One pull then serves both strategies. The new one has its own mapping, filter and target."));
    connect(m_origin, &QComboBox::activated, this, &NewStrategyDialog::followChoices);
    connect(m_from, &QComboBox::activated, this, &NewStrategyDialog::followChoices);
    connect(m_connection, &QComboBox::activated, this, &NewStrategyDialog::offerPresets);
    connect(m_preset, &QComboBox::activated, this, &NewStrategyDialog::followChoices);
    offerPresets();
}

const ConnectionType& NewStrategyDialog::connectionType() const
{
    const Connection* connection = m_project.findConnection(m_connection->currentText());
    return connection ? *connection->type : ConnectionType::plain();
}

bool NewStrategyDialog::pulls() const
{
    return m_origin->currentIndex() == 0;
}

void NewStrategyDialog::offerPresets()
{
    m_preset->clear();
    for (const Preset& preset : connectionType().presets)
        m_preset->addItem(preset.title(), preset.name);
    m_preset->addItem(connectionType().isApi() ? tr("A custom API") : tr("A table or a view"));
    followChoices();
}

void NewStrategyDialog::followChoices()
{
    const Preset* preset = pulls() ? connectionType().findPreset(m_preset->currentData().toString()) : nullptr;
    m_form->setShown(m_from, !pulls());
    m_form->setShown(m_connection, pulls());
    m_form->setShown(m_preset, pulls());
    m_form->setShown(m_details,
                     preset && preset->definition.find("detail") && !preset->definition["detail"]["required"].isTrue());
    m_inputs.showFor(preset ? std::vector{preset} : std::vector<const Preset*>());
    m_details->setChecked(preset && preset->needsDetails);
    m_form->setShown(m_decrypt, preset && preset->definition.find("encrypted"));
    m_submit->setText(preset ? tr("Create") : tr("Open the editor"));
    const QString usual = pulls() ? m_connection->currentText() + "-list" : m_from->currentText() + "-out";
    if (!m_name->isModified())
        m_name->setText(m_project.freeStrategyName(preset ? preset->strategyName() : usual));
}

void NewStrategyDialog::submit()
{
    if (!pulls()) {
        emit drafted({.name = m_name->text().trimmed(), .from = m_from->currentText()});
        return accept();
    }
    Strategy strategy{.name = m_name->text().trimmed(),
                      .connection = m_connection->currentText(),
                      .preset = m_preset->currentData().toString(),
                      .fetchDetails = m_details->isVisible() && m_details->isChecked(),
                      .decrypt = m_decrypt->isVisible() && m_decrypt->isChecked()};
    if (strategy.preset.isEmpty()) {
        emit drafted(strategy);
        return accept();
    }
    if (!m_inputs.fill(strategy, *connectionType().findPreset(strategy.preset)))
        return;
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
