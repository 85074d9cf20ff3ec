#include "ui/maintenance/ledger_forms.h"

#include "ui/dialogs/connection_form.h"

#include <QComboBox>
#include <QScrollArea>

namespace tidemark::ui {

LedgerForms::LedgerForms(const std::vector<Connection>& connections)
{
    setObjectName("ledgers");
    setFixedSize(760, 330);
    for (Connection connection : connections) {
        connection.id = 0;
        const Question question{
            connection, comboBox({tr("The same: %1").arg(ledgerText(connection)), tr("Another ledger or system")}),
            new ConnectionForm};
        question.answer->setObjectName("ledgerAnswer");
        question.answer->setAccessibleName(tr("Ledger"));
        question.answer->setPlaceholderText(tr("Which ledger does \"%1\" lead to?").arg(connection.name));
        question.answer->setCurrentIndex(-1);
        question.form->lockIdentity();
        question.form->hide();
        connect(question.answer, &QComboBox::activated, this, [question](int answer) {
            question.form->load(answer == Same ? question.original : withoutLedger(question.original), false);
            question.form->show();
        });
        addTab(holder(column({question.answer, {scrolling(column({question.form, spring})), 1}})),
               literalCaption(connection.name));
        m_questions.push_back(question);
    }
}

Result<std::vector<LedgerChoice>> LedgerForms::choices()
{
    std::vector<LedgerChoice> all;
    for (const Question& question : m_questions) {
        setCurrentIndex(static_cast<int>(all.size()));
        const std::optional<Connection> connection =
            question.answer->currentIndex() < 0 ? std::nullopt : question.form->read(true);
        if (!connection)
            return invalid(Message::tr("Say which ledger \"%1\" leads to.").arg(question.original.name));
        all.push_back({*connection, question.form->secret()});
    }
    return all;
}

} // namespace tidemark::ui
