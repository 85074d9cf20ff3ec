#pragma once

#include "core/mapping/mapper.h"
#include "core/mapping/twin_finder.h"
#include "core/model/brake_plan.h"
#include "core/model/source_fields.h"

namespace tidemark {

/// Sets what a row is owed beside what its target last accepted. It only reads, and lasts one transaction.
class Assessor {
public:
    Assessor(Database& database, const Project& project, const Route& route);

    std::vector<Risk> risksOf(const Output& output);
    /// One of those risks, in the row's own values.
    BrakePlan::Sample sampleOf(const Output& output, const Risk& risk);

private:
    struct Change;

    std::optional<TwinFinder::Twin> twinOf(const Output& output);
    std::optional<Change> changeOf(const Output& output);
    std::optional<Output::Mapped> byEditAlone(const Output& output, const Change& change);
    QStringList blanked(const Json& before, const QByteArray& after) const;
    QStringList emptiedAtSource(const Change& change, const QStringList& blankedAlready) const;
    QStringList droppedFromBody(const Output& output, const Change& change);
    std::optional<std::pair<QString, QString>> replacementIn(const Change& change) const;

    Database& m_database;
    const Route& m_route;
    Mapper m_mapper;
    TwinFinder m_twins;
    Likeness m_likeness;
    std::vector<SourceField> m_fieldsRead;
    /// The strategy's, once they are needed.
    std::vector<StrategyVersion> m_versions;
};

} // namespace tidemark
