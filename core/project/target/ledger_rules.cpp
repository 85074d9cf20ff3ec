#include "core/project/target/ledger_rules.h"

#include "core/base/decimal.h"
#include "core/base/time.h"

#include <QHash>
#include <QRegularExpression>

#include <deque>

namespace tidemark {
namespace {

// A bill may have thousands of lines of one material. Its equal line is nearly always among the next few.
constexpr int linesSearched = 50;

bool isSameAmount(const Json& own, const Json& theirs)
{
    // As text, 1.10 may be a code. A ledger that pads amounts gives more zeros than that.
    static const QRegularExpression padded(R"(\A-?(0|[1-9]\d*)\.\d*00\z)");
    const bool isNumber = own.type() == Json::Type::Number || theirs.type() == Json::Type::Number;
    const std::optional<Decimal> amount = Decimal::parse(isVoid(own) ? "0" : own.text());
    return (isNumber || theirs.text().contains(padded)) && amount && amount == Decimal::parse(theirs.text());
}

bool isSameFlag(const Json& own, const Json& theirs)
{
    const auto flagIn = [](const Json& value) {
        const QString text = value.text().trimmed().toLower();
        return text == u"1" ? "true" : text == u"0" || text.isEmpty() ? "false" : text;
    };
    return (own.type() == Json::Type::Bool || theirs.type() == Json::Type::Bool) && flagIn(own) == flagIn(theirs);
}

/// A field for a date drops the time of day, and gives midnight back.
bool isSameDate(const QString& own, const QString& theirs)
{
    static const QRegularExpression date(R"(\A\d{4}[-/]\d\d?[-/]\d\d?)");
    if (!own.contains(date) || !theirs.contains(date))
        return false;
    const auto timeOf = [](const QString& text) { return parseTime(text, QTimeZone::utc()); };
    const std::optional<Instant> kept = timeOf(theirs);
    return kept && timeOf(own) && (kept == timeOf(own) || kept == timeOf(date.match(own).captured()));
}

bool meansTheSame(const LedgerRules& rules, const Json& own, const Json& theirs)
{
    if (theirs.isObject() || theirs.isArray())
        return isVoid(own) && isVoid(theirs);
    return own.text().trimmed() == theirs.text().trimmed() || isSameAmount(own, theirs) || isSameFlag(own, theirs) ||
           isSameDate(rules.inOwnZone(own.text()), theirs.text());
}

class Aligner {
public:
    /// With `trustsAbsent`, a member that the record does not show at all counts as unread, and else as empty.
    Aligner(const LedgerRules& rules, bool trustsAbsent) : m_rules(rules), m_trustsAbsent(trustsAbsent) {}

    Json align(const Json& own, const Json& theirs)
    {
        if (own.isObject() && (theirs.isObject() || isVoid(theirs)))
            return alignMembers(own, theirs);
        if (own.isArray() && (theirs.isArray() || isVoid(theirs)))
            return alignLines(own, theirs);
        return !own.isObject() && !own.isArray() && meansTheSame(m_rules, own, theirs) ? own : theirs;
    }

    bool metUnread = false;

private:
    Json alignMembers(const Json& own, const Json& theirs)
    {
        Json result = Json::object();
        for (const Json::Member& member : own.members()) {
            const bool isAbsent = theirs.isObject() && !memberLike(theirs, member.key);
            const bool isUnread =
                m_rules.unread.contains(member.key, Qt::CaseInsensitive) || (isAbsent && m_trustsAbsent);
            metUnread |= isUnread;
            result.addMember(member.key, isUnread ? member.value : align(member.value, valueLike(theirs, member.key)));
        }
        return result;
    }

    Json alignLines(const Json& own, const Json& theirs)
    {
        Json result = Json::array();
        std::vector<bool> isPaired(theirs.items().size());
        for (std::size_t line = 0; const int place : m_rules.pairLines(own, theirs)) {
            if (place >= 0) {
                result.append(align(own.items()[line], theirs.items()[place]));
                isPaired[place] = true;
            }
            ++line;
        }
        for (std::size_t place = 0; place < isPaired.size(); ++place) {
            const Json& line = theirs.items()[place];
            if (!isPaired[place])
                result.append(own.items().empty() ? line : align(own.items().front(), line));
        }
        return result;
    }

    const LedgerRules& m_rules;
    bool m_trustsAbsent;
};

/// Of a value, or of a reference to one.
QString textOfKey(const Json& value)
{
    return (value.members().empty() ? value : value.members().front().value).text().trimmed().toCaseFolded();
}

} // namespace

QString LedgerRules::inOwnZone(const QString& text) const
{
    static const QRegularExpression zoned(R"(\A\d{4}-\d\d-\d\d[T ]\d\d:[\d:.]+ ?(Z|[-+]\d\d(:?\d\d)?)\z)");
    const std::optional<Instant> time = text.contains(zoned) ? parseTime(text, zone) : std::nullopt;
    return time ? clockText(*time, zone) : text;
}

Json LedgerRules::aligned(const Json& own, const Json& theirs) const
{
    return Aligner(*this, false).align(own, theirs);
}

LedgerRules::Likeness LedgerRules::likeness(const Json& own, const Json& theirs) const
{
    Aligner aligner(*this, true);
    if (aligner.align(own, theirs) != own)
        return Likeness::Different;
    return aligner.metUnread ? Likeness::SameAsFarAsRead : Likeness::Same;
}

std::vector<int> LedgerRules::pairLines(const Json& own, const Json& theirs) const
{
    const std::vector<Json>& lines = own.items();
    const auto named = std::ranges::find_if(
        lineKeys, [&](const QString& name) { return !lines.empty() && memberLike(lines.front(), name); });
    const auto keyOf = [&](const Json& line) {
        return named == lineKeys.end() ? QString() : textOfKey(valueLike(line, *named));
    };
    QHash<QString, std::deque<int>> unpaired;
    for (int place = 0; const Json& line : theirs.items())
        unpaired[keyOf(line)].push_back(place++);

    // The lines that have not changed first, so that none of them takes another's place.
    std::vector<int> places(lines.size(), -1);
    for (const bool mustBeEqual : {true, false}) {
        for (std::size_t line = 0; line < lines.size(); ++line) {
            if (places[line] >= 0)
                continue;
            std::deque<int>& free = unpaired[keyOf(lines[line])];
            const auto end = free.begin() + std::min<std::ptrdiff_t>(std::ssize(free), linesSearched);
            const auto found = std::find_if(free.begin(), end, [&](int place) {
                return !mustBeEqual || likeness(lines[line], theirs.items()[place]) != Likeness::Different;
            });
            if (found != end) {
                places[line] = *found;
                free.erase(found);
            }
        }
    }
    return places;
}

const Json::Member* memberLike(const Json& object, const QString& name)
{
    const auto found = std::ranges::find_if(object.members(), [&](const Json::Member& member) {
        return member.key.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == object.members().end() ? nullptr : &*found;
}

const Json& valueLike(const Json& object, const QString& name)
{
    static const Json null;
    const Json::Member* member = memberLike(object, name);
    return member ? member->value : null;
}

bool isVoid(const Json& value)
{
    return QStringView(value.text()).trimmed().isEmpty() && std::ranges::all_of(value.items(), isVoid) &&
           std::ranges::all_of(value.members(), isVoid, &Json::Member::value);
}

} // namespace tidemark
