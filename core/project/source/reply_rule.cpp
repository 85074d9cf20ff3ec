#include "core/project/source/reply_rule.h"

namespace tidemark {
namespace {

Condition readCondition(ObjectReader& reader)
{
    if (!reader.has("equals"))
        reader.reject("equals", Message::tr("is missing"));
    return {FieldPath(reader.requiredText("field")), reader.text("equals")};
}

} // namespace

std::optional<Condition> Condition::read(ObjectReader& parent, const QString& key)
{
    if (!parent.has(key))
        return std::nullopt;
    ObjectReader reader = parent.child(key);
    return readCondition(reader);
}

bool ReplyRule::holdsFor(int replyStatus, const Json& body) const
{
    return status.value_or(replyStatus) == replyStatus && (!when || when->holdsFor(body)) &&
           (says.isEmpty() || body.plainText().contains(says, Qt::CaseInsensitive));
}

const ReplyRule* ReplyRule::find(std::span<const ReplyRule> rules, int replyStatus, const Json& body)
{
    const auto rule =
        std::ranges::find_if(rules, [&](const ReplyRule& one) { return one.holdsFor(replyStatus, body); });
    return rule == rules.end() ? nullptr : &*rule;
}

std::vector<ReplyRule> ReplyRule::readAll(ObjectReader& parent)
{
    constexpr int longestWait = 900;
    std::vector<ReplyRule> rules(parent.list("replies").size());
    for (std::size_t i = 0; i < rules.size(); ++i) {
        ObjectReader reader = parent.item("replies", i);
        ReplyRule& rule = rules[i];
        if (reader.has("status"))
            rule.status = reader.integer("status", 0, 100, 599);
        if (!rule.status || reader.has("field"))
            rule.when = readCondition(reader);
        rule.says = reader.text("says").trimmed();
        rule.means = reader.choice("means", replyMeaningNames, std::nullopt);
        if (reader.has("wait_seconds"))
            rule.wait = Seconds(reader.integer("wait_seconds", 1, 1, longestWait));
    }
    return rules;
}

} // namespace tidemark
