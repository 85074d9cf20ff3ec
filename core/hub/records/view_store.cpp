#include "core/hub/records/view_store.h"

namespace tidemark {

std::vector<RecordView> ViewStore::all()
{
    return m_database.query("SELECT definition FROM record_view WHERE strategy_id = ? ORDER BY name", {m_strategy})
        .all([](Rows& row) { return RecordView::fromJson(row.json()); });
}

void ViewStore::save(const RecordView& view)
{
    m_database.execute("INSERT OR REPLACE INTO record_view VALUES (?, ?, ?)", {m_strategy, view.name, view.toJson()});
}

bool ViewStore::remove(const QString& name)
{
    m_database.execute("DELETE FROM record_view WHERE strategy_id = ? AND name = ?", {m_strategy, name});
    return m_database.integer("SELECT changes()") > 0;
}

} // namespace tidemark
