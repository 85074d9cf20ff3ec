#include "ui/editor/draft/variable_list.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace tidemark::ui {
namespace {

/// With a random ending, so that two variables of one name never share a secret by accident.
QString newSecretName(const QString& variableName)
{
    static const QRegularExpression other("[^A-Z0-9_]");
    const QString stem = variableName.toUpper().remove(other);
    return (stem.isEmpty() ? "SECRET" : stem) + u'_' +
           QString::number(QRandomGenerator::global()->bounded(0x100000, 0x1000000), 16).toUpper();
}

} // namespace

VariableRow::VariableRow(const std::function<void()>& edited, QPushButton* remove)
    : m_name(new QLineEdit), m_value(new QLineEdit),
      m_owner(comboBox({tr("Strategy"), tr("Connection"), tr("Workspace")})), m_secret(new QCheckBox(tr("Secret")))
{
    m_name->setObjectName("variableName");
    m_name->setAccessibleName(tr("Name"));
    m_name->setPlaceholderText(tr("Name"));
    m_name->setFixedWidth(112);
    m_value->setObjectName("variableValue");
    m_value->setAccessibleName(tr("Value"));
    m_owner->setObjectName("variableOwner");
    m_owner->setAccessibleName(tr("Belongs to"));
    m_owner->setFixedWidth(112);
    m_secret->setObjectName("variableSecret");
    setLayout(column({row({m_name, {m_value, 1}, m_owner, m_secret, remove}, 4), m_note}, 0));
    setFocusProxy(m_name);
    showSecrecy();

    connect(m_name, &QLineEdit::textEdited, this, edited);
    connect(m_value, &QLineEdit::textEdited, this, edited);
    connect(m_owner, &QComboBox::activated, this, edited);
    connect(m_secret, &QCheckBox::clicked, this, [this, edited](bool isSecret) {
        m_secretName = isSecret ? newSecretName(m_name->text()) : QString();
        if (!isSecret) // What was typed as a secret must not become a value in clear.
            m_value->clear();
        showSecrecy();
        edited();
    });
}

void VariableRow::showSecrecy()
{
    const bool isSecret = !m_secretName.isEmpty();
    m_secret->setChecked(isSecret);
    m_value->setEchoMode(isSecret ? QLineEdit::Password : QLineEdit::Normal);
    m_value->setPlaceholderText(isSecret ? tr("Leave empty to keep it") : tr("Value"));
    showText(m_note,
             isSecret ? tr("Kept in the keychain, or read from %1.").arg(environmentNameOf(m_secretName)) : QString());
}

OwnedVariable VariableRow::value() const
{
    Variable variable{.name = m_name->text().trimmed(), .secretName = m_secretName};
    if (variable.isSecret())
        variable.secret = Secret(m_value->text().toUtf8());
    else
        variable.value = m_value->text();
    return {variable, static_cast<OwnedVariable::Owner>(m_owner->currentIndex())};
}

void VariableRow::setValue(const OwnedVariable& owned)
{
    const Variable& variable = owned.variable;
    m_secretName = variable.secretName;
    showSecrecy();
    m_name->setText(variable.name);
    m_value->setText(variable.isSecret() ? QString::fromUtf8(variable.secret.reveal()) : variable.value);
    m_owner->setCurrentIndex(owned.owner);
}

VariableList::VariableList(Draft& draft) : RowList(VariableRow::tr("Add a variable"), "addVariable"), m_draft(draft)
{
    onEdited = [this] {
        const QScopedValueRollback storing(m_storing, true);
        m_draft.setVariables(sets());
    };
}

Draft::VariableSets VariableList::sets() const
{
    Draft::VariableSets sets;
    Variables* const byOwner[] = {&sets.strategy, &sets.connection, &sets.workspace};
    for (const OwnedVariable& owned : values()) {
        if (!owned.variable.name.isEmpty())
            byOwner[owned.owner]->push_back(owned.variable);
    }
    return sets;
}

void VariableList::reload()
{
    const Draft::VariableSets wanted = m_draft.variables();
    if (m_storing || wanted == sets())
        return;
    std::vector<OwnedVariable> all;
    for (const auto& [set, owner] :
         {std::pair(wanted.strategy, OwnedVariable::Strategy), std::pair(wanted.connection, OwnedVariable::Connection),
          std::pair(wanted.workspace, OwnedVariable::Workspace)}) {
        for (const Variable& variable : set)
            all.push_back({variable, owner});
    }
    setValues(all);
}

} // namespace tidemark::ui
