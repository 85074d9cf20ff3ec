#include "core/state/reconcile/live_comparison.h"

#include "core/base/names.h"

namespace tidemark {

namespace {

using Finding = LiveComparison::Finding;
using Fix = LiveComparison::Fix;

constexpr Named<Finding> findingNames[] = {{Finding::NotAsked, "not_asked"},
                                           {Finding::Same, "same"},
                                           {Finding::Differs, "differs"},
                                           {Finding::Absent, "absent"},
                                           {Finding::Unknown, "unknown"}};
constexpr Named<Fix> liveFixNames[] = {
    {Fix::None, "none"}, {Fix::Pull, "pull"}, {Fix::Send, "send"}, {Fix::Recreate, "recreate"}};

} // namespace

Json LiveComparison::Line::toJson() const
{
    return Json::object({{"field", field},
                         {"source", source},
                         {"hub", hub},
                         {"target", target},
                         {"source_differs", sourceDiffers},
                         {"target_differs", targetDiffers}});
}

QString LiveComparison::text() const
{
    QStringList sentences{verdict.text(), source.note.text(), target.note.text()};
    sentences.removeAll(QString());
    return sentences.join(u'\n');
}

Json LiveComparison::toJson() const
{
    return Json::object({{"agrees", agrees},
                         {"summary", text()},
                         {"source", nameOf(findingNames, source.finding)},
                         {"target", nameOf(findingNames, target.finding)},
                         {"fix", nameOf(liveFixNames, fix)},
                         {"fields", Json::arrayOf(lines, &Line::toJson)},
                         {"requests", requests.size()}});
}

} // namespace tidemark
