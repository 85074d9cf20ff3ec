#include "tests/fuzz/targets.h"

#include "core/base/json_parser.h"
#include "core/connectors/galaxy/galaxy_connector.h"
#include "core/connectors/rest/rest_connector.h"
#include "core/connectors/yxc/yxc_connector.h"
#include "core/cron/cron_wording.h"
#include "core/expression/formula.h"
#include "core/probe/pasted_request.h"
#include "core/project/recipe/recipe_check.h"
#include "core/qeasy/plan.h"
#include "core/sheets/reader.h"

#include <QTemporaryDir>
#include <QTemporaryFile>

#include <zip.h>

namespace tidemark::fuzz {
namespace {

const Instant someTime = fromEpochSeconds(1'800'000'000);

const Json& sampleRow()
{
    static const Json row =
        parseStoredJson(R"({"a": "x 1.50", "n": 12.345, "t": "2027-01-05 08:00:00", "b": {"c": [1, {"d": null}]}})");
    return row;
}

bool cron(const QByteArray& bytes)
{
    static const QTimeZone zone("Europe/Berlin");
    const Result<Cron> line = Cron::parse(QString::fromUtf8(bytes));
    if (!line)
        return !line.error().text().isEmpty();
    const Result<Cron> again = Cron::parse(line->text());
    const Instant next = line->next(someTime, zone);
    return again && next > someTime && again->next(someTime, zone) == next && !sentence(*line).text().isEmpty() &&
           !silenceSentence(*line).text().isEmpty();
}

bool placeholders(const QByteArray& bytes)
{
    const Result<Template> parsed = Template::parse(QString::fromUtf8(bytes));
    if (!parsed)
        return !parsed.error().text().isEmpty();
    Scope scope;
    scope.values.insert("T", someTime);
    scope.computed = [](const QString& name) { return FieldPath(name).in(sampleRow()); };
    scope.lookUp = [](const QString&, const FilterStep&, const QStringList& keys) { return Json(keys.first()); };
    std::ignore = parsed->renderPath(scope);
    const Result<Json> value = parsed->render(scope);
    return !value || parseJson(value->toUtf8()).has_value();
}

/// One that is accepted gives JSON or a reason, and is still accepted after a rename.
bool formulaText(const QByteArray& bytes)
{
    const Result<Formula> parsed = Formula::parse(QString::fromUtf8(bytes));
    if (!parsed)
        return !parsed.error().text().isEmpty();
    Scope scope;
    scope.lookUp = [](const QString&, const FilterStep&, const QStringList& keys) { return Json(keys.first()); };
    std::ignore = parsed->placeholders();
    const std::optional<QString> renamed = parsed->renamed(FilterStep::Filter::Dictionary, "d", "'");
    if (renamed && renamed->size() <= Formula::maxLength && !Formula::parse(*renamed))
        return false;
    const Result<Json> value = parsed->evaluate({sampleRow(), scope});
    return value ? parseJson(value->toUtf8()).has_value() : !value.error().text().isEmpty();
}

bool fieldPath(const QByteArray& bytes)
{
    const FieldPath path(QString::fromUtf8(bytes));
    std::ignore = path.in(sampleRow());
    Json row = Json::object();
    path.put(row, "put");
    return path.in(row).text() == u"put";
}

Result<Project> readProject(const Json& json)
{
    return Project::fromJson(json);
}

/// One that is accepted writes its sample calls and opens again as it was.
bool recipeFile(const QByteArray& bytes)
{
    const Result<Json> recipe = parseJson(bytes);
    const RecipeCheck check = RecipeCheck::of(recipe.value_or(Json()));
    if (!parseJson(check.toJson().toUtf8()) || check.summary().isEmpty())
        return false;
    return !check.problems.empty() ||
           (!check.details().isEmpty() && RecipeCheck::of(parseStoredJson(recipe->toUtf8())).problems.empty());
}

bool projectFile(const QByteArray& bytes)
{
    const Result<Project> project =
        parseJson(bytes).and_then(readProject).and_then([](const Project& given) { return Project().with(given); });
    if (!project)
        return !project.error().text().isEmpty();
    const Result<Project> again = parseJson(project->toJson().toUtf8()).and_then(readProject);
    return again && again->toJson() == project->toJson();
}

bool qeasyDefinition(const QByteArray& bytes)
{
    static const Project project{
        {{.name = "yxc",
          .baseUrl = QUrl("https://a.invalid"),
          .type = &yxcConnector().type(),
          .settings = Json::object({{"client_id", "1"}, {"instance_id", "2"}})},
         {.name = "galaxy",
          .baseUrl = QUrl("https://b.invalid"),
          .type = &galaxyConnector().type(),
          .settings = Json::object({{"account_id", "1"}, {"user", "2"}, {"app_id", "3"}})},
         {.name = "rest", .baseUrl = QUrl("https://c.invalid"), .type = &restConnector().type()}}};
    const auto imports =
        parseJson(bytes)
            .and_then([](const Json& json) { return qeasy::convert(json, project, {}); })
            .and_then([](const auto& conversions) { return qeasy::plan(conversions, project, {}, {}, {}); });
    return imports ? parseJson(Json::arrayOf(*imports, &qeasy::Import::toJson).toUtf8()).has_value()
                   : !imports.error().text().isEmpty();
}

bool readsEvenly(const QString& path)
{
    std::ignore = sheets::readSheet(path, {});
    qsizetype columns = 0;
    bool isEven = true;
    std::ignore = sheets::readTable(
        path, {}, [&](const sheets::Header& header) { return columns = header.names.size(), Result<>(); },
        [&](const sheets::Row& row) { return isEven &= row.cells.size() == columns, Result<>(); });
    return isEven;
}

/// Whatever is read has an address that a connection can take.
bool curlCommand(const QByteArray& bytes)
{
    const Result<PastedRequest> request = PastedRequest::read(QString::fromUtf8(bytes));
    if (!request)
        return true;
    const Connection connection = request->newConnection({});
    Strategy strategy;
    std::ignore = request->fillSource(strategy, connection, {});
    std::ignore = request->fillTarget(strategy, connection, {});
    return !connection.baseUrl.host().isEmpty();
}

bool sheet(const QByteArray& bytes)
{
    std::ignore = sheets::splitPasted(QString::fromUtf8(bytes));
    QTemporaryFile file;
    return file.open() && file.write(bytes) == bytes.size() && file.flush() && readsEvenly(file.fileName());
}

/// The XML of a workbook's one worksheet. A mutated archive would only ever fail its checksum.
bool worksheet(const QByteArray& bytes)
{
    const std::pair<const char*, QByteArray> parts[] = {
        {"_rels/.rels",
         R"(<Relationships><Relationship Id="a" Type="/officeDocument" Target="xl/workbook.xml"/></Relationships>)"},
        {"xl/workbook.xml", R"(<workbook xmlns:r="r"><sheets><sheet name="S" r:id="a"/></sheets></workbook>)"},
        {"xl/_rels/workbook.xml.rels", R"(<Relationships><Relationship Id="a" Type="/worksheet" Target="sheet.xml"/>)"
                                       R"(<Relationship Id="b" Type="/sharedStrings" Target="texts.xml"/>)"
                                       R"(<Relationship Id="c" Type="/styles" Target="styles.xml"/></Relationships>)"},
        {"xl/texts.xml", "<sst><si><t>code</t></si></sst>"},
        {"xl/styles.xml", R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0000"/></numFmts><cellXfs>)"
                          R"(<xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></styleSheet>)"},
        {"xl/sheet.xml", bytes}};
    const QTemporaryDir folder;
    const QString path = folder.filePath("book");
    zip_t* archive = zip_open(qUtf8Printable(path), ZIP_CREATE, nullptr);
    if (!archive)
        return false;
    for (const auto& [name, content] : parts) {
        const zip_int64_t index =
            zip_file_add(archive, name, zip_source_buffer(archive, content.constData(), content.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
    }
    return zip_close(archive) == 0 && readsEvenly(path);
}

} // namespace

const std::map<QByteArray, Target>& targets()
{
    static const std::map<QByteArray, Target> all{
        {"cron", cron},           {"template", placeholders}, {"path", fieldPath},
        {"project", projectFile}, {"qeasy", qeasyDefinition}, {"sheet", sheet},
        {"worksheet", worksheet}, {"curl", curlCommand},      {"recipe", recipeFile},
        {"formula", formulaText}};
    return all;
}

} // namespace tidemark::fuzz
