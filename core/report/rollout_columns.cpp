#include "core/report/rollout_columns.h"

namespace tidemark {

std::vector<Column<Rollout::Item>> rolloutColumns()
{
    return {{Message::tr("Step"), [](const Rollout::Item& item) { return title(item.step); }},
            {Message::tr("State"), [](const Rollout::Item& item) { return title(item.state); }},
            {Message::tr("Evidence"), [](const Rollout::Item& item) { return item.evidence.text(); }}};
}

std::vector<Column<TrialDay>> trialDayColumns()
{
    using C = Column<TrialDay>;
    return {{Message::tr("Day"), [](const TrialDay& day) { return day.date.toString(Qt::ISODate); }},
            C::count(Message::tr("Pulls"), &TrialDay::pulls),
            C::count(Message::tr("New or changed"), &TrialDay::rows),
            C::count(Message::tr("Unfinished reads"), &TrialDay::unfinished),
            C::count(Message::tr("Drift"),
                     [](const TrialDay& day) {
                         return day.checks + day.drift > 0 ? std::optional(day.drift) : std::nullopt;
                     }),
            {Message::tr("Modification times"),
             [](const TrialDay& day) { return day.modified ? windowText(day.modified) : QString(); }}};
}

} // namespace tidemark
