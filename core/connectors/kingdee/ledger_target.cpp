#include "core/connectors/kingdee/ledger_target.h"

#include "core/base/decimal.h"
#include "core/base/json_parser.h"
#include "core/connectors/kingdee/ledger_mapping.h"
#include "core/connectors/kingdee/ledger_sender.h"
#include "core/project/identity/tenant_finder.h"

#include <QRegularExpression>

namespace tidemark::kingdee {
namespace {

constexpr Named<Stage> stageNames[] = {
    {Stage::Saved, "saved"}, {Stage::Submitted, "submitted"}, {Stage::Audited, "audited"}};
constexpr Named<bool> reopeningNames[] = {{false, "hold"}, {true, "reopen"}};

/// A document's reversal is only ever proposed, so proposing it is safe. Master data is in use by other people.
TargetPolicies usualPolicies(const Form& form, bool canDisable)
{
    using Policy = TargetPolicies::Policy;
    if (!canDisable)
        return {};
    const Policy whenGone = form.rules.holdsDocuments ? Policy::Disable : Policy::Keep;
    return {Policy::Disable, whenGone, whenGone};
}

/// The first number that differs by more than a ledger's rounding explains. Both are aligned.
Message changedAmountIn(const QString& name, const Json& own, const Json& theirs)
{
    for (std::size_t line = 0; line < std::min(own.items().size(), theirs.items().size()); ++line) {
        if (Message found = changedAmountIn(name, own.items()[line], theirs.items()[line]); !found.isEmpty())
            return found;
    }
    for (const Json::Member& member : own.members()) {
        if (Message found = changedAmountIn(member.key, member.value, theirs[member.key]); !found.isEmpty())
            return found;
    }
    const std::optional<Decimal> sent = Decimal::parse(own.text());
    const std::optional<Decimal> stored = Decimal::parse(theirs.text());
    if (!sent || !stored || sent->distanceTo(*stored) < Decimal(1).shifted(-2))
        return {};
    return Message::tr("Kingdee stored %1 in %2 instead of %3. If Kingdee calculates this field, do not map it.")
        .arg(stored->trimmed(0).text(), name, own.text());
}

/// The record's lines that are none of the row's, counted from 1: "2, 5".
QString unpairedLines(const LedgerRules& rules, const Json& own, const Json& theirs)
{
    const std::vector<int> places = rules.pairLines(own, theirs);
    const QSet<int> paired(places.begin(), places.end());
    QStringList numbers;
    for (int place = 0; place < std::ssize(theirs.items()); ++place) {
        if (!paired.contains(place))
            numbers.append(QString::number(place + 1));
    }
    return numbers.join(", ");
}

} // namespace

LedgerTarget::Settings LedgerTarget::Settings::read(ObjectReader& reader, const TargetContext& context, Form form,
                                                    bool canDisable)
{
    form.rules.unread += reader.texts("unread");
    form.rules.zone = context.connection.zone();
    fitToMapping(form, context.outline, reader);
    const TargetPolicies policies = TargetPolicies::read(reader, canDisable, usualPolicies(form, canDisable));
    return {context.connection.name,
            std::move(form),
            context.outline,
            reader.choice("state", stageNames, Stage::Saved),
            reader.choice("on_audited", reopeningNames, false),
            policies,
            reader.freeObject("list")};
}

Message LedgerTarget::faultOf(const Json& row) const
{
    return faultOfRow(form(), m_settings.outline, row);
}

bool LedgerTarget::isBehind(const LedgerRecord& record) const
{
    const bool isStageKnown = submitsApart() || m_settings.stage != Stage::Submitted;
    return isStageKnown && record.stage < m_settings.stage && record.isEnabled != false;
}

Message LedgerTarget::flawOf(const Json& row, const LedgerRecord* before, const LedgerRecord& after) const
{
    for (const Json::Member& list : row.members()) {
        const Json::Member* theirs = memberLike(after.row, list.key);
        if (!list.value.isArray() || !theirs)
            continue;
        const qint64 sent = std::ssize(list.value.items());
        const qint64 kept = std::ssize(theirs->value.items());
        // Master data may keep the contacts that other people have added.
        const qint64 had =
            before && !form().rules.holdsDocuments ? std::ssize(valueLike(before->row, list.key).items()) : 0;
        if (kept >= sent && kept <= sent + had)
            continue;
        const Message advice = kept < sent ? Message::tr("Correct the lines there, and the delivery continues.")
                                           : Message::tr("Remove line %1 there, and the delivery continues.")
                                                 .arg(unpairedLines(form().rules, list.value, theirs->value));
        return Message::tr("After the save, %1 has %Ln line(s) in Kingdee instead of %2. %3", nullptr, kept)
            .arg(list.key, sent, advice);
    }
    return {};
}

Message LedgerTarget::untakenIn(const Json& row, const LedgerRecord& saved) const
{
    return changedAmountIn({}, row, form().rules.aligned(row, saved.row));
}

Identity LedgerTarget::identity(const Connection& connection) const
{
    const Variables none;
    TenantFinder finder(none);
    finder.addLogin(connection);
    return {connection.baseUrl.toString(), u'/' + form().name, finder.found(), form().idField,
            Identity::accountOf(connection)};
}

/// So that asking for a later state makes the rows owed that were sent before.
qint64 LedgerTarget::bodyDigest() const
{
    return static_cast<qint64>(m_settings.stage) * 2;
}

std::unique_ptr<Sender> LedgerTarget::openSender(const Connection& connection, const Variables& /*variables*/,
                                                 const CallEnvironment& environment, CallListener& listener) const
{
    return openLedgerSender(*this, connection, environment, listener);
}

PlannedCall LedgerTarget::preview(const Connection& /*connection*/, const DeliveryBatch& batch) const
{
    const DeliveryAttempt& attempt = batch.front();
    const Json row = parseStoredJson(attempt.body);
    const bool disables = attempt.action == WriteAction::Disable;
    if (const Message fault = disables ? Message() : faultOf(row); !fault.isEmpty())
        return {.action = attempt.action, .problem = fault};

    const LedgerRecord present{attempt.targetId};
    const Call call = disables ? stepCall(DeliveryStep::Kind::Disable, attempt.targetId)
                               : saveCall(row, attempt.action == WriteAction::Create ? nullptr : &present);
    QString request = "POST " + call.endpoint.path;
    if (!disables && m_settings.stage != Stage::Saved) {
        request = (m_settings.stage == Stage::Audited ? Message::tr("%1, then audit") : Message::tr("%1, then submit"))
                      .arg(request)
                      .text();
    }
    return {attempt.action, request, call.write->body};
}

Target::Listed LedgerTarget::readListed(const Connection& connection, const Secret& secret, const Json& row) const
{
    const LedgerRecord record = recordOf(connection, secret, row);
    Json mapped = Json::object();
    for (const Json::Member& field : m_settings.outline.members()) {
        const Json::Member* theirs = memberLike(record.row, field.key);
        if (theirs && !form().rules.unread.contains(field.key, Qt::CaseInsensitive))
            mapped.addMember(field.key, theirs->value);
    }
    return {mapped, record.isEnabled, isBehind(record)};
}

Call LedgerTarget::writeCall(const QString& path, const Json& body)
{
    return {.endpoint = {Method::Post, path},
            .write = Call::Write{.method = "POST", .body = body, .hasKnownErrors = true}};
}

Json LedgerTarget::savedRow(const Json& row, const LedgerRecord* present) const
{
    return savedValue(row, present ? present->row : Json(), !present);
}

std::vector<int> LedgerTarget::placesOfLines(const Json& own, const Json& theirs) const
{
    return form().rules.pairLines(own, theirs);
}

Json LedgerTarget::savedValue(const Json& own, const Json& theirs, bool isNew) const
{
    if (own.isArray()) {
        Json lines = Json::array();
        for (const int place : placesOfLines(own, theirs)) {
            const Json former = place < 0 ? Json() : theirs.items()[place];
            Json line = savedValue(own.items()[lines.items().size()], former, place < 0);
            if (const Json& id = valueLike(former, form().lineIdField); line.isObject() && !isVoid(id))
                line = Json::object({{form().lineIdField, id}}).merged(line);
            lines.append(std::move(line));
        }
        return lines;
    }
    if (!own.isObject()) {
        const bool clears = isVoid(own) && (own.isNull() || !theirs.isString());
        return !clears                               ? own
               : theirs.type() == Json::Type::Number ? Json(0)
               : theirs.type() == Json::Type::Bool   ? Json(false)
                                                     : Json("");
    }
    static const QRegularExpression timeName("date|time", QRegularExpression::CaseInsensitiveOption);
    Json saved = Json::object();
    for (const Json::Member& member : own.members()) {
        const bool isTime = member.value.isString() && member.key.contains(timeName);
        const Json value = isTime ? Json(form().rules.inOwnZone(member.value.text())) : member.value;
        const Json::Member* former = memberLike(theirs, member.key);
        const bool hasNothingToClear = isNew || (former && isVoid(former->value));
        if (!isVoid(value) || !hasNothingToClear)
            saved.addMember(member.key, savedValue(value, former ? former->value : Json(), isNew));
    }
    return saved;
}

} // namespace tidemark::kingdee
