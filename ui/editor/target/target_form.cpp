#include "ui/editor/target/target_form.h"

#include "core/base/json_diff.h"
#include "core/project/target/request_template.h"
#include "core/project/variables/variables.h"
#include "ui/editor/draft/parameter_list.h"
#include "ui/editor/target/ledger_fields.h"
#include "ui/editor/target/target_starts.h"
#include "ui/widgets/banner.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace tidemark::ui {
namespace {

using Action = WriteAction;
using Holds = std::function<bool()>;

enum class TargetKind { Http, Table, Ledger };

/// Nothing unless that connection can be a target.
std::optional<TargetKind> kindOf(const Draft& draft, const QString& name)
{
    const Connection* connection = draft.project().findConnection(name.trimmed());
    if (!connection || !connection->type->canBeTarget())
        return std::nullopt;
    return connection->type->isLedger  ? TargetKind::Ledger
           : connection->type->isApi() ? TargetKind::Http
                                       : TargetKind::Table;
}

Holds deliversTo(const Draft& draft, TargetKind kind)
{
    return [&draft, kind] { return kindOf(draft, draft.value("target.connection").text()) == kind; };
}

bool isBatch(const Json& body)
{
    return std::ranges::count(placeholdersIn(body), QString(variables::rows), &Template::Placeholder::variable) > 0;
}

bool hasBatch(const Json& target)
{
    return isBatch(target["body"]) || isBatch(target["update"]["body"]) || isBatch(target["disable"]["body"]);
}

/// Lays `patch` over the target as one step, and drops the settings that this leaves without a meaning.
void change(Draft& draft, const QString& place, const Json& value)
{
    const Json edited = withValueAt(Json::object({{"target", draft.value("target")}}), place, value);
    // A whole new target is as it would be written, and any other edit is of what its preset says too.
    const Json preset = place == u"target" ? Json() : draft.presetOf("target", edited);
    Json target = edited["target"];
    for (const char* request : {"", "update.", "disable."}) {
        if (!isBatch(FieldPath(request + QString("body")).in(target)))
            target = withValueAt(target, request + QString("item"), {});
    }
    if (!hasBatch(target))
        target.remove("batch");
    for (const char* policy : {"on_disabled", "on_deleted", "on_filtered"}) {
        if (target["disable"].isNull() && target["form"].isNull() && target[policy].text() == u"disable")
            target.remove(policy);
    }
    draft.change([&](Strategy& strategy) {
        strategy.target = TargetDefinition(preset.isNull() ? target : mergePatch(preset, target));
    });
}

std::pair<Tone, QString> guaranteeOf(const TargetRules& target)
{
    if (target.ledger())
        return {Tone::Good,
                BoundForm::tr("Safe to retry: Kingdee is asked for each number before a record is created, and a "
                              "delivery that is interrupted resumes at its step.")};
    if (target.key())
        return {Tone::Good, BoundForm::tr("Safe to retry: each row is upserted by its key, so a killed process or a "
                                          "lost response causes no lost or duplicate rows.")};
    if (target.deduplicates(Action::Create))
        return {
            Tone::Good,
            BoundForm::tr("Safe to retry: after a killed process or a lost response, the request is resent with the "
                          "same key. No rows are lost, and none are duplicated if the target honours the key.")};
    if (target.isRepeatable(Action::Create))
        return {Tone::Good,
                BoundForm::tr("Safe to retry: after a killed process or a lost response, the request is resent. No "
                              "rows are lost, and none are duplicated if the target replaces existing rows.")};
    return {Tone::Warning, BoundForm::tr("Not safe to retry: if the response for a new row is lost, you must confirm "
                                         "whether the row arrived. An idempotency header or an upsert avoids this.")};
}

void addConnection(BoundForm& form)
{
    Draft& draft = form.draft();
    QComboBox* connection = form.addChoice("target.connection", BoundForm::tr("Delivers to"));
    const auto offer = [=, &draft] {
        QStringList titles{BoundForm::tr("No target: rows stay in the hub")};
        QStringList names{QString()};
        for (const Connection& one : draft.project().connections) {
            if (const std::optional<TargetKind> kind = kindOf(draft, one.name)) {
                const QString ways[] = {BoundForm::tr("%1, over HTTP"), BoundForm::tr("%1, into a table"),
                                        BoundForm::tr("%1, into its ledger")};
                titles.append(ways[static_cast<int>(*kind)].arg(one.name));
                names.append(one.name);
            }
        }
        setChoices(connection, titles, {});
        for (int index = 0; index < names.size(); ++index)
            connection->setItemData(index, names[index]);
    };
    const auto name = [&draft] { return draft.value("target.connection").text().trimmed(); };
    form.bind(
        connection,
        [=] {
            offer();
            connection->setCurrentIndex(connection->findData(name()));
        },
        [=, &draft] {
            const QString chosen = connection->currentData().toString();
            const Connection* former = draft.project().findConnection(name());
            if (chosen.isEmpty())
                change(draft, "target", {});
            else if (!former || former->type == draft.project().findConnection(chosen)->type)
                change(draft, "target.connection", chosen);
            else
                change(draft, "target", Json::object({{"connection", chosen}}));
        });

    auto* guarantee = new Banner;
    form.addWideField("guarantee", guarantee);
    form.bind(guarantee, [=, &draft] {
        Problems toldElsewhere;
        const std::shared_ptr<const TargetRules> target = draft.route(toldElsewhere).target;
        const std::pair<Tone, QString> said =
            target ? guaranteeOf(*target)
                   : std::pair(Tone::Neutral, BoundForm::tr("Nothing is sent. Paste a curl command, or add a REST API "
                                                            "or a database on the Connections page."));
        guarantee->say(said.first, said.second);
    });
}

void addTargetPreset(BoundForm& form)
{
    Draft& draft = form.draft();
    const auto presets = [&draft]() -> const std::vector<Preset>& {
        const Connection* connection = draft.project().findConnection(draft.strategy().target.connection());
        return (connection ? *connection->type : ConnectionType::plain()).targetPresets;
    };
    const auto chosen = [=, &draft] { return Preset::find(presets(), draft.strategy().target.preset()); };
    QComboBox* preset = form.addChoice("target.preset", BoundForm::tr("Writes"));
    form.showWhen({preset}, [=] { return !presets().empty(); });
    form.bind(
        preset,
        [=, &draft] {
            QStringList titles{deliversTo(draft, TargetKind::Ledger)() ? BoundForm::tr("Another form")
                                                                       : BoundForm::tr("A custom API")};
            for (const Preset& one : presets())
                titles.append(BoundForm::tr("The preset %1 (%2)").arg(one.name, one.title()));
            setChoices(preset, titles, {});
            preset->setCurrentIndex(chosen() ? static_cast<int>(chosen() - presets().data()) + 1 : 0);
        },
        [=, &draft] {
            const int index = preset->currentIndex() - 1;
            if (index >= 0 && chosen() == &presets()[index])
                return;
            // Leaving a preset keeps what it said; taking one starts from it.
            change(draft, "target",
                   index < 0 ? withValueAt(draft.value("target"), "preset", {})
                             : Json::object({{"connection", draft.value("target.connection")},
                                             {"preset", presets()[index].name}}));
        });
    form.bindPresetInputs(chosen);
}

/// The members of an object as a list of names and values, which stays while a name in it is being typed anew.
void addMembers(BoundForm& form, const QString& place, const QString& addCaption, const Holds& isWanted)
{
    ParameterList* list = form.bindParameters(
        place, [] { return Nesting::Nested; }, addCaption, "addMember");
    form.showWhen({list}, [=] { return isWanted() || !list->rows().empty(); });
}

void addBody(BoundForm& form, const QString& request, Action action)
{
    Draft& draft = form.draft();
    const QString place = request + ".body";
    const Json row("{{ROW}}");
    std::vector<std::pair<QString, Json>> shapes{
        {BoundForm::tr("The mapped row"), action == Action::Disable ? row : Json()},
        {BoundForm::tr("The row in an envelope"), Json::object({{"data", row}})},
        {BoundForm::tr("A batch: a list of rows"), "{{ROWS}}"},
        {BoundForm::tr("A batch in an envelope"), Json::object({{"items", "{{ROWS}}"}})}};
    if (action == Action::Disable)
        shapes.emplace_back(BoundForm::tr("None"), Json());
    QComboBox* shape = form.addChoice(request + ":shape", BoundForm::tr("Body"));
    for (const auto& one : shapes)
        shape->addItem(one.first);
    const auto shapeOf = [=](const Json& body) {
        return body.isNull() && action == Action::Disable ? 4 : (isBatch(body) ? 2 : 0) + (body.isObject() ? 1 : 0);
    };
    form.bind(
        shape,
        [=, &form, &draft] {
            const Json body = draft.value(place);
            const bool isUsual = body.isObject() || body == row || body == shapes[shapeOf(body)].second;
            shape->setCurrentIndex(isUsual ? shapeOf(body) : -1);
            form.setHint(shape,
                         isUsual ? QString() : BoundForm::tr("Defined on the JSON tab: %1").arg(body.plainText()));
        },
        [=, &draft] {
            if (!draft.value(place).isObject() || shape->currentIndex() != shapeOf(draft.value(place)))
                change(draft, place, shapes[shape->currentIndex()].second);
        });
    addMembers(form, place, BoundForm::tr("Add to the envelope"),
               [=, &draft] { return draft.value(place).isObject(); });
    addMembers(form, request + ".item", BoundForm::tr("Wrap each row of the batch"),
               [=, &draft] { return isBatch(draft.value(place)); });
}

void addRequest(BoundForm& form, const QString& place, Action action)
{
    form.bindChoice(place + ".method", BoundForm::tr("Method"),
                    {{"POST", "POST"}, {"PUT", "PUT"}, {"PATCH", "PATCH"}, {"DELETE", "DELETE"}});
    form.bindTemplate(place + ".path", BoundForm::tr("Path"),
                      action == Action::Create ? "/customers" : "/customers/{{TARGET_ID}}");
    addBody(form, place, action);
}

void addOtherRequest(BoundForm& form, const QString& place, Action action, const QString& text)
{
    Draft& draft = form.draft();
    const auto has = [=, &draft] { return !draft.value(place).isNull(); };
    QCheckBox* own = form.addFlag(place, text);
    form.bind(
        own, [=] { own->setChecked(has()); },
        [=, &draft] {
            Json request = Json::object({{"method", action == Action::Update ? "PUT" : "POST"}});
            if (const Json body = draft.value("target.body"); action == Action::Update && !body.isNull())
                request.set("body", body);
            change(draft, place, own->isChecked() ? request : Json());
        });
    form.addWhile(has, [&] { addRequest(form, place, action); });
}

void addBatch(BoundForm& form)
{
    form.addSection(BoundForm::tr("Batches"));
    form.bindNumber("target.batch.size", BoundForm::tr("Rows per request"), 1, 10'000, usualBatchSize);
    form.bindFlag("target.batch.atomic", BoundForm::tr("A refused batch stores none of its rows"));
    form.bindText("target.batch.results", BoundForm::tr("Results field"),
                  BoundForm::tr("Leave empty if one result covers the whole batch"));
    form.addWhile(
        [&draft = form.draft()] {
            return std::ranges::any_of(draft.value("target.batch").members(), [](const Json::Member& member) {
                return member.key != u"size" && member.key != u"atomic";
            });
        },
        [&] {
            form.bindCondition("target.batch.ok_when", BoundForm::tr("Accepted when"));
            form.bindText("target.batch.id", BoundForm::tr("Result's ID"),
                          BoundForm::tr("Optional: a field of a result"));
            form.bindText("target.batch.result_key", BoundForm::tr("Result's key"),
                          BoundForm::tr("Leave empty if results are in row order"));
            form.bindText("target.batch.row_key", BoundForm::tr("Row's key"),
                          BoundForm::tr("The matching mapped field, if its name differs"));
        });
}

void addListPaging(BoundForm& form)
{
    form.bindNumber("target.list.paging.size", BoundForm::tr("Page size"), 0, 100'000, 0)
        ->setSpecialValueText(BoundForm::tr("No paging"));
    form.showWhen({form.bindText("target.list.paging.page_param", BoundForm::tr("Page parameter")),
                   form.bindText("target.list.paging.size_param", BoundForm::tr("Size parameter"))},
                  [&draft = form.draft()] { return !draft.value("target.list.paging.size").isNull(); });
}

void addList(BoundForm& form)
{
    form.addSection(BoundForm::tr("Reading the target"),
                    BoundForm::tr("Used for comparisons. On the JSON tab, target.list accepts all source settings."));
    QLineEdit* path =
        form.addText("target.list.path", BoundForm::tr("List path"), BoundForm::tr("Optional, such as /customers"));
    Draft& draft = form.draft();
    const auto stored = [&draft] { return draft.value("target.list.path").text(); };
    form.bind(
        path, [=] { path->text() == stored() ? void() : path->setText(stored()); },
        [=, &draft] {
            path->text().isEmpty() ? change(draft, "target.list", {}) : change(draft, "target.list.path", path->text());
        });
    form.addWhile([&draft] { return !draft.value("target.list").isNull(); },
                  [&] {
                      form.bindText("target.list.rows", BoundForm::tr("Rows field"),
                                    BoundForm::tr("Such as data.rows"));
                      form.bindText("target.list.total", BoundForm::tr("Total field"),
                                    BoundForm::tr("Without it, a read is unproven"));
                      form.bindText("target.list.id", BoundForm::tr("Row ID"));
                      addListPaging(form);
                      form.bindCondition("target.list.ok_when", BoundForm::tr("Success when"));
                      form.bindCondition("target.list.enabled", BoundForm::tr("Enabled when"));
                  });
}

void addHttp(BoundForm& form)
{
    Draft& draft = form.draft();
    form.addSection(BoundForm::tr("New rows"));
    addRequest(form, "target", Action::Create);
    form.bindText("target.idempotency_header", BoundForm::tr("Idempotency"),
                  BoundForm::tr("Optional: a header, such as Idempotency-Key"));
    form.bindFlag("target.upsert", BoundForm::tr("This is an upsert: sending it twice leaves one row"));
    form.bindFlag("target.create_only", BoundForm::tr("It always creates a row: never send changes with it"));
    form.addSection(BoundForm::tr("Response fields"));
    form.bindCondition("target.ok_when", BoundForm::tr("Success when"));
    form.bindText("target.id", BoundForm::tr("ID field"), BoundForm::tr("Optional, such as data.id; sets TARGET_ID"));
    form.bindText("target.errors", BoundForm::tr("Errors field"),
                  BoundForm::tr("Optional: where a success lists what it refused"));
    form.addWhile([&draft] { return hasBatch(draft.value("target")) || !draft.value("target.batch").isNull(); },
                  [&] { addBatch(form); });
    form.addSection(BoundForm::tr("Changed rows"));
    addOtherRequest(form, "target.update", Action::Update, BoundForm::tr("Use a separate request for updates"));
    form.addSection(BoundForm::tr("Disabling a row"));
    addOtherRequest(form, "target.disable", Action::Disable, BoundForm::tr("The target has a disable request"));
    form.addSection(BoundForm::tr("Headers"));
    form.bindParameters("target.headers", QString(), BoundForm::tr("Add a header"), "addTargetHeader");
    addList(form);
}

void addTable(BoundForm& form)
{
    Draft& draft = form.draft();
    form.addSection(BoundForm::tr("Table"),
                    BoundForm::tr("Each mapped field is written to the column with the same name."));
    form.bindText("target.schema", BoundForm::tr("Schema"), BoundForm::tr("Connection default"));
    form.bindText("target.table", BoundForm::tr("Table"));
    form.bindWords("target.key", BoundForm::tr("Key"), BoundForm::tr("The columns of a unique index"));

    const std::vector<Json> ways{Json(), Json::object({{"set", Json::object()}}), Json::object({{"delete", true}})};
    const auto way = [&draft] {
        return draft.value("target.disable").isNull() ? 0 : draft.value("target.disable.delete").isTrue() ? 2 : 1;
    };
    QComboBox* disable =
        form.addChoice("target.disable", BoundForm::tr("To disable a row"),
                       {BoundForm::tr("Do nothing"), BoundForm::tr("Set columns"), BoundForm::tr("Delete it")});
    form.bind(
        disable, [=] { disable->setCurrentIndex(way()); },
        [=, &draft] {
            if (disable->currentIndex() != way())
                change(draft, "target.disable", ways[disable->currentIndex()]);
        });
    addMembers(form, "target.disable.set", BoundForm::tr("Add a column"), [=] { return way() == 1; });
}

void addPolicies(BoundForm& form)
{
    const BoundForm::Choice keep{"keep", BoundForm::tr("Leave it unchanged in the target")};
    const BoundForm::Choice disable{"disable", BoundForm::tr("Disable it in the target")};
    const BoundForm::Choice send{"send", BoundForm::tr("Send it like any other row")};
    const auto add = [&](const char* place, const QString& caption, const std::vector<BoundForm::Choice>& choices,
                         TargetPolicies::Policy TargetPolicies::*policy) {
        QComboBox* combo = form.bindChoice(place, caption, choices);
        // What holds where the draft says nothing depends on whether the target can disable, and on the fields.
        form.bind(combo, [=, &draft = form.draft()] {
            Problems toldElsewhere;
            if (const Route route = draft.route(toldElsewhere); route.target)
                combo->setCurrentIndex(combo->findData(nameOf(policyNames, route.policies().*policy)));
        });
    };
    form.addSection(BoundForm::tr("Rows that are no longer needed"));
    add("target.on_disabled", BoundForm::tr("Disabled"), {keep, disable, send}, &TargetPolicies::onDisabled);
    add("target.on_deleted", BoundForm::tr("Deleted"), {keep, disable}, &TargetPolicies::onDeleted);
    add("target.on_filtered", BoundForm::tr("Filtered out"), {keep, disable}, &TargetPolicies::onFiltered);
    form.addSection(BoundForm::tr("Change brake"));
    form.setHint(form.bindNumber("change_brake_percent", BoundForm::tr("Block above"), 0, 100,
                                 Strategy().changeBrakePercent, " %"),
                 BoundForm::tr("If a larger share of rows is disabled, emptied, replaced, or rewritten by an edit, you "
                               "must approve the changes."));
}

/// Has the names of a call for one row and of one for a batch. Which of them a request may use is checked elsewhere.
Scope scopeFor(const Draft& draft, const Json& row)
{
    Problems toldElsewhere;
    const Route route = draft.route(toldElsewhere);
    const RequestRow example{.recordId = 1, .sourceId = "123", .targetId = "456", .mapped = row};
    Scope scope =
        requestScope(route.zone, "…", example, {}, overlaid(route.strategy.inherited, route.strategy.variables));
    scope.values.insert(variables::rows, Json::array({row}));
    for (const MappedField& field : route.mapping.root.children)
        scope.values.insert(variables::row + u'.' + field.name, row[field.name]);
    return scope;
}

} // namespace

BoundForm* targetForm(Draft& draft, Workspace& workspace, const std::function<Json()>& mappedRow)
{
    auto* form = new BoundForm(draft, [=, &draft] { return scopeFor(draft, mappedRow()); });
    const Holds isHttp = deliversTo(draft, TargetKind::Http);
    const Holds isTable = deliversTo(draft, TargetKind::Table);
    const Holds isLedger = deliversTo(draft, TargetKind::Ledger);
    form->addWideField("target:starts", targetStarts(draft, workspace));
    addConnection(*form);
    addTargetPreset(*form);
    form->addWhile(isHttp, [&] { addHttp(*form); });
    form->addWhile(isTable, [&] { addTable(*form); });
    form->addWhile(isLedger, [&] { addLedgerFields(*form, workspace); });
    form->addWhile([=] { return isHttp() || isTable() || isLedger(); }, [&] { addPolicies(*form); });
    form->reload();
    return form;
}

} // namespace tidemark::ui
