#pragma once

#include "core/mapping/duplicate_finder.h"
#include "core/mapping/mapper.h"
#include "core/project/source/source_fields.h"
#include "core/state/delivery/brake_plan.h"

namespace tidemark {

/// Sets what a row is owed beside what its target last accepted. It only reads, and lasts one transaction.
class RiskAssessor {
public:
    RiskAssessor(Database& database, const Project& project, const Route& route);

    std::vector<Risk> risksOf(const Output& output);
    /// One of those risks, in the row's own values.
    BrakePlan::Sample sampleOf(const Output& output, const Risk& risk);

private:
    struct Change;

    std::optional<DuplicateFinder::Twin> duplicateOf(const Output& output);
    std::optional<Change> changeOf(const Output& output);
    std::optional<Output::Mapped> byEditAlone(const Output& output, const Change& change);
    QStringList blanked(const Json& before, const QByteArray& after) const;
    QStringList emptiedAtSource(const Change& change, const QStringList& blankedAlready) const;
    QStringList droppedFromBody(const Output& output, const Change& change);
    std::optional<std::pair<QString, QString>> replacementIn(const Change& change) const;

    Database& m_database;
    const Route& m_route;
    Mapper m_mapper;
    DuplicateFinder m_duplicates;
    SimilarFieldFinder m_similar;
    std::vector<SourceField> m_fieldsRead;
    /// The strategy's, once they are needed.
    std::vector<StrategyVersion> m_versions;
};

} // namespace tidemark
