#pragma once

#include "core/project/connection/ledger_choice.h"

#include <QTabWidget>

class QComboBox;

namespace tidemark::ui {

class ConnectionForm;

/// Asks for each connection of a project whether it leads to the same ledger or to another, and takes no answer for
/// granted.
class LedgerForms : public QTabWidget {
    Q_OBJECT

public:
    explicit LedgerForms(const std::vector<Connection>& connections);

    /// Fails, after showing the first tab that is not finished, unless all are.
    Result<std::vector<LedgerChoice>> choices();

private:
    enum Answer { Same, Another };

    struct Question {
        Connection original;
        QComboBox* answer;
        ConnectionForm* form;
    };

    std::vector<Question> m_questions;
};

} // namespace tidemark::ui
