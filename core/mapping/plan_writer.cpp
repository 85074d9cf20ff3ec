#include "core/mapping/plan_writer.h"

#include "core/hub/delivery/output_store.h"
#include "core/mapping/risk_assessor.h"

namespace tidemark {
namespace {

constexpr int linesInTally = 50;
constexpr int samplesInLine = 5;

QString nameOfEdited(const std::optional<DefinitionEdit>& edit, const Project& project, const Strategy& strategy)
{
    if (!edit || edit->kind != DefinitionEdit::Kind::Dictionary)
        return edit && edit->kind == DefinitionEdit::Kind::Strategy ? strategy.name : QString();
    const auto dictionary = std::ranges::find(project.dictionaries, edit->id, &Dictionary::id);
    return dictionary == project.dictionaries.end() ? QString() : dictionary->name;
}

} // namespace

std::vector<BrakePlan::Line> planLines(Database& database, const Project& project, const Route& route,
                                       const std::vector<RiskStore::Tally>& tallies)
{
    RiskAssessor assessor(database, project, route);
    OutputStore outputs(database, route.strategy.id);
    std::vector<BrakePlan::Line> lines;
    for (const RiskStore::Tally& tally : tallies) {
        for (const RiskStore::Group& group :
             RiskStore(database, route.strategy.id).brakedGroups(tally, linesInTally, samplesInLine)) {
            BrakePlan::Line line{group.risk, nameOfEdited(group.risk.edit, project, route.strategy), group.reason,
                                 group.rows, tally.sent};
            for (const qint64 recordId : group.records)
                line.samples.push_back(assessor.sampleOf(*outputs.find(recordId), group.risk));
            lines.push_back(std::move(line));
        }
    }
    std::ranges::stable_sort(lines, std::greater(), &BrakePlan::Line::rows);
    return lines;
}

} // namespace tidemark
