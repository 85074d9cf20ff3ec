#pragma once

#include "core/base/time.h"
#include "core/expression/field_path.h"
#include "core/project/object_reader.h"

#include <span>

namespace tidemark {

/// Holds where a field, as text, equals a value.
struct Condition {
    FieldPath field;
    QString equals;

    bool holdsFor(const Json& json) const { return field.find(json) && field.in(json).text() == equals; }

    static std::optional<Condition> read(ObjectReader& parent, const QString& key);
};

/// Says what a reply means, where its status and its usual members do not. All the parts that it has must hold.
struct ReplyRule {
    /// After a Fault, a read is made again, and a write may or may not have been carried out.
    enum class Meaning { NoRows, Throttled, QuotaSpent, SignIn, BadSignature, Fault, Refused };

    std::optional<int> status;
    std::optional<Condition> when;
    /// Words that the reply has somewhere outside its rows, in any letter case.
    QString says;
    Meaning means = Meaning::Refused;
    /// How long a throttled caller has to rest.
    std::optional<Seconds> wait;

    bool holdsFor(int replyStatus, const Json& body) const;

    /// The system has not acted on the call, so even a write may be made again.
    bool turnsAway() const { return means >= Meaning::Throttled && means <= Meaning::BadSignature; }

    /// The first that holds. Null for none.
    static const ReplyRule* find(std::span<const ReplyRule> rules, int replyStatus, const Json& body);
    /// The member `replies`.
    static std::vector<ReplyRule> readAll(ObjectReader& parent);
};
inline constexpr Named<ReplyRule::Meaning> replyMeaningNames[] = {{ReplyRule::Meaning::NoRows, "no_rows"},
                                                                  {ReplyRule::Meaning::Throttled, "throttled"},
                                                                  {ReplyRule::Meaning::QuotaSpent, "quota_spent"},
                                                                  {ReplyRule::Meaning::SignIn, "sign_in"},
                                                                  {ReplyRule::Meaning::BadSignature, "bad_signature"},
                                                                  {ReplyRule::Meaning::Fault, "fault"},
                                                                  {ReplyRule::Meaning::Refused, "refused"}};

} // namespace tidemark
