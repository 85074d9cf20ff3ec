#include "core/connectors/yxc/yxc_target.h"

#include "core/connectors/yxc/yxc_connector.h"
#include "core/connectors/yxc/yxc_crypto.h"

namespace tidemark::yxc {
namespace {

using kingdee::LedgerRecord;
using kingdee::Stage;

/// What YXC's forms have besides a Form.
struct YxcForm {
    /// The source preset of the same name.
    Json source;
    /// What its operations call it.
    QString entity;
    /// The fields that its list has. Any other takes a detail.
    QStringList listed;
    /// The fields of the head and of a line that a save takes and does not work out by itself.
    QStringList kept;
    QStringList keptInLines;
    /// The numbers that its save takes as text.
    QStringList asText;
    /// By the name that a save has for a field, the one that a detail has.
    Json readAs;

    static YxcForm of(const kingdee::Form& form)
    {
        const Json& entry = form.entry;
        const Preset* preset = yxcConnector().type().findPreset(form.name);
        return {preset ? preset->definition : Json(),
                entry["entity"].text(),
                entry["listed"].texts(),
                entry["kept"].texts(),
                entry["kept_in_lines"].texts(),
                entry["as_text"].texts(),
                entry["read_as"]};
    }
};

/// With `change` applied to each plain value, at any depth, that has one of these names.
Json changedUnder(const Json& json, const QStringList& names, const std::function<Json(const Json&)>& change)
{
    if (json.isArray())
        return Json::arrayOf(json.items(), [&](const Json& item) { return changedUnder(item, names, change); });
    Json changed = json.isObject() ? Json::object() : json;
    for (const Json::Member& member : json.members()) {
        const bool isNamed = names.contains(member.key) && !member.value.text().isEmpty();
        changed.addMember(member.key, isNamed ? change(member.value) : changedUnder(member.value, names, change));
    }
    return changed;
}

/// YXC does not say whether a field that an update leaves out is kept, so those that are not mapped are sent back.
Json withKept(Json saved, const Json& mapped, const Json& former, const QStringList& kept)
{
    const bool setsPrice = mapped.find("tax_price") || mapped.find("amount") || mapped.find("all_amount");
    for (const QString& name : kept) {
        const QString byNumber = name.endsWith(u"_id") ? name.chopped(3) + "_number" : QString();
        const bool isReplaced = mapped.find(byNumber) && mapped[byNumber].text() != former[byNumber].text();
        if (!mapped.find(name) && !isReplaced && !isVoid(former[name]) && former[name].text() != u"0" &&
            !(name == u"price" && setsPrice))
            saved.addMember(name, former[name]);
    }
    return saved;
}

/// The first reference that the row has and the record shows as empty.
QString droppedReference(const Json& own, const Json& theirs)
{
    for (std::size_t line = 0; line < std::min(own.items().size(), theirs.items().size()); ++line) {
        if (const QString name = droppedReference(own.items()[line], theirs.items()[line]); !name.isEmpty())
            return name;
    }
    for (const Json::Member& member : own.members()) {
        const Json* kept = theirs.find(member.key);
        const bool isReference = member.key.endsWith(u"_number") || member.key.endsWith(u"_id");
        if (isReference && !isVoid(member.value) && kept && !kept->isNull() &&
            (isVoid(*kept) || kept->text() == u"0") && member.value.text() != u"0")
            return member.key + " = " + member.value.text();
        if (const QString name = droppedReference(member.value, theirs[member.key]); !name.isEmpty())
            return name;
    }
    return {};
}

class YxcTarget final : public kingdee::LedgerTarget {
public:
    YxcTarget(Settings settings, bool ignoresWarnings)
        : LedgerTarget(std::move(settings)), m_form(YxcForm::of(form())), m_ignoresWarnings(ignoresWarnings)
    {
    }

    Json list() const override
    {
        const bool needsDetails = std::ranges::any_of(settings().outline.members(), [this](const Json::Member& field) {
            return !m_form.listed.contains(field.key) && !form().rules.unread.contains(field.key);
        });
        const Json details = Json::object({{"detail", Json::object({{"required", needsDetails}})}});
        return m_form.source.merged(details).merged(settings().listPatch);
    }

    /// Its bills have no state for being void.
    bool deletes() const override { return form().rules.holdsDocuments; }
    bool submitsApart() const override { return false; }

    Result<std::vector<LedgerRecord>> find(const std::shared_ptr<Client>& client, const Sought& sought) const override
    {
        const bool byId = !sought.id.isEmpty();
        const QString wanted = byId ? sought.id : sought.row[form().rules.codeField].text().trimmed();
        const Json& detail = m_form.source["detail"];
        const auto isAbsence = [&](const Answer& answer) {
            return answer.body["errcode"].text() == detail["missing_when"]["equals"].text();
        };
        TM_TRY(const Answer answer, client->call({.endpoint = {Method::Get, detail["path"].text(),
                                                               Json::object({{byId ? "id" : "number", wanted}})},
                                                  .isAbsence = isAbsence}));
        if (answer.absent || (answer.body["errcode"].text() == u"0" && isVoid(answer.body["data"])))
            return {};
        const LedgerRecord record = recordOf(client->connection(), client->secret(), answer.body["data"]);
        if (record.id.isEmpty() || (byId ? record.id : record.number).compare(wanted, Qt::CaseInsensitive) != 0)
            return fail(Error::Kind::BadData, Message::tr("The response is not the record %1.").arg(wanted));
        return std::vector{record};
    }

    Call saveCall(const Json& row, const LedgerRecord* present) const override
    {
        Json body = savedRow(row, present);
        if (present) {
            body = withKept(body, row, present->row, m_form.kept);
            body.set(form().idField, present->id);
            if (const QString& lines = form().rules.totals.lines; form().rules.holdsDocuments && body.find(lines))
                body.set(lines, linesWithKept(body[lines], row[lines], present->row[lines]));
        }
        if (settings().stage == Stage::Submitted)
            body.set("operation_key", "submit");
        if (m_ignoresWarnings)
            body.set("ignore_warn", true);
        Call call = writeCall(m_form.source["path"].text(),
                              changedUnder(body, m_form.asText, [](const Json& value) { return value.text(); }));
        if (present) // It sends decrypted values back, which nobody has asked to have stored.
            call.write->shownBody = withoutPrivate(call.write->body);
        return call;
    }

    Call stepCall(DeliveryStep::Kind step, const QString& id) const override
    {
        using Kind = DeliveryStep::Kind;
        const char* operation = step == Kind::Audit ? "audit" : step == Kind::Reopen ? "unaudit" : "delete";
        return writeCall("/jdy/v2/sys/common_operate", Json::object({{"entity_number", m_form.entity},
                                                                     {"operate_type", operation},
                                                                     {"ids", Json::array({id})},
                                                                     {"ignore_warn", m_ignoresWarnings}}));
    }

    bool confirms(const Json& reply) const override { return reply["errcode"].text() == u"0"; }

    Saved savedIn(const Json& reply) const override
    {
        const QString& id = FieldPath("data.ids.0").in(reply).text();
        return {id, reply["data"]["id_number_map"][id].text()};
    }

    Message flawOf(const Json& row, const LedgerRecord* before, const LedgerRecord& after) const override
    {
        if (const Message ofLines = LedgerTarget::flawOf(row, before, after); !ofLines.isEmpty())
            return ofLines;
        const QString dropped = droppedReference(row, form().rules.aligned(row, after.row));
        return dropped.isEmpty()
                   ? Message()
                   : Message::tr("Kingdee saved the record without %1. Check that it exists there.").arg(dropped);
    }

    Message untakenIn(const Json& row, const LedgerRecord& saved) const override
    {
        const QString unknown = unshownIn(row, saved.row, {});
        return unknown.isEmpty() ? LedgerTarget::untakenIn(row, saved)
                                 : Message::tr("Kingdee does not show %1 in the saved record. Check the name. If it is "
                                               "right, add it to the target's unread.")
                                       .arg(unknown);
    }

    Json lostBy(const LedgerRecord& before, const LedgerRecord& after) const override
    {
        Json lost = Json::object();
        for (const Json::Member& field : before.row.members()) {
            const bool isMapped =
                settings().outline.find(field.key) ||
                std::ranges::count(m_form.readAs.members(), Json(field.key), &Json::Member::value) > 0;
            if (field.value.isArray() && !isMapped && !isVoid(field.value) && isVoid(after.row[field.key]))
                lost.addMember(field.key, field.value);
        }
        return lost.members().empty() ? Json() : withoutPrivate(lost);
    }

private:
    /// The first filled field that neither the preset nor the record has. A save drops a misspelt one without a word.
    QString unshownIn(const Json& own, const Json& theirs, const QString& prefix) const
    {
        for (const Json::Member& field : own.members()) {
            if (isVoid(field.value) || form().rules.unread.contains(field.key, Qt::CaseInsensitive))
                continue;
            const Json* shown = theirs.find(field.key);
            if (!shown && !form().entry["fields"].find(prefix + field.key))
                return field.key;
            if (!shown || shown->items().empty() || field.value.items().empty())
                continue;
            if (QString inner = unshownIn(field.value.items().front(), shown->items().front(), field.key + u'.');
                !inner.isEmpty())
                return inner;
        }
        return {};
    }

    Json withoutPrivate(const Json& json) const
    {
        return changedUnder(json, m_form.source["encrypted"].texts(), [](const Json&) { return "***"; });
    }

    LedgerRecord recordOf(const Connection& connection, const Secret& secret, const Json& listed) const override
    {
        const Secret key = Secrets::of(YxcLogin::of(connection), secret).client;
        Json row = changedUnder(listed, m_form.source["encrypted"].texts(),
                                [&](const Json& value) { return decrypt(value.text(), key).value_or(value.text()); });
        for (const Json::Member& field : m_form.readAs.members()) {
            if (const Json* value = row.find(field.value.text()))
                row.set(field.key, Json(*value));
        }
        const QString& stage = row["bill_status"].text();
        return {row[form().idField].text(), row[form().rules.codeField].text(),
                stage == u"C"   ? Stage::Audited
                : stage == u"B" ? Stage::Submitted
                                : Stage::Saved,
                std::nullopt, row};
    }

    /// Nor is it said whether a line that is left out is removed, so a new line takes the place of one that goes.
    std::vector<int> placesOfLines(const Json& own, const Json& theirs) const override
    {
        std::vector<int> places = form().rules.pairLines(own, theirs);
        const QSet<int> taken(places.begin(), places.end());
        int spare = 0;
        for (int& place : places) {
            while (taken.contains(spare))
                ++spare;
            if (place < 0 && spare < std::ssize(theirs.items()) && form().rules.holdsDocuments)
                place = spare++;
        }
        return places;
    }

    Json linesWithKept(const Json& saved, const Json& mapped, const Json& former) const
    {
        Json lines = Json::array();
        for (const int place : form().rules.pairLines(mapped, former)) {
            const std::size_t line = lines.items().size();
            lines.append(withKept(saved.items()[line], mapped.items()[line], place < 0 ? Json() : former.items()[place],
                                  m_form.keptInLines));
        }
        return lines;
    }

    YxcForm m_form;
    bool m_ignoresWarnings;
};

} // namespace

const kingdee::Forms& targetForms()
{
    static const kingdee::Forms forms(":/presets/kingdee-yxc-targets.json");
    return forms;
}

std::shared_ptr<const TargetRules> readTarget(ObjectReader& reader, const TargetContext& context)
{
    const kingdee::Form* form = targetForms().find(reader.text("form").trimmed());
    if (!form) {
        reader.reject("preset", Message::tr("is missing"));
        reader.skipRest();
        return nullptr;
    }
    const bool isDocument = form->rules.holdsDocuments;
    YxcTarget::Settings settings = YxcTarget::Settings::read(reader, context, *form, isDocument);
    if (!isDocument && settings.stage != Stage::Saved)
        reader.reject("state", Message::tr("must be saved, because YXC does not audit master data"));
    return std::make_shared<YxcTarget>(std::move(settings), reader.flag("ignore_warnings"));
}

} // namespace tidemark::yxc
