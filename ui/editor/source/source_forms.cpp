#include "ui/editor/source/source_forms.h"

#include "ui/editor/draft/curl_dialog.h"
#include "ui/editor/draft/variable_list.h"
#include "ui/editor/scheduling/schedule_fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace tidemark::ui {
namespace {

void addIdentity(BoundForm& form)
{
    Draft& draft = form.draft();
    form.bindText("name", BoundForm::tr("Name"));
    QComboBox* connection = form.addChoice("connection", BoundForm::tr("Connection"));
    form.bind(
        connection,
        [=, &draft] {
            setChoices(connection, draft.project().sourceNames(), {});
            connection->setCurrentIndex(connection->findText(draft.value("connection").text()));
        },
        [=, &draft] { draft.set("connection", connection->currentText()); });

    QComboBox* preset = form.addChoice("preset", BoundForm::tr("Reads"));
    const auto presets = [&draft] { return draft.type().presets; };
    form.bind(
        preset,
        [=, &draft] {
            QStringList titles{BoundForm::tr("A custom API")};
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
}

void addRequest(BoundForm& form)
{
    form.addSection(BoundForm::tr("Request"));
    form.bindChoice("source.method", BoundForm::tr("Method"),
                    {{"GET", BoundForm::tr("GET, with the parameters in the query")},
                     {"POST", BoundForm::tr("POST, with the parameters as a JSON body")}});
    form.bindTemplate("source.path", BoundForm::tr("Path"), "/api/customers");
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
    form.showWhen({form.bindText("source.paging.key_param", BoundForm::tr("Key parameter"), "after_id")},
                  styleIs({Style::Key}));
    form.showWhen({form.bindText("source.paging.next", BoundForm::tr("Next page field"),
                                 BoundForm::tr("A response field; for links, leave empty to use the Link header"))},
                  styleIs({Style::Cursor, Style::Link}));
    QSpinBox* first = form.bindNumber("source.paging.first", BoundForm::tr("Starts at"), -1, 1, -1);
    first->setSpecialValueText(BoundForm::tr("Page 1, or offset 0"));
    form.showWhen({first}, styleIs({Style::Page, Style::Offset}));
    form.showWhen({form.bindText("source.paging.size_param", BoundForm::tr("Size parameter"), "page_size"),
                   form.bindNumber("source.paging.size", BoundForm::tr("Page size"), 1, 100'000, Paging().size)},
                  styleIs({Style::Page, Style::Offset, Style::Cursor, Style::Link, Style::Key}));
}

void addReply(BoundForm& form)
{
    const QString optional = BoundForm::tr("Optional");
    form.addSection(BoundForm::tr("Response fields"),
                    BoundForm::tr("Press Test, then click a response field to fill these in."));
    form.bindText("source.rows", BoundForm::tr("Rows"),
                  BoundForm::tr("Leave empty if the response itself is the list"));
    form.bindText("source.total", BoundForm::tr("Total"),
                  BoundForm::tr("Without a total, numbered pages are unproven"));
    form.bindCondition("source.ok_when", BoundForm::tr("Success when"));
    form.addSection(BoundForm::tr("Row fields"));
    form.bindText("source.id", BoundForm::tr("ID"), BoundForm::tr("Must be unique and never change"));
    form.bindText("source.number", BoundForm::tr("Code"), optional);
    form.bindText("source.name", BoundForm::tr("Name"), optional);
    form.bindText("source.modified", BoundForm::tr("Modified"), optional);
    form.bindText("source.modified_fallback", BoundForm::tr("Fallback time"),
                  BoundForm::tr("Optional, such as the creation time"));
    form.bindCondition("source.enabled", BoundForm::tr("Enabled when"));
    form.addSection(
        BoundForm::tr("Passes"),
        BoundForm::tr("For a list that cannot return all rows in one read, such as enabled and disabled rows."));
    form.bindPasses("source.passes", "source.method");
    form.addSection(BoundForm::tr("Special responses"),
                    BoundForm::tr("For an API with its own result codes. Enter a status, a field and its value, or "
                                  "both. The first matching rule applies."));
    form.bindReplyRules("source.replies");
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
    form.bindNumber("page_limit", BoundForm::tr("Page limit"), 0, 100'000'000, 0)
        ->setSpecialValueText(BoundForm::tr("Use default"));
}

void addDetails(BoundForm& form)
{
    Draft& draft = form.draft();
    form.addSection(BoundForm::tr("Details"));
    QCheckBox* fetches = form.addFlag("fetch_details", BoundForm::tr("Fetch the detail of each row"));
    form.bind(
        fetches, [=, &draft] { fetches->setChecked(draft.strategy().fetchDetails); },
        [=, &draft] { draft.change([=](Strategy& strategy) { strategy.fetchDetails = fetches->isChecked(); }); });
    const auto hasDetail = [&draft] {
        return draft.value("fetch_details").isTrue() || !draft.definition()["source"]["detail"].isNull();
    };
    form.showWhen({form.bindChoice("source.detail.method", BoundForm::tr("Method"), {{"GET", "GET"}, {"POST", "POST"}}),
                   form.bindTemplate("source.detail.path", BoundForm::tr("Path"), "/api/customers/{{ID}}"),
                   form.bindParameters("source.detail.params", "source.detail.method", BoundForm::tr("Add a parameter"),
                                       "addDetailParameter"),
                   form.bindText("source.detail.row", BoundForm::tr("Detail field"),
                                 BoundForm::tr("Leave empty if the whole response is the detail")),
                   form.bindText("source.detail.modified", BoundForm::tr("Modified"), BoundForm::tr("Optional"))},
                  hasDetail);
    form.addWhile(hasDetail, [&] { form.bindCondition("source.detail.missing_when", BoundForm::tr("Missing when")); });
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
    form->addField("source:curl", {}, holder(row({paste, spring})));
    addRequest(*form);
    addPaging(*form);
    form->reload();
    return form;
}

BoundForm* replyForm(Draft& draft)
{
    return formOf(draft, {addReply});
}

BoundForm* optionsForm(Draft& draft)
{
    return formOf(draft, {addOptions, addDetails});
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
