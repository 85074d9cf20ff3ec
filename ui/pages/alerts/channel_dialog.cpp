#include "ui/pages/alerts/channel_dialog.h"

#include "core/service/alert_service.h"
#include "core/service/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace tidemark::ui {

ChannelDialog::ChannelDialog(Workspace& workspace, const AlertChannel& channel, QWidget* parent)
    : FormDialog(parent, channel.id == 0 ? tr("New channel") : tr("Edit the channel"),
                 tr("Its URL and its signing key are kept in the keychain, and are never shown again."), tr("Save")),
      m_workspace(workspace), m_channel(channel), m_name(m_form->addText("name", tr("Name"))),
      m_type(m_form->addChoice("type", tr("Type"))),
      m_url(m_form->addText("url", tr("URL"), channel.id == 0 ? "https://" : tr("Unchanged"))),
      m_signed(m_form->addFlag("signed", tr("The robot requires a signature"))),
      m_key(m_form->addText("key", tr("Signing key"), channel.isSigned ? tr("Unchanged") : QString())),
      m_allowHttp(m_form->addFlag("allow_http", tr("Allow plain http://")))
{
    for (const Named<AlertChannel::Type>& type : alertChannelTypeNames)
        m_type->addItem(title(type.value));
    m_name->setText(channel.name);
    m_type->setCurrentIndex(static_cast<int>(channel.type));
    m_signed->setChecked(channel.isSigned);
    m_allowHttp->setChecked(channel.allowHttp);
    m_url->setEchoMode(QLineEdit::Password);
    m_key->setEchoMode(QLineEdit::Password);
    connect(m_form, &Form::edited, this, &ChannelDialog::showFields);
    showFields();
}

AlertChannel ChannelDialog::typed() const
{
    AlertChannel channel = m_channel;
    channel.name = m_name->text().trimmed();
    channel.type = static_cast<AlertChannel::Type>(m_type->currentIndex());
    channel.isSigned = channel.canSign() && m_signed->isChecked();
    channel.allowHttp = m_allowHttp->isChecked();
    return channel;
}

void ChannelDialog::showFields()
{
    const AlertChannel channel = typed();
    m_form->setShown(m_signed, channel.canSign());
    m_form->setShown(m_key, channel.isSigned);
    m_form->setHint(m_type, channel.type == AlertChannel::Type::Heartbeat
                                ? tr("This channel receives no alerts. It is called once a minute, so that an external "
                                     "monitor can detect when the calls stop.")
                                : QString());
    m_form->setHint(m_url, channel.name.isEmpty() ? QString()
                                                  : tr("Or leave it empty, and set %1.").arg(channel.urlVariable()));
    m_submit->setEnabled(!channel.name.isEmpty());
}

void ChannelDialog::submit()
{
    m_submit->setEnabled(false);
    const auto secretIn = [](const QLineEdit* field) { return Secret(field->text().trimmed().toUtf8()); };
    whenDone(m_workspace.alerts().saveChannel(typed(), secretIn(m_url), secretIn(m_key)), this,
             [this](const Result<>& saved) {
                 m_submit->setEnabled(true);
                 if (m_banner->check(saved))
                     accept();
             });
}

} // namespace tidemark::ui
