#include "core/model/mistakes.h"

#include "core/model/credential_lifter.h"
#include "core/model/presets.h"
#include "core/model/schedule_mistakes.h"
#include "core/model/variables.h"

#include <QRegularExpression>

namespace tidemark {
namespace {

using Filter = Template::Filter;

/// Lays `change` over `own`, the user's patch over `preset`. What then says the same as the preset is left out, so
/// that the strategy goes on following it.
Json changed(const Json& own, const Json& preset, const Json& change)
{
    Json result = own.isObject() ? own : Json::object();
    for (const Json::Member& member : change.members()) {
        if (member.value == own[member.key])
            continue;
        const Json& shipped = preset[member.key];
        const Json value = member.value.isObject() ? changed(own[member.key], shipped, member.value) : member.value;
        if (value == shipped || value == Json::object())
            result.remove(member.key);
        else
            result.set(member.key, value);
    }
    return result;
}

std::function<void(Strategy&)> changeSource(ConnectionType type, Json change)
{
    return [type, change = std::move(change)](Strategy& strategy) {
        const Preset* preset = findPreset(type, strategy.preset);
        strategy.source = changed(strategy.source, preset ? preset->source : Json(), change);
        if (preset && strategy.source.members().empty())
            strategy.source = {};
    };
}

/// `value` with each time that ought to be in milliseconds, and is not, made so.
Json inMilliseconds(const QString& name, const Json& value, ConnectionType type)
{
    static const QRegularExpression yxcBound(R"(\Amodify_(start|end)_time\z)");
    static const QRegularExpression saysSo(R"((_ms|[a-z]Ms|[Mm]illis(econds)?)\z)");
    static const QRegularExpression epochSeconds(R"(\A\d{10}\z)");

    if (value.isArray())
        return Json::arrayOf(value.items(), [&](const Json& item) { return inMilliseconds(name, item, type); });
    if (value.isObject()) {
        Json object = Json::object();
        for (const Json::Member& member : value.members())
            object.addMember(member.key, inMilliseconds(member.key, member.value, type));
        return object;
    }

    const bool isYxcBound = type == ConnectionType::Yxc && yxcBound.match(name).hasMatch();
    if (isYxcBound && epochSeconds.match(value.text()).hasMatch())
        return QString(value.text() + "000");
    const Result<Template> parsed = Template::parse(value.text());
    if (!parsed || !parsed->isBare() || !(isYxcBound || saysSo.match(name).hasMatch()))
        return value;
    const Template::Placeholder& time = parsed->placeholders().front();
    const auto has = [&](Filter filter) { return std::ranges::count(time.steps, filter, &Template::Step::filter) > 0; };
    if (has(Filter::Milliseconds) || !(variables::isBound(time.variable) || time.variable.startsWith(u"DAYS_AGO_")))
        return value;
    return QString("{{" + time.variable + (has(Filter::Text) ? "|milliseconds|text}}" : "|milliseconds}}"));
}

void checkTimeUnits(const Source& source, const Json& written, ConnectionType type, std::vector<Mistake>& mistakes)
{
    const Message what = Message::tr("the source takes this time in milliseconds; in any other form the window is "
                                     "wrong, and a pull reads every row or none");
    const Message label = Message::tr("Send milliseconds");
    for (const Json::Member& param : source.endpoint.params.members()) {
        if (const Json right = inMilliseconds(param.key, param.value, type); right != param.value) {
            const Json change = Json::object({{"params", Json::object({{param.key, right}})}});
            mistakes.push_back({"source.params." + param.key, what, label, changeSource(type, change)});
        }
    }
    if (const Json right = inMilliseconds({}, written["passes"], type); right != written["passes"])
        mistakes.push_back({"source.passes", what, label, changeSource(type, Json::object({{"passes", right}}))});
}

void checkPageSize(const Source& source, ConnectionType type, std::vector<Mistake>& mistakes)
{
    const PageSize size = PageSize::of(source, type);
    const qint64 best = size.cap.value_or(Paging().size);
    Message what;
    if (!size.asked && type == ConnectionType::Yxc)
        what = Message::tr("no page size is sent, so the source gives 10 rows a call where it could give %1").arg(best);
    else if (size.asked == PageSize::usualDefault)
        what = Message::tr("is left at 10 rows, so a read makes far more calls than it needs");
    else if (size.cap && size.asked > size.cap)
        what = Message::tr("is above the source's cap, so every page is cut to %1 rows in silence").arg(best);
    else
        return;

    Json change = Json::object();
    Json paging = Json::object();
    if (type == ConnectionType::Yxc) {
        if (source.paging.style == Paging::Style::None)
            paging = Json::object({{"style", "page"}, {"page_param", "page"}});
        paging.set("size_param", QString(PageSize::yxcParam));
        if (source.endpoint.params[PageSize::yxcParam].toInteger())
            change.set("params", Json::object({{PageSize::yxcParam, Json()}}));
    }
    paging.set("size", best);
    change.set("paging", paging);
    mistakes.push_back(
        {"source.paging.size", what, Message::tr("Ask for %1 rows a page").arg(best), changeSource(type, change)});
}

/// Empty where only a look at the rows can tell.
QString knownKey(const Source& source, ConnectionType type)
{
    for (const Preset& preset : presetsFor(type)) {
        if (type == ConnectionType::Yxc || preset.source["params"]["FormId"] == source.endpoint.params["FormId"])
            return preset.source["id"].text();
    }
    return {};
}

void checkKey(const Source& source, ConnectionType type, std::vector<Mistake>& mistakes)
{
    if (!source.id.isEmpty())
        return;
    Mistake mistake{"source.id", Message::tr("there is no key, so a changed row cannot be told from a new one; name "
                                             "the field that never changes")};
    if (const QString key = knownKey(source, type); !key.isEmpty()) {
        mistake.fixLabel = Message::tr("Use \"%1\" as the key").arg(key);
        mistake.fix = changeSource(type, Json::object({{"id", key}}));
    }
    mistakes.push_back(std::move(mistake));
}

void checkMethod(const Source& source, ConnectionType type, std::vector<Mistake>& mistakes)
{
    Json change = Json::object();
    if (savesAYxcRecord(source.endpoint))
        change.set("method", "GET");
    if (source.detail && savesAYxcRecord(source.detail->endpoint))
        change.set("detail", Json::object({{"method", "GET"}}));
    if (type == ConnectionType::Yxc && !change.members().empty()) {
        mistakes.push_back({"source.method",
                            Message::tr("a POST to this Kingdee path saves a record; lists are read with GET"),
                            Message::tr("Use GET"), changeSource(type, change)});
    }
}

} // namespace

std::vector<Mistake> findMistakes(const Strategy& strategy, const Connection& connection, const Workload& workload)
{
    const ConnectionType type = connection.type();
    const Preset* preset = findPreset(type, strategy.preset);
    if (!strategy.pulls() || type == ConnectionType::Database || (!preset && !strategy.preset.isEmpty()))
        return {};

    Problems ignored;
    const Source source = strategy.resolve(type, {}, ignored);
    std::vector<Mistake> mistakes;
    checkMethod(source, type, mistakes);
    checkKey(source, type, mistakes);
    checkTimeUnits(source, strategy.source, type, mistakes);
    checkPageSize(source, type, mistakes);
    if (std::optional<Mistake> mistake = checkCompensation(strategy.schedules, source))
        mistakes.push_back(std::move(*mistake));
    if (std::optional<Mistake> mistake = checkBudget(strategy.schedules, source, connection, workload))
        mistakes.push_back(std::move(*mistake));
    return mistakes;
}

std::vector<Mistake> findTypedCredentials(const Strategy& edited, const Project& project)
{
    Project withEdit = project;
    std::erase_if(withEdit.strategies, [&](const Strategy& stored) { return stored.id == edited.id; });
    withEdit.strategies.push_back(edited);
    const CredentialLifter lifter(withEdit);
    const std::vector<TypedCredential> stored = CredentialLifter(project).credentials();
    const auto fix = [lifted = lifter.lifted().strategies.back()](Strategy& strategy) { strategy = lifted; };

    std::vector<Mistake> found;
    for (const TypedCredential& credential : lifter.credentials()) {
        if (credential.owner != edited.name)
            continue;
        // Moving one that is stored also has its versions, its watermark and the other strategies to see to.
        if (std::ranges::find(stored, credential.typed, &TypedCredential::typed) != stored.end()) {
            found.push_back(
                {credential.place, Message::tr("is a credential in clear. %1").arg(typedCredentialsAdvice())});
        } else {
            found.push_back({credential.place, Message::tr("is a credential, and would be stored in clear"),
                             Message::tr("Keep it in the keychain"), fix});
        }
    }
    return found;
}

std::vector<Mistake> fixMistakes(Strategy& strategy, const Connection& connection, const Workload& workload)
{
    constexpr std::size_t mostFixes = 100;
    std::vector<Mistake> fixed;
    // One at a time, since a fix can settle a later mistake: larger pages may bring a schedule within the budget.
    while (fixed.size() < mostFixes) {
        const std::vector<Mistake> found = findMistakes(strategy, connection, workload);
        const auto next = std::ranges::find_if(found, [](const Mistake& mistake) { return bool(mistake.fix); });
        if (next == found.end())
            break;
        next->fix(strategy);
        fixed.push_back(*next);
    }
    return fixed;
}

} // namespace tidemark
