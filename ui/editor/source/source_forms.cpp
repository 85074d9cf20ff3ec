#include "ui/editor/source/source_forms.h"

#include "ui/dialogs/preset_fields.h"
#include "ui/editor/draft/curl_dialog.h"
#include "ui/editor/draft/variable_list.h"
#include "ui/editor/scheduling/schedule_fields.h"
#include "ui/editor/source/line_fields.h"
#include "ui/editor/source/shaping_fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace tidemark::ui {
namespace {

std::function<bool()> readsApi(const Draft& draft, bool wanted = true)
{
    return [&draft, wanted] { return draft.type().isApi() == wanted; };
}

void addIdentity(BoundForm& form)
{
    Draft& draft = form.draft();
    form.bindText("name", BoundForm::tr("Name"));
    QComboBox* connection = form.addChoice("connection", BoundForm::tr("Connection"));
    form.bind(
        connection,
        [=, &draft] {
            setChoices(connection, draft.project().connectionNames(), {});
            connection->setCurrentIndex(connection->findText(draft.value("connection").text()));
        },
        [=, &draft] {
            // Nothing that describes an API fits a table.
            const Connection* chosen = draft.project().findConnection(connection->currentText());
            if (chosen->type->medium == draft.type().medium)
                return draft.set("connection", chosen->name);
            draft.change([&](Strategy& strategy) {
                strategy.connection = chosen->name;
                strategy.preset.clear();
                strategy.source = {};
            });
        });

    QComboBox* preset = form.addChoice("preset", BoundForm::tr("Reads"));
    const auto presets = [&draft] { return draft.type().presets; };
    form.bind(
        preset,
        [=, &draft] {
            QStringList titles{draft.type().isApi() ? BoundForm::tr("A custom API")
                                                    : BoundForm::tr("A table or a view")};
            QStringList names{QString()};
            for (const Preset& one : presets()) {
                titles.append(BoundForm::tr("The preset %1 (%2)").arg(one.name, one.title()));
                names.append(one.name);
            }
            setChoices(preset, titles, {});
            preset->setCurrentIndex(static_cast<int>(names.indexOf(draft.strategy().preset)));
        },
        [=, &draft] {
            draft.setPreset(preset->currentIndex() == 0 ? QString() : presets().at(preset->currentIndex() - 1).name);
        });
    form.bindPresetInputs([&draft] { return draft.type().findPreset(draft.strategy().preset); });
}

void addOrigin(BoundForm& form)
{
    Draft& draft = form.draft();
    form.bindText("name", BoundForm::tr("Name"));
    QComboBox* from = form.addChoice("from", BoundForm::tr("Uses records of"), pullerNames(draft.project()));
    form.bind(
        from,
        [=, &draft] {
            from->setCurrentIndex(from->findText(draft.strategy().from));
            from->setEnabled(draft.strategy().id == 0);
        },
        [=, &draft] { draft.set("from", from->currentText()); });
    form.setHint(from, BoundForm::tr("That strategy reads the source. This one has its own mapping, filter, target and "
                                     "schedules. You cannot change this choice after saving."));
    form.setHint(
        form.bindWords("group_by", BoundForm::tr("Group by"), BoundForm::tr("Optional: fields, such as order_no")),
        BoundForm::tr("Rows with the same values become one record, with the rows as the list GROUP. Choose "
                      "this before the first save."));
}

void addSourceTable(BoundForm& form)
{
    form.addSection(
        BoundForm::tr("Table"),
        BoundForm::tr(
            "It is only read, in ranges of its key. Press Test to get suggestions for the key and the time column."));
    form.bindText("source.schema", BoundForm::tr("Schema"), BoundForm::tr("Connection default"));
    form.bindText("source.table", BoundForm::tr("Table"));
    form.bindPaths("source.columns", BoundForm::tr("Columns"), BoundForm::tr("All, or names with commas between them"));
}

void addReach(BoundForm& form)
{
    form.addSection(BoundForm::tr("Time range"));
    form.setHint(form.bindText("since", PresetFields::sinceCaption(), BoundForm::tr("Optional, such as 2027-01-05")),
                 PresetFields::sinceHint());
    form.addWhile(readsApi(form.draft()), [&] {
        QSpinBox* longest = form.bindNumber("source.longest_window_seconds", BoundForm::tr("Longest window"), 0,
                                            1'000'000'000, 0, BoundForm::tr(" s"));
        form.setHint(longest,
                     BoundForm::tr("If the API refuses a longer time window. A day has 86400 s. Probe finds it."));
        QSpinBox* history = form.bindNumber("source.history_days", BoundForm::tr("Days listed"), 0, 20'000, 0);
        form.setHint(history, BoundForm::tr("If the API refuses a start that lies further back."));
        for (QSpinBox* limit : {longest, history})
            limit->setSpecialValueText(BoundForm::tr("No limit"));
    });
}

void addParent(BoundForm& form)
{
    Draft& draft = form.draft();
    QComboBox* parent = form.addChoice("source.parent", BoundForm::tr("Read it"));
    const auto others = [&draft] {
        QStringList names = pullerNames(draft.project());
        names.removeAll(draft.strategy().name);
        return QStringList(QString()) + names;
    };
    form.bind(
        parent,
        [=, &form, &draft] {
            QStringList titles;
            for (const QString& name : others())
                titles.append(name.isEmpty() ? BoundForm::tr("Once")
                                             : BoundForm::tr("For each record of %1").arg(name));
            setChoices(parent, titles, {});
            parent->setCurrentIndex(static_cast<int>(others().indexOf(draft.strategy().parent())));
            form.setHint(parent, parent->currentIndex() == 0
                                     ? QString()
                                     : BoundForm::tr("Use that record's fields in the request, as in {{PARENT.id}}."));
        },
        [=, &draft] {
            draft.set("source.parent",
                      parent->currentIndex() == 0 ? Json() : Json(others().at(parent->currentIndex())));
        });
}

void addRequest(BoundForm& form)
{
    form.addSection(BoundForm::tr("Request"));
    form.bindChoice("source.method", BoundForm::tr("Method"),
                    {{"GET", BoundForm::tr("GET, with the parameters in the query")},
                     {"POST", BoundForm::tr("POST, with the parameters as a JSON body")}});
    form.bindTemplate("source.path", BoundForm::tr("Path"), "/api/customers");
    addParent(form);
    form.addSection(
        BoundForm::tr("Parameters"),
        BoundForm::tr(
            "Use {{LAST_SYNC_TIME}} and {{CURRENT_TIME}} in the time filter. Without a time filter, every pull reads "
            "all rows. Each template's value for the next pull is shown below it, in the source's time zone."));
    form.bindParameters("source.params", "source.method", BoundForm::tr("Add a parameter"), "addParameter");
    form.addSection(BoundForm::tr("Headers"));
    form.bindParameters("source.headers", QString(), BoundForm::tr("Add a header"), "addHeader");
}

void addPaging(BoundForm& form)
{
    using Style = Paging::Style;
    const auto styleIs = [&draft = form.draft()](std::vector<Style> styles) {
        return [&draft, styles = std::move(styles)] {
            return std::ranges::count(styles, Paging::styleOf(draft.value("source.paging"))) > 0;
        };
    };
    form.addSection(BoundForm::tr("Paging"));
    QComboBox* style = form.bindChoice("source.paging.style", BoundForm::tr("Style"),
                                       {{"none", BoundForm::tr("None: one response has all rows")},
                                        {"page", BoundForm::tr("By page number")},
                                        {"offset", BoundForm::tr("By offset")},
                                        {"cursor", BoundForm::tr("By cursor")},
                                        {"link", BoundForm::tr("By next link")},
                                        {"key", BoundForm::tr("By the last key")}});
    form.bind(style, [style, &draft = form.draft()] {
        style->setCurrentIndex(static_cast<int>(Paging::styleOf(draft.value("source.paging"))));
    });
    form.showWhen({form.bindText("source.paging.page_param", BoundForm::tr("Page parameter"), "page")},
                  styleIs({Style::Page}));
    form.showWhen({form.bindText("source.paging.offset_param", BoundForm::tr("Offset parameter"), "offset")},
                  styleIs({Style::Offset}));
    form.showWhen({form.bindText("source.paging.cursor_param", BoundForm::tr("Cursor parameter"), "cursor")},
                  styleIs({Style::Cursor}));
    form.showWhen(
        {form.bindText("source.paging.key_param", BoundForm::tr("Key parameter"), "after_id"),
         form.bindText("source.paging.version", BoundForm::tr("Version field"),
                       BoundForm::tr("Optional: a number that rises with every edit, used instead of the ID"))},
        styleIs({Style::Key}));
    form.showWhen({form.bindText("source.paging.next", BoundForm::tr("Next page field"),
                                 BoundForm::tr("A response field; for links, leave empty to use the Link header"))},
                  styleIs({Style::Cursor, Style::Link}));
    form.showWhen({form.bindText("source.paging.start", BoundForm::tr("First value"),
                                 BoundForm::tr("Optional: sent for the first page"))},
                  styleIs({Style::Cursor, Style::Key}));
    QSpinBox* first = form.bindNumber("source.paging.first", BoundForm::tr("Starts at"), -1, 1, -1);
    first->setSpecialValueText(BoundForm::tr("Page 1, or offset 0"));
    form.showWhen({first}, styleIs({Style::Page, Style::Offset}));
    form.showWhen({form.bindText("source.paging.size_param", BoundForm::tr("Size parameter"), "page_size"),
                   form.bindNumber("source.paging.size", BoundForm::tr("Page size"), 1, 100'000, Paging().size),
                   form.bindText("source.paging.more", BoundForm::tr("Has-more field"),
                                 BoundForm::tr("Optional, such as data.has_more")),
                   form.bindFlag("source.paging.in_query", BoundForm::tr("Send these in the query, also with POST"))},
                  styleIs({Style::Page, Style::Offset, Style::Cursor, Style::Link, Style::Key}));
}

void addEnvelope(BoundForm& form)
{
    form.addSection(BoundForm::tr("Response fields"),
                    BoundForm::tr("Press Test, then click a response field to fill these in."));
    form.bindText("source.rows", BoundForm::tr("Rows"),
                  BoundForm::tr("Leave empty if the response itself is the list"));
    form.bindText("source.total", BoundForm::tr("Total"),
                  BoundForm::tr("Without a total, numbered pages are unproven"));
    form.bindCondition("source.ok_when", BoundForm::tr("Success when"));
}

void addRowFields(BoundForm& form)
{
    const QString optional = BoundForm::tr("Optional");
    form.addSection(BoundForm::tr("Row fields"));
    form.bindPaths("source.id", BoundForm::tr("ID"),
                   BoundForm::tr("Must be unique and never change; put commas between several"));
    form.bindText("source.number", BoundForm::tr("Code"), optional);
    form.bindText("source.name", BoundForm::tr("Name"), optional);
    form.bindText("source.modified", BoundForm::tr("Modified"), optional);
    form.showWhen({form.bindText("source.modified_fallback", BoundForm::tr("Fallback time"),
                                 BoundForm::tr("Optional, such as the creation time"))},
                  readsApi(form.draft()));
    form.bindCondition("source.enabled", BoundForm::tr("Enabled when"));
}

void addReplyOddities(BoundForm& form)
{
    addShaping(form);
    form.addSection(
        BoundForm::tr("Passes"),
        BoundForm::tr("For a list that cannot return all rows in one read, such as enabled and disabled rows."));
    form.bindPasses("source.passes", "source.method");
    form.addSection(BoundForm::tr("Special responses"),
                    BoundForm::tr("For an API with its own result codes. Enter a status, a field and its value, or "
                                  "both. The first matching rule applies."));
    form.bindReplyRules("source.replies");
}

void addReply(BoundForm& form)
{
    form.addWhile(readsApi(form.draft()), [&] { addEnvelope(form); });
    addRowFields(form);
    form.addWhile(readsApi(form.draft()), [&] { addReplyOddities(form); });
}

void addOptions(BoundForm& form)
{
    const Strategy usual;
    form.addSection(BoundForm::tr("Safeguards"));
    form.setHint(form.bindNumber("overlap_seconds", BoundForm::tr("Overlap"), 0, 366 * 86'400,
                                 static_cast<int>(usual.overlap.count()), BoundForm::tr(" s")),
                 BoundForm::tr("Each pull reads this period again, to catch rows that were committed late."));
    form.bindChoice("watermark_from", BoundForm::tr("Watermark"),
                    {{"window", BoundForm::tr("The end of the window")},
                     {"newest_seen", BoundForm::tr("The newest modification time seen")}});
    form.setHint(form.bindNumber("deletion_brake_percent", BoundForm::tr("Deletion brake"), 0, 100,
                                 usual.deletionBrakePercent, BoundForm::tr(" %")),
                 BoundForm::tr("If a validation finds more missing rows than this, you must confirm the deletions."));
    Draft& draft = form.draft();
    QCheckBox* counts = form.addFlag("daily_count", BoundForm::tr("Check for deletions once a day"));
    form.setHint(counts, BoundForm::tr("While scheduled pulls are on, a validation starts if the row counts differ."));
    form.bind(
        counts, [=, &draft] { counts->setChecked(draft.strategy().countsDaily); },
        [=, &draft] { draft.change([=](Strategy& strategy) { strategy.countsDaily = counts->isChecked(); }); });
    form.addWhile(readsApi(draft), [&] {
        form.setHint(form.bindFlag("source.rows_vanish", BoundForm::tr("Check for deletions in every pull")),
                     BoundForm::tr("For a list with no time window whose rows often vanish, such as stock on hand."));
    });
    form.bindNumber("page_limit", BoundForm::tr("Page limit"), 0, 100'000'000, 0)
        ->setSpecialValueText(BoundForm::tr("Use default"));
}

void addDetails(BoundForm& form)
{
    Draft& draft = form.draft();
    form.addSection(BoundForm::tr("Details"));
    QCheckBox* fetches = form.addFlag("fetch_details", BoundForm::tr("Fetch the detail of each row"));
    form.bind(
        fetches,
        [=, &draft] {
            fetches->setEnabled(!draft.value("source.detail.required").isTrue());
            fetches->setChecked(draft.strategy().fetchDetails || !fetches->isEnabled());
        },
        [=, &draft] { draft.change([=](Strategy& strategy) { strategy.fetchDetails = fetches->isChecked(); }); });
    const auto hasDetail = [&draft] {
        return draft.value("fetch_details").isTrue() || draft.value("source.detail.required").isTrue() ||
               !draft.definition()["source"]["detail"].isNull();
    };
    form.showWhen({form.bindChoice("source.detail.method", BoundForm::tr("Method"), {{"GET", "GET"}, {"POST", "POST"}}),
                   form.bindTemplate("source.detail.path", BoundForm::tr("Path"), "/api/customers/{{ID}}"),
                   form.bindParameters("source.detail.params", "source.detail.method", BoundForm::tr("Add a parameter"),
                                       "addDetailParameter"),
                   form.bindText("source.detail.row", BoundForm::tr("Detail field"),
                                 BoundForm::tr("Leave empty if the whole response is the detail")),
                   form.bindText("source.detail.modified", BoundForm::tr("Modified"), BoundForm::tr("Optional")),
                   form.bindFlag("source.detail.own_ids", BoundForm::tr("Details have IDs of their own")),
                   form.bindFlag("source.detail.rare", BoundForm::tr("Few rows have a detail"))},
                  hasDetail);
    form.addWhile(hasDetail, [&] {
        form.bindCondition("source.detail.missing_when", BoundForm::tr("Missing when"));
        form.bindCondition("source.detail.open_when", BoundForm::tr("Read again while"));
    });
    form.showWhen({form.bindFlag("decrypt", BoundForm::tr("Decrypt these fields into the hub")),
                   form.bindWords("source.encrypted", BoundForm::tr("Encrypted"), "mobile, addr")},
                  [&draft] { return draft.value("decrypt").isTrue() || draft.type().lists.haveEncryptedFields; });
}

void addVariables(BoundForm& form)
{
    auto* list = new VariableList(form.draft());
    form.addSection(BoundForm::tr("Custom variables"),
                    BoundForm::tr("Write {{NAME}} in a request or a mapped field. Strategy variables override "
                                  "connection variables, which override workspace variables."));
    form.addWideField("variables", list);
    form.bind(list, [list] { list->reload(); });
}

BoundForm* formOf(Draft& draft, std::initializer_list<void (*)(BoundForm&)> parts)
{
    auto* form = new BoundForm(draft);
    for (const auto add : parts)
        add(*form);
    form->reload();
    return form;
}

} // namespace

QStringList pullerNames(const Project& project)
{
    QStringList names = project.strategyNames();
    names.removeIf([&](const QString& name) { return !project.findStrategy(name)->pulls(); });
    return names;
}

BoundForm* originForm(Draft& draft)
{
    return formOf(draft, {addOrigin});
}

BoundForm* requestForm(Draft& draft, Workspace& workspace)
{
    auto* form = new BoundForm(draft);
    addIdentity(*form);
    QPushButton* paste = button(BoundForm::tr("Paste a curl command…"), "sourceCurl", ButtonStyle::Quiet, "duplicate");
    QObject::connect(paste, &QPushButton::clicked, form, [form, &draft, &workspace] {
        (new CurlDialog(workspace, draft, CurlDialog::End::Source, form))->open();
    });
    form->addWhile(readsApi(draft), [&] {
        form->addField("source:curl", {}, holder(row({paste, spring})));
        addRequest(*form);
    });
    form->addWhile([&draft] { return draft.type().lists.haveSeparateLines; }, [&] { addLineLists(*form); });
    form->addWhile(readsApi(draft), [&] { addPaging(*form); });
    form->addWhile(readsApi(draft, false), [&] { addSourceTable(*form); });
    addReach(*form);
    form->reload();
    return form;
}

BoundForm* replyForm(Draft& draft)
{
    return formOf(draft, {addReply});
}

BoundForm* optionsForm(Draft& draft)
{
    return formOf(
        draft, {addOptions, [](BoundForm& form) { form.addWhile(readsApi(form.draft()), [&] { addDetails(form); }); }});
}

BoundForm* schedulesForm(Draft& draft)
{
    return formOf(draft, {addSchedules, addDeliveryTimes, addRunOrder, addAlerts});
}

BoundForm* variablesForm(Draft& draft)
{
    return formOf(draft, {addVariables});
}

} // namespace tidemark::ui
