#pragma once

#include "core/demo/sandbox/options.h"
#include "core/demo/sandbox/system.h"
#include "core/demo/sandbox/table.h"

#include <QRandomGenerator>

#include <map>

namespace tidemark::sandbox {

/// The tables of all the sources, and what their users do to them.
class Ledger {
public:
    Ledger(const Options& options, const Table::Now& now);

    /// Throws std::out_of_range where the system has no such table.
    Table& table(System system, const QString& name) { return m_tables.at({system, name}); }

    /// Edits, adds, disables or deletes one row somewhere.
    void makeOneChange();
    /// Adds the rows that Fault::DirtyRows describes, or takes them away again.
    void setDirty(bool dirty);
    /// Adds three CRM customers of a type that none has had: 3, then 4, and so on.
    void addCustomersOfNewType();

private:
    struct DirtyRows {
        Table* table;
        QStringList ids;
    };

    std::map<std::pair<System, QString>, Table> m_tables;

    std::mutex m_mutex;
    QRandomGenerator m_dice;
    std::vector<DirtyRows> m_dirtyRows;
    int m_lastCustomerType = 2;
};

} // namespace tidemark::sandbox
