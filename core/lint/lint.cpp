#include "core/lint/lint.h"

#include "core/lint/fixed_times.h"
#include "core/lint/schedule_lint.h"
#include "core/project/credentials/credential_lifter.h"
#include "core/project/variables/variables.h"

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

std::function<void(Strategy&)> changeSource(const ConnectionType& type, Json change)
{
    return [&type, change = std::move(change)](Strategy& strategy) {
        const Preset* preset = type.findPreset(strategy.preset);
        strategy.source = changed(strategy.source, preset ? preset->definition : Json(), change);
        if (preset && strategy.source.members().empty())
            strategy.source = {};
    };
}

/// `value` with each time that ought to be in milliseconds, and is not, made so.
Json inMilliseconds(const QString& name, const Json& value, const ConnectionType& type)
{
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

    const bool isKnown = type.lists.millisecondParams.contains(name);
    if (isKnown && epochSeconds.match(value.text()).hasMatch())
        return QString(value.text() + "000");
    const Result<Template> parsed = Template::parse(value.text());
    if (!parsed || !parsed->isBare() || !(isKnown || saysSo.match(name).hasMatch()))
        return value;
    const Template::Placeholder& time = parsed->placeholders().front();
    const auto has = [&](Filter filter) { return std::ranges::count(time.steps, filter, &Template::Step::filter) > 0; };
    if (has(Filter::Milliseconds) || !(variables::isBound(time.variable) || time.variable.startsWith(u"DAYS_AGO_")))
        return value;
    return QString("{{" + time.variable + (has(Filter::Text) ? "|milliseconds|text}}" : "|milliseconds}}"));
}

void checkTimeUnits(const Source& source, const Json& written, const ConnectionType& type,
                    std::vector<LintFinding>& findings)
{
    const Message what = Message::tr("the source expects this time in milliseconds; with any other format the time "
                                     "window is wrong, and a pull reads all rows or none");
    const Message label = Message::tr("Send milliseconds");
    for (const Json::Member& param : source.endpoint.params.members()) {
        if (const Json right = inMilliseconds(param.key, param.value, type); right != param.value) {
            const Json change = Json::object({{"params", Json::object({{param.key, right}})}});
            findings.push_back({"source.params." + param.key, what, label, changeSource(type, change)});
        }
    }
    if (const Json right = inMilliseconds({}, written["passes"], type); right != written["passes"])
        findings.push_back({"source.passes", what, label, changeSource(type, Json::object({{"passes", right}}))});
}

void checkFixedTimes(const Source& source, const ConnectionType& type, std::vector<LintFinding>& findings)
{
    const Json change = mergePatch(source.endpoint.params, followingTheWindow(source.endpoint.params));
    for (const Json::Member& param : change.members()) {
        findings.push_back({"source.params." + param.key,
                            Message::tr("is a fixed time, so rows that were modified outside it are never read"),
                            Message::tr("Use the time window of each pull"),
                            changeSource(type, Json::object({{"params", Json::object({param})}}))});
    }
}

void checkPageSize(const Source& source, const ConnectionType& type, std::vector<LintFinding>& findings)
{
    const PageSize size = PageSize::of(source, type);
    const qint64 best = size.cap.value_or(Paging().size);
    Message what;
    if (!size.asked && size.cap)
        what =
            Message::tr("no page size is sent, so the source returns 10 rows per call although it allows %1").arg(best);
    else if (size.asked == PageSize::usualDefault)
        what = Message::tr("is still 10 rows, so a read makes far more calls than necessary");
    else if (size.cap && size.asked > size.cap)
        what = Message::tr("is above the source's limit, so every page is silently cut to %1 rows").arg(best);
    else
        return;

    Json change = Json::object();
    Json paging = Json::object();
    if (const QString& sizeParam = type.limits.pageSizeParam; !sizeParam.isEmpty()) {
        if (source.paging.style == Paging::Style::None)
            paging = Json::object({{"style", "page"}, {"page_param", type.limits.pageParam}});
        paging.set("size_param", sizeParam);
        if (source.endpoint.params[sizeParam].toInteger())
            change.set("params", Json::object({{sizeParam, Json()}}));
    }
    paging.set("size", best);
    change.set("paging", paging);
    findings.push_back(
        {"source.paging.size", what, Message::tr("Request %1 rows per page").arg(best), changeSource(type, change)});
}

void checkKey(const Source& source, const ConnectionType& type, std::vector<LintFinding>& findings)
{
    if (!source.id.isEmpty())
        return;
    LintFinding finding{"source.id", Message::tr("there is no key, so changed rows cannot be distinguished from new "
                                                 "ones; specify a field that never changes")};
    if (const QString key = type.lists.knownKey(source); !key.isEmpty()) {
        finding.fixLabel = Message::tr("Use \"%1\" as the key").arg(key);
        finding.fix = changeSource(type, Json::object({{"id", key}}));
    }
    findings.push_back(std::move(finding));
}

} // namespace

std::vector<LintFinding> lintStrategy(const Strategy& strategy, const Connection& connection, const Workload& workload)
{
    const ConnectionType& type = *connection.type;
    const Preset* preset = type.findPreset(strategy.preset);
    if (!strategy.pulls() || (!preset && !strategy.preset.isEmpty()))
        return {};

    Problems ignored;
    const Source source = strategy.resolve(type, {}, ignored);
    std::vector<LintFinding> findings;
    for (const ConnectionType::Mistake& mistake : type.lists.findMistakes(source))
        findings.push_back({mistake.place, mistake.what, mistake.fixLabel, changeSource(type, mistake.fix)});
    checkKey(source, type, findings);
    checkFixedTimes(source, type, findings);
    checkTimeUnits(source, strategy.source, type, findings);
    checkPageSize(source, type, findings);
    if (source.reach.lacksStart())
        findings.push_back({"since", Message::tr("is missing; this source can be read only in short time windows, so "
                                                 "an init needs the date of the oldest rows that you want")});
    if (std::optional<LintFinding> finding = checkCompensation(strategy.schedules, source))
        findings.push_back(std::move(*finding));
    if (std::optional<LintFinding> finding = checkDelivery(strategy))
        findings.push_back(std::move(*finding));
    for (const auto check : {checkBudget, checkLongBudget}) {
        if (std::optional<LintFinding> finding =
                type.isApi() ? check(strategy.schedules, source, connection, workload) : std::nullopt)
            findings.push_back(std::move(*finding));
    }
    return findings;
}

std::vector<LintFinding> findTypedCredentials(const Strategy& edited, const Project& project)
{
    Project withEdit = project;
    std::erase_if(withEdit.strategies, [&](const Strategy& stored) { return stored.id == edited.id; });
    withEdit.strategies.push_back(edited);
    const CredentialLifter lifter(withEdit);
    const std::vector<TypedCredential> stored = CredentialLifter(project).credentials();
    const auto fix = [lifted = lifter.lifted().strategies.back()](Strategy& strategy) { strategy = lifted; };

    std::vector<LintFinding> found;
    for (const TypedCredential& credential : lifter.credentials()) {
        if (credential.owner != edited.name)
            continue;
        // Moving one that is stored also has its versions, its watermark and the other strategies to see to.
        if (std::ranges::find(stored, credential.typed, &TypedCredential::typed) != stored.end()) {
            found.push_back(
                {credential.place, Message::tr("is a plain-text credential. %1").arg(typedCredentialsAdvice())});
        } else {
            found.push_back({credential.place, Message::tr("is a credential and would be stored in plain text"),
                             Message::tr("Store it in the keychain"), fix});
        }
    }
    return found;
}

std::vector<LintFinding> applyLintFixes(Strategy& strategy, const Connection& connection, const Workload& workload)
{
    constexpr std::size_t mostFixes = 100;
    std::vector<LintFinding> fixed;
    // One at a time, since a fix can settle a later mistake: larger pages may bring a schedule within the budget.
    while (fixed.size() < mostFixes) {
        const std::vector<LintFinding> found = lintStrategy(strategy, connection, workload);
        const auto next = std::ranges::find_if(found, [](const LintFinding& finding) { return bool(finding.fix); });
        if (next == found.end())
            break;
        next->fix(strategy);
        fixed.push_back(*next);
    }
    return fixed;
}

} // namespace tidemark
