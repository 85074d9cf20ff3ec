#include "core/connectors/ledger_files.h"

#include "core/base/crypto.h"

namespace tidemark {

QString stateFile(const QString& folder, const char* purpose, const QByteArray& owner)
{
    return folder.isEmpty() ? QString() : folder + u'/' + purpose + u'-' + QString::number(digest(owner), 16);
}

Pacer pacerOf(const Connection& connection, const CallEnvironment& environment)
{
    const QByteArray ledger = connection.ledgerKey().toUtf8();
    return {stateFile(environment.stateFolder, "pace", ledger), connection.pace(), environment.clock,
            stateFile(environment.paceFolder, "pace", ledger)};
}

BudgetCounter budgetCounterOf(const Connection& connection, const QString& stateFolder, const QString& paceFolder,
                              Clock& clock)
{
    const QByteArray ledger = connection.ledgerKey().toUtf8();
    return {{stateFile(stateFolder, "budget", ledger), stateFile(paceFolder, "budget", ledger)},
            connection.budget,
            connection.zone(),
            clock};
}

} // namespace tidemark
