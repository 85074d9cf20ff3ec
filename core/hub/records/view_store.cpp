#include "core/hub/records/view_store.h"

#include "core/hub/records/match_store.h"

namespace tidemark {

std::vector<RecordView> ViewStore::all()
{
    return m_database.query("SELECT definition FROM record_view WHERE strategy_id = ? ORDER BY name", {m_strategy})
        .all([](Rows& row) { return RecordView::fromJson(row.json()); });
}

void ViewStore::save(const RecordView& view)
{
    m_database.execute("INSERT OR REPLACE INTO record_view VALUES (?, ?, ?)", {m_strategy, view.name, view.toJson()});
    MatchStore(m_database, m_strategy).dropUnused();
}

bool ViewStore::remove(const QString& name)
{
    m_database.execute("DELETE FROM record_view WHERE strategy_id = ? AND name = ?", {m_strategy, name});
    const bool wasThere = m_database.integer("SELECT changes()") > 0;
    MatchStore(m_database, m_strategy).dropUnused();
    return wasThere;
}

} // namespace tidemark
