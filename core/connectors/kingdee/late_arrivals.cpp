#include "core/connectors/kingdee/late_arrivals.h"

#include "core/base/json_parser.h"

namespace tidemark::kingdee {
namespace {

using Step = DeliveryStep::Kind;

bool shows(const LedgerTarget& target, const LedgerRecord& record, const Json& fields)
{
    return target.form().rules.likeness(fields, record.row) != LedgerRules::Likeness::Different;
}

/// Field by field, since a person may have edited others after the late save.
bool showsOlderValue(const LedgerTarget& target, const LedgerRecord& record, const Json& older, const Json& wanted)
{
    return std::ranges::any_of(wanted.members(), [&](const Json::Member& field) {
        const Json* before = older.find(field.key);
        return before && !shows(target, record, Json::object({field})) &&
               shows(target, record, Json::object({{field.key, *before}}));
    });
}

/// The unanswered step of `call` that explains why the row's own record is not as it was left. `record` is null where
/// the ledger no longer has it.
std::optional<Step> stepShownBy(const LedgerTarget& target, const LedgerRecord* record, const DeliveryAttempt& call,
                                const Output& output)
{
    const auto ifUnanswered = [&](Step step) {
        return call.steps.isUnanswered(step) ? std::optional(step) : std::nullopt;
    };
    if (output.presence == Output::Presence::Withdrawn)
        return record && record->isEnabled == true ? ifUnanswered(Step::Restore) : std::nullopt;
    if (record ? record->isEnabled == false : target.deletes())
        return ifUnanswered(Step::Disable);
    if (!record)
        return std::nullopt;
    const Json wanted = parseStoredJson(output.mapped.body);
    if (showsOlderValue(target, *record, parseStoredJson(call.body), wanted))
        return ifUnanswered(Step::Save);
    // With other values, a person has opened it to edit it.
    return target.isBehind(*record) && shows(target, *record, wanted) ? ifUnanswered(Step::Reopen) : std::nullopt;
}

DeliveryAttempt arrivalOf(DeliveryAttempt call, Step step, const QString& id)
{
    call.steps = {};
    call.steps.add(step, DeliveryStep::State::Done);
    call.targetId = id;
    return call;
}

} // namespace

Result<DeliveryBatch> findLateArrivals(const LedgerTarget& target, const std::shared_ptr<Client>& client,
                                       const Output& output, const DeliveryBatch& unanswered)
{
    DeliveryBatch arrivals;
    QSet<qint64> sought;
    for (const DeliveryAttempt& call : unanswered) {
        if (call.action != WriteAction::Create || !call.steps.isUnanswered(Step::Save) || sought.contains(call.digest))
            continue;
        sought.insert(call.digest);
        const Json row = parseStoredJson(call.body);
        TM_TRY(const std::vector<LedgerRecord> found, target.find(client, {{}, row}));
        for (const LedgerRecord& record : found) {
            if (record.id != output.targetId && record.isEnabled != false && shows(target, record, row))
                arrivals.push_back(arrivalOf(call, Step::Save, record.id));
        }
    }
    if (output.targetId.isEmpty())
        return arrivals;

    TM_TRY(const std::vector<LedgerRecord> own, target.find(client, {output.targetId, {}}));
    for (const DeliveryAttempt& call : unanswered) {
        if (call.targetId != output.targetId || call.action == WriteAction::Create)
            continue;
        if (const std::optional<Step> step = stepShownBy(target, own.empty() ? nullptr : &own.front(), call, output))
            arrivals.push_back(arrivalOf(call, *step, output.targetId));
    }
    return arrivals;
}

} // namespace tidemark::kingdee
