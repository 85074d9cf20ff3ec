#pragma once

#include "core/hub/db/database.h"
#include "core/hub/records/record_set.h"
#include "core/state/records/record_view.h"

namespace tidemark {

/// The records that pass some tests of their source's rows and their mapped ones.
struct Matches {
    std::vector<FieldTest> tests;
    /// All else that the answer depends on.
    QString context;
    /// Records with a later version have yet to be tested.
    qint64 versionId = 0;
    RecordSet records;
};

/// Those of the view's tests that read JSON, and so are slow.
std::vector<FieldTest> slowTestsOf(const RecordView& view);

/// Keeps the matches of one strategy's saved views, so that opening one tests only the records that have changed.
class MatchStore {
public:
    MatchStore(Database& database, qint64 strategyId) : m_database(database), m_strategy(strategyId) {}

    /// Whether a saved view has just these slow tests.
    bool keeps(const std::vector<FieldTest>& tests);
    /// With no records and no version, where none are kept that hold for `context`.
    Matches load(const std::vector<FieldTest>& tests, const QString& context);
    void save(const Matches& matches);
    /// Those that no saved view has a use for.
    void dropUnused();

private:
    Database& m_database;
    qint64 m_strategy;
};

} // namespace tidemark
