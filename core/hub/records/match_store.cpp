#include "core/hub/records/match_store.h"

#include "core/hub/records/view_store.h"

namespace tidemark {
namespace {

Json storedTests(const std::vector<FieldTest>& tests)
{
    return Json::arrayOf(tests, &FieldTest::toJson);
}

} // namespace

std::vector<FieldTest> slowTestsOf(const RecordView& view)
{
    std::vector<FieldTest> tests = view.tests;
    std::erase_if(tests, [](const FieldTest& test) { return !test.field.isInJson(); });
    return tests;
}

bool MatchStore::keeps(const std::vector<FieldTest>& tests)
{
    return !tests.empty() && std::ranges::count(ViewStore(m_database, m_strategy).all(), tests, slowTestsOf) > 0;
}

Matches MatchStore::load(const std::vector<FieldTest>& tests, const QString& context)
{
    Rows row = m_database.query(
        "SELECT version_id, records FROM view_match WHERE strategy_id = ? AND tests = ? AND context = ?",
        {m_strategy, storedTests(tests), context});
    row.next();
    return {tests, context, row.integer(), RecordSet::unpack(row.bytes())};
}

void MatchStore::save(const Matches& matches)
{
    if (keeps(matches.tests)) {
        m_database.execute(
            "INSERT OR REPLACE INTO view_match VALUES (?, ?, ?, ?, ?)",
            {m_strategy, storedTests(matches.tests), matches.context, matches.versionId, matches.records.pack()});
    }
}

void MatchStore::dropUnused()
{
    std::vector<Json> used;
    for (const RecordView& view : ViewStore(m_database, m_strategy).all())
        used.push_back(storedTests(slowTestsOf(view)));
    for (const Json& tests :
         m_database.query("SELECT tests FROM view_match WHERE strategy_id = ?", {m_strategy}).all(&Rows::json)) {
        if (std::ranges::count(used, tests) == 0)
            m_database.execute("DELETE FROM view_match WHERE strategy_id = ? AND tests = ?", {m_strategy, tests});
    }
}

} // namespace tidemark
