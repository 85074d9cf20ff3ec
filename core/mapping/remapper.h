#pragma once

#include "core/hub/delivery/output_inserter.h"
#include "core/hub/delivery/output_store.h"
#include "core/hub/records/record_feed.h"
#include "core/hub/records/record_set.h"
#include "core/mapping/duplicate_finder.h"
#include "core/mapping/edit_finder.h"
#include "core/mapping/mapper.h"

namespace tidemark {

/// Maps the records of one backlog, and stores all that follows from each. It lasts one transaction.
class Remapper {
public:
    Remapper(Database& database, const Project& project, const Route& route, Mapper& mapper);

    /// Cuts `backlog` to those that it has done, where it is stopped, or has kept other writers waiting long enough.
    void mapSome(RecordFeed& backlog, const std::stop_token& stop);

private:
    struct Stretch {
        std::vector<Record> records;
        /// For those that have been mapped in memory.
        std::vector<std::optional<Mapper::Outcome>> outcomes;
    };

    void store(Stretch stretch, bool followsEdit);
    void storeFirst(const Record& record, Mapper::Outcome& outcome);
    void storeAgain(const Record& record, Mapper::Outcome& outcome, const Output& old, bool followsEdit);
    void noteEdit(const Output& old, Output& output);

    Database& m_database;
    Mapper& m_mapper;
    qint64 m_strategy;
    OutputStore m_outputs;
    OutputInserter m_inserter;
    EditFinder m_editFinder;
    DuplicateFinder m_duplicates;
    /// A backlog has a record once for each of its new versions.
    RecordSet m_done;
    /// A record that has changed and changed back since a backup may have been sent in between.
    bool m_mayHaveForgotten;
};

} // namespace tidemark
