#include "core/qeasy/report.h"

#include "core/base/names.h"

#include <algorithm>

namespace tidemark::qeasy {
namespace {

constexpr Named<Outcome> outcomeNames[] = {{Outcome::Changed, "changed"},
                                           {Outcome::Assumed, "assumed"},
                                           {Outcome::Kept, "kept"},
                                           {Outcome::Dropped, "dropped"},
                                           {Outcome::Converted, "converted"}};

} // namespace

Message Note::outcomeText() const
{
    switch (outcome) {
    case Outcome::Changed:
        return Message::tr("Changed");
    case Outcome::Assumed:
        return Message::tr("Assumed");
    case Outcome::Kept:
        return Message::tr("Kept, not applied");
    case Outcome::Dropped:
        return Message::tr("Dropped");
    case Outcome::Converted:
        break;
    }
    return Message::tr("Converted");
}

Json Note::toJson() const
{
    return Json::object({{"place", place}, {"outcome", nameOf(outcomeNames, outcome)}, {"note", what.text()}});
}

void Report::add(Outcome outcome, const QString& place, const Message& what)
{
    m_notes.push_back({place, outcome, what});
}

void Report::keep(const QString& place, const Json& value, const Message& why)
{
    QString key = place;
    for (int repeat = 2; m_kept.find(key); ++repeat)
        key = place + u'#' + QString::number(repeat);
    m_kept.addMember(key, value);
    add(Outcome::Kept, place, why);
}

void Report::take(const Report& other)
{
    m_notes.insert(m_notes.end(), other.m_notes.begin(), other.m_notes.end());
    for (const Json::Member& member : other.m_kept.members())
        m_kept.set(member.key, member.value);
}

std::vector<Note> Report::notes() const
{
    std::vector<Note> sorted = m_notes;
    std::ranges::stable_sort(sorted, {}, &Note::outcome);
    return sorted;
}

QString placeIn(const QString& parent, const QString& key)
{
    return parent.isEmpty() ? key : parent + u'.' + key;
}

} // namespace tidemark::qeasy
