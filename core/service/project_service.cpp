#include "core/service/project_service.h"

#include "core/base/files.h"
#include "core/base/json_parser.h"
#include "core/base/own_paths.h"
#include "core/delivery/single_row.h"
#include "core/hub/delivery/identity_store.h"
#include "core/hub/project/dictionary_store.h"
#include "core/hub/project/project_store.h"
#include "core/hub/scheduling/schedule_store.h"
#include "core/maintenance/credential_move.h"
#include "core/service/registry.h"
#include "core/service/workspace.h"
#include "core/workspace/mapped_work.h"
#include "core/workspace/secrets.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tidemark {
namespace {

std::vector<Message> warningsOn(const Project& project)
{
    std::vector<Message> warnings;
    for (const Connection& connection : project.connections) {
        if (const Message warning = connection.paceWarning(); !warning.isEmpty())
            warnings.push_back(Message::tr("%1: %2").arg(connection.name, warning));
    }
    for (const Strategy& strategy : project.strategies) {
        const auto isKept = [](const Json::Member& one) {
            return one.key != qeasy::originKey && one.key != LeftOver::listKey;
        };
        if (const std::vector<LeftOver> open = leftOversOf(strategy); !open.empty())
            warnings.push_back(Message::tr("%1: %2").arg(
                strategy.name, Message::tr("%1 %2").arg(leftOversWarning(open), leftOversAdvice(strategy.name))));
        else if (std::ranges::any_of(strategy.unconverted.members(), isKept))
            warnings.push_back(Message::tr("%1: \"unconverted\" is kept, but has no effect.").arg(strategy.name));
    }
    return warnings;
}

/// Inside a transaction.
Result<ImportReport> store(Database& database, const Project& incoming, bool dryRun)
{
    ProjectStore projects(database);
    std::vector<Message> warnings = warningsOn(incoming);
    Project known = projects.load();
    for (Dictionary& stored : known.dictionaries) {
        if (!incoming.findDictionary(stored.name))
            continue;
        const Dictionary& given = *incoming.findDictionary(stored.name);
        stored = DictionaryStore(database).whole(stored);
        if (const qint64 gone = std::ranges::count(changesBetween(stored.entries, given.entries),
                                                   std::optional<QString>(), &EntryChange::after);
            gone > 0)
            warnings.push_back(
                Message::tr(
                    "%1: %Ln stored entry(ies) are not in the file, and will remain only in the previous version.",
                    nullptr, gone)
                    .arg(given.name));
    }
    for (const Strategy& given : incoming.strategies) {
        if (const Strategy* stored = known.findStrategy(given.name); stored && stored->delivers() && !given.delivers())
            warnings.push_back(
                Message::tr("%1: the file has no target, so the stored one will remain only in the previous version.")
                    .arg(given.name));
    }
    const auto staysOff = [&](const Strategy& given) {
        return !given.schedules.empty() &&
               !ScheduleStore(database).enabledAt(projects.strategyIdOrAll(given.name).value_or(0));
    };
    if (std::ranges::any_of(incoming.strategies, staysOff))
        warnings.push_back(ImportReport::scheduleWarning());
    const std::vector<TypedCredential> typed = CredentialLifter(incoming).credentials();
    if (!typed.empty())
        warnings.push_back(Message::tr("%1 %2").arg(typedCredentialsFinding(typed), typedCredentialsAdvice()));
    TM_TRY(const Project merged, dryRun ? projects.load().with(incoming)
                                        : projects.merge(incoming, Message::tr("Imported with a project file").text()));
    for (const Unconfirmed& change : findUnconfirmed(database, merged))
        warnings.push_back(Message::tr("%1 %2").arg(change.error().what, change.error().advice));
    ImportReport report{std::ssize(incoming.connections),
                        std::ssize(incoming.dictionaries),
                        std::ssize(incoming.strategies),
                        warnings,
                        {},
                        dryRun,
                        changesBy(incoming, known),
                        !typed.empty()};
    for (const Connection& connection : incoming.connections)
        report.ledgers.emplace_back(connection, known.findConnection(connection.name) != nullptr);
    report.recipes = std::ssize(incoming.recipes);
    if (!dryRun)
        rereadTestReplies(database);
    return report;
}

template <typename Work>
Result<ImportReport> transact(Database& database, bool dryRun, Work work)
{
    return dryRun ? database.read(work) : database.write(work);
}

/// Setting up and going live add what the user's file does not have, and importing it again must not stop a strategy.
Project keepWhatRuns(Database& database, Project given, const Json& file, const Project& known)
{
    for (const Json& written : file["strategies"].items()) {
        const auto strategy = std::ranges::find(given.strategies, written["name"].text(), &Strategy::name);
        const Strategy* stored = known.findStrategy(written["name"].text());
        if (strategy == given.strategies.end() || !stored || !ScheduleStore(database).enabledAt(stored->id))
            continue;
        if (stored->delivers() && !written.find("target")) {
            strategy->copyTargetFrom(*stored);
            if (!written.find("condition"))
                strategy->condition = stored->condition;
        }
        if (written["schedules"].isNull() && !stored->schedules.empty()) {
            strategy->schedules = stored->schedules;
            if (written["deliver_after_pull"].isNull())
                strategy->deliversAfterPull = stored->deliversAfterPull && strategy->delivers();
        }
    }
    return given;
}

Result<ImportReport> importProject(Database& database, const Json& json, const ImportOptions& options,
                                   const Secrets& secrets, const std::stop_token& stop)
{
    TM_TRY(const Project known, database.read([&] { return ProjectStore(database).load(); }));
    TM_TRY(const Project given, Project::fromJson(json, known.recipes).and_then([&](const Project& read) {
        return withLedgers(read, options.ledgers);
    }));
    if (!options.connection.isEmpty() || !options.name.isEmpty() || !options.targetConnection.isEmpty()) {
        return invalid(Message::tr("A project file names its own strategies and connections."),
                       Message::tr("A connection and a name can be specified only for a Qeasy definition."));
    }
    const Project incoming = keepTypedCredentials(given, known, secrets, stop);
    return transact(database, options.dryRun,
                    [&] { return store(database, keepWhatRuns(database, incoming, json, known), options.dryRun); });
}

void storeSecrets(Database& database, Secrets& secrets, const std::vector<LedgerChoice>& ledgers,
                  const std::stop_token& stop, std::vector<Message>& warnings)
{
    for (const LedgerChoice& ledger : ledgers) {
        if (ledger.secret.isEmpty())
            continue;
        const Result<> stored =
            database.read([&] { return ProjectStore(database).connection(ledger.connection.name); })
                .and_then([&](const Connection& saved) { return secrets.store(database, saved, ledger.secret, stop); });
        if (!stored)
            warnings.push_back(Message::tr("%1: %2").arg(ledger.connection.name, stored.error().what));
    }
}

Result<Project> exported(Database& database, const QString& strategy)
{
    ProjectStore store(database);
    TM_CHECK(store.strategyIdOrAll(strategy));
    const Project whole = CredentialLifter(store.load()).lifted();
    Project project = strategy.isEmpty() ? whole : excerptFor(whole, strategy);
    for (Dictionary& dictionary : project.dictionaries)
        dictionary = DictionaryStore(database).whole(dictionary);
    return project;
}

/// Headers, parameters and variables that pick a tenant are copied as they are.
std::vector<Message> tenantsInRequests(Project project)
{
    for (Connection& connection : project.connections)
        connection = withoutLedger(connection);
    std::vector<Message> warnings;
    for (const Strategy& strategy : project.strategies) {
        QStringList tenants;
        if (const Result<Job> job = Job::of(strategy, *project.findConnection(strategy.connection)))
            tenants += Identity::of(*job).tenant;
        if (const Result<Route> route = Route::of(strategy, project); route && route->target)
            tenants += route->target->identity(*project.findConnection(route->target->connection())).tenant;
        // These say what is read or written, which is the same in every ledger.
        static const QRegularExpression namesAList(R"(\A(form[-_]?id|table):)",
                                                   QRegularExpression::CaseInsensitiveOption);
        tenants.removeIf([](const QString& part) { return part.contains(namesAList); });
        if (!tenants.isEmpty())
            warnings.push_back(Message::tr("%1 still sends %2. Check that this is right for the new ledger.")
                                   .arg(strategy.name, tenants.join(", ")));
    }
    return warnings;
}

Result<ImportReport> importDefinitions(Database& database, const Json& json, const ImportOptions& options)
{
    return transact(database, options.dryRun, [&]() -> Result<ImportReport> {
        const Project known = ProjectStore(database).load();
        const QString connection = options.connection.trimmed();
        TM_TRY(const std::vector<qeasy::Conversion> conversions, qeasy::convert(json, known, connection));
        TM_TRY(std::vector<qeasy::Import> imports,
               qeasy::plan(conversions, known, connection, options.name.trimmed(), options.targetConnection.trimmed()));
        Project incoming;
        for (const qeasy::Import& planned : imports)
            incoming.strategies.push_back(planned.strategy);
        TM_TRY(ImportReport report, store(database, incoming, options.dryRun));
        for (const qeasy::Import& planned : imports)
            std::ranges::move(planned.nextSteps(known), std::back_inserter(report.nextSteps));
        report.definitions = std::move(imports);
        return report;
    });
}

} // namespace

Message ImportReport::summary() const
{
    Message what = Message::tr("%Ln strategy(ies)", nullptr, strategies);
    if (definitions.empty()) {
        QStringList others{Message::tr("%Ln connection(s)", nullptr, connections).text()};
        if (recipes > 0)
            others.prepend(Message::tr("%Ln recipe(s)", nullptr, recipes).text());
        if (dictionaries > 0)
            others.append(Message::tr("%Ln dictionary(ies)", nullptr, dictionaries).text());
        what = Message::tr("%1 and %2", "counts of things").arg(joinItems(others), what);
    }
    return (dryRun ? Message::tr("Would import %1. Nothing was stored.") : Message::tr("Imported %1.")).arg(what);
}

Message ImportReport::scheduleWarning()
{
    return Message::tr("New schedules stay off until their strategy is enabled.");
}

Task<Project> ProjectService::load()
{
    return m_workers.read([](Database& database) { return ProjectStore(database).load(); });
}

Task<ImportReport> ProjectService::importFile(const QString& path, const ImportOptions& options)
{
    return m_workers.run(Workers::Lane::Waiting, [this, path, options](Database& database) {
        const bool isInput = path == u"-";
        return readJsonFile(path)
            .and_then([&](const Json& json) {
                return qeasy::isDefinition(json)
                           ? importDefinitions(database, json, options)
                           : importProject(database, json, options, m_secrets, m_workers.stopToken());
            })
            .map([&](ImportReport report) {
                if (!options.dryRun)
                    storeSecrets(database, m_secrets, options.ledgers, m_workers.stopToken(), report.warnings);
                mapAfterChange(m_workers, database);
                return report;
            })
            .map_error([&](const Error& error) {
                const Message from = isInput ? Message::tr("standard input") : Message::verbatim(path);
                return Error{error.kind, Message::tr("Nothing was imported from %1.\n%2").arg(from, error.what),
                             error.advice};
            });
    });
}

Task<ImportReport> ProjectService::importQeasy(const QString& text, const ImportOptions& options)
{
    const Workers::Lane lane = options.dryRun ? Workers::Lane::Reading : Workers::Lane::Waiting;
    return m_workers.run(lane, [this, text, options](Database& database) -> Result<ImportReport> {
        const Result<Json> json = parseJson(QString(text).remove(QChar::ByteOrderMark).toUtf8());
        if (!json)
            return invalid(Message::tr("This is not valid JSON (%1).").arg(json.error().what));
        if (!qeasy::isDefinition(*json))
            return invalid(Message::tr("This is not a Qeasy definition: it has no \"api\" or \"source\"."));
        TM_TRY(ImportReport report, importDefinitions(database, *json, options));
        if (!options.dryRun)
            mapAfterChange(m_workers, database);
        return report;
    });
}

Task<std::vector<TypedCredential>> ProjectService::typedCredentials()
{
    return m_workers.read(
        [](Database& database) { return std::vector(CredentialLifter(ProjectStore(database).load()).credentials()); });
}

Task<std::vector<TypedCredential>> ProjectService::moveCredentials()
{
    return m_workers.run(Workers::Lane::Waiting,
                         [this](Database& database) { return moveTypedCredentials(database, m_workers, m_secrets); });
}

Task<std::vector<MissingSecret>> ProjectService::missingSecrets()
{
    return m_workers.run(Workers::Lane::Waiting, [this](Database& database) {
        return database.read([&] { return ProjectStore(database).load(); }).and_then([this](const Project& project) {
            return m_secrets.missingFrom(project, m_workers.stopToken());
        });
    });
}

Task<> ProjectService::supply(const std::vector<std::pair<MissingSecret, Secret>>& secrets)
{
    return m_workers.start(Workers::Lane::Waiting, [this, secrets]() -> Result<> {
        for (const auto& [missing, secret] : secrets)
            TM_CHECK(m_secrets.store(missing, secret, m_workers.stopToken()));
        return {};
    });
}

Task<QByteArray> ProjectService::exportText(const QString& strategy)
{
    return m_workers.read([strategy](Database& database) {
        return exported(database, strategy).map([](const Project& project) -> QByteArray {
            return project.toJson().toUtf8(Json::Layout::Indented).trimmed() + '\n';
        });
    });
}

Task<ProjectCopy> ProjectService::copyTo(const QString& workspace, const std::vector<LedgerChoice>& ledgers)
{
    return m_workers.run(Workers::Lane::Waiting, [=, this](Database& database) -> Result<ProjectCopy> {
        TM_TRY(const Project own, database.read([&] { return exported(database, {}); }));
        for (const Connection& connection : own.connections) {
            if (std::ranges::count(ledgers, connection.name,
                                   [](const LedgerChoice& one) { return one.connection.name; }) != 1)
                return invalid(Message::tr("Say which ledger \"%1\" leads to in the copy.").arg(connection.name));
        }
        // As a file, which has no ids.
        TM_TRY(const Project copy, withLedgers(own, ledgers).and_then([](const Project& changed) {
            return Project::fromJson(changed.toJson());
        }));
        if (QFileInfo::exists(paths::hub(registry::folderFor(workspace))))
            return invalid(Message::tr("There is already a workspace \"%1\".").arg(workspace));

        TM_TRY(const QString folder, registry::add(workspace));
        TM_TRY(const std::unique_ptr<Workspace> other, Workspace::open(folder));
        ProjectService& theirs = other->project();
        TM_TRY(const std::unique_ptr<Database> hub, Database::open(other->hubPath()));
        TM_CHECK(hub->write([&] {
            return ProjectStore(*hub).merge(copy, Message::tr("Copied from %1").arg(m_workers.name()).text());
        }));
        ProjectCopy result{folder, tenantsInRequests(own)};
        storeSecrets(*hub, theirs.m_secrets, ledgers, m_workers.stopToken(), result.warnings);
        return result;
    });
}

} // namespace tidemark
