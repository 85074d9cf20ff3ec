#include "core/demo/sandbox/ledger.h"

#include "core/demo/sandbox/crm/rows.h"
#include "core/demo/sandbox/galaxy/forms.h"
#include "core/demo/sandbox/shop/rows.h"
#include "core/demo/sandbox/yxc/lists.h"

namespace tidemark::sandbox {
namespace {

/// A table that people work in, and its share of their changes.
struct Workplace {
    System system;
    const char* table;
    int percent;
};

constexpr Workplace workplaces[] = {
    {System::Yxc, "material", 40},  {System::Yxc, "customer", 25},   {System::Yxc, "sal_order", 6},
    {System::Rest, "customer", 12}, {System::Galaxy, "material", 9}, {System::Galaxy, "customer", 3},
    {System::Shop, "sales_out", 5},
};

const Workplace& workplaceAt(int percentile)
{
    for (const Workplace& workplace : workplaces) {
        percentile -= workplace.percent;
        if (percentile < 0)
            return workplace;
    }
    return workplaces[0];
}

QStringList addDirtyRows(Table& table, System system)
{
    const Shape& shape = table.shape();
    // A Galaxy row is read by its primary key, and cannot be without one.
    const QStringList keyless = table.add(system == System::Galaxy ? 0 : 3);
    for (const QString& id : keyless)
        table.edit(id, Json::object({{shape.idField, Json()}}));
    const QStringList twins = table.add(2);
    for (const QString& id : twins)
        table.edit(id, Json::object({{shape.codeField, "TEMP-001"}}));
    const QStringList undated = table.add(3, std::nullopt);
    return keyless + twins + undated + table.add(1, -std::chrono::days(400));
}

} // namespace

Ledger::Ledger(const Options& options, const Table::Now& now) : m_dice(options.seed)
{
    const auto addTable = [&](System system, const Shape& shape) {
        m_tables.try_emplace({system, shape.name}, shape, options.seed, shape.scale.rowsFor(options.rows), now);
    };
    for (const yxc::List& list : yxc::lists())
        addTable(System::Yxc, list.shape);
    addTable(System::Rest, crm::customerShape());
    addTable(System::Shop, shop::salesShape());
    for (const galaxy::Form& form : galaxy::forms())
        addTable(System::Galaxy, form.shape);
}

void Ledger::makeOneChange()
{
    const std::lock_guard lock(m_mutex);
    const Workplace& workplace = workplaceAt(m_dice.bounded(100));
    Table& changed = table(workplace.system, workplace.table);
    const QString id = changed.anyId(m_dice.generate());

    const int kind = m_dice.bounded(100);
    if (kind < 2)
        changed.remove(id);
    else if (kind < 8 && changed.shape().hasDisabledRows)
        changed.setEnabled(id, false);
    else if (kind < 28)
        changed.add(1);
    else
        changed.revise(id);
}

void Ledger::setDirty(bool dirty)
{
    const std::lock_guard lock(m_mutex);
    if (!dirty) {
        for (const DirtyRows& rows : std::exchange(m_dirtyRows, {})) {
            for (const QString& id : rows.ids)
                rows.table->remove(id);
        }
    } else if (m_dirtyRows.empty()) {
        for (auto& [key, table] : m_tables) {
            if (key.second == u"material" || key.second == u"customer")
                m_dirtyRows.push_back({&table, addDirtyRows(table, key.first)});
        }
    }
}

void Ledger::addCustomersOfNewType()
{
    const std::lock_guard lock(m_mutex);
    Table& customers = table(System::Rest, "customer");
    const Json patch = Json::object({{"customerType", ++m_lastCustomerType}});
    for (const QString& id : customers.add(3))
        customers.edit(id, patch);
}

} // namespace tidemark::sandbox
