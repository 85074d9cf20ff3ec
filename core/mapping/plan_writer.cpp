#include "core/mapping/plan_writer.h"

#include "core/hub/output_store.h"
#include "core/mapping/assessor.h"

namespace tidemark {
namespace {

constexpr std::size_t samplesInLine = 5;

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
    Assessor assessor(database, project, route);
    OutputStore outputs(database, route.strategy.id);
    std::vector<BrakePlan::Line> lines;
    for (const RiskStore::Tally& tally : tallies) {
        QHash<QByteArray, std::size_t> places;
        for (const RiskStore::Owed& owed : RiskStore(database, route.strategy.id).owed(tally)) {
            const Output output = *outputs.find(owed.recordId);
            if (output.state() != Output::State::Braked)
                continue;
            const Risk& risk = owed.risk;
            const QByteArray cause =
                Json::array({risk.field, DefinitionEdit::toJson(risk.edit), output.mapped.reason.toJson()}).toUtf8();
            if (!places.contains(cause)) {
                places.insert(cause, lines.size());
                lines.push_back(
                    {risk, nameOfEdited(risk.edit, project, route.strategy), output.mapped.reason, 0, tally.sent});
            }
            BrakePlan::Line& line = lines[places.value(cause)];
            ++line.rows;
            if (line.samples.size() < samplesInLine)
                line.samples.push_back(assessor.sampleOf(output, risk));
        }
    }
    std::ranges::stable_sort(lines, std::greater(), &BrakePlan::Line::rows);
    return lines;
}

} // namespace tidemark
