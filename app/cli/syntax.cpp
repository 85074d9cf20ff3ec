#include "app/cli/syntax.h"

#include "app/cli/output.h"
#include "core/base/language.h"
#include "core/platform/terminal.h"
#include "core/service/registry.h"

#include <QCoreApplication>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace tidemark::cli {
namespace {

std::string plain(const Message& message)
{
    return message.text().toStdString();
}

std::string outOfRange(qint64 least, qint64 most)
{
    return plain(tidemark::Message::tr("must be a whole number from %1 to %2").arg(least, most));
}

CLI::Option* addText(CLI::App& app, const char* name, QString& value, const Message& help)
{
    return app.add_option_function<std::string>(
        name, [&value](const std::string& text) { value = QString::fromStdString(text); }, plain(help));
}

/// CLI11 would read 010 as octal.
CLI::Option* addNumber(CLI::App& app, const char* name, qint64 least, qint64 most, const Message& help,
                       const std::function<void(qint64)>& take)
{
    const auto read = [=](const std::string& text) {
        bool isNumber = false;
        const qint64 number = QString::fromStdString(text).toLongLong(&isNumber);
        if (!isNumber || number < least || number > most)
            throw CLI::ValidationError(name, outOfRange(least, most));
        take(number);
    };
    return app.add_option_function<std::string>(name, read, plain(help))->type_name("N");
}

} // namespace

Exit Syntax::run(const QStringList& arguments, const std::function<void(Syntax&)>& declare)
{
    CLI::App app(plain(Message::tr("Syncs master data through a local datahub, and never loses rows silently.")),
                 "tidemark");
    app.fallthrough();
    app.allow_windows_style_options(false); // Or a path such as /customers would be taken for an option.
    app.require_subcommand(0, 1);
    app.set_version_flag("--version", "tidemark " + QCoreApplication::applicationVersion().toStdString());

    Session session;
    Action chosen;
    Syntax program(app, chosen);
    program.optional(
        "--workspace", session.folder,
        Message::tr("The workspace folder, created on first use (default: %1)").arg(Workspace::defaultFolder()));
    program.flag("--json", session.json, Message::tr("Print the result as JSON; may also follow the command"));
    declare(program);
    app.footer(plain(Message::tr("Exit codes: 0 done, 1 failed or incomplete, 2 usage or configuration error,\n3 done "
                                 "but action required, 4 already running.")));

    std::vector<std::string> reversed;
    for (const QString& argument : arguments)
        reversed.insert(reversed.begin(), argument.toStdString());
    try {
        app.parse(reversed);
    } catch (const CLI::ParseError& error) {
        std::ostringstream out;
        std::ostringstream errors;
        const bool isFine = app.exit(error, out, errors) == 0;
        platform::writeText(isFine ? stdout : stderr, QByteArray::fromStdString(out.str() + errors.str()));
        return isFine ? Exit::Done : Exit::WrongCall;
    }
    if (!chosen) {
        printNote(QString::fromStdString(app.help()));
        return Exit::WrongCall;
    }

    if (!session.folder.isEmpty())
        session.folder = registry::folderOrRegistered(session.folder);
    if (session.json)
        useNeutralLanguage();
    const Result<Exit> outcome =
        chosen(session).and_then([](Exit exit) { return flushOutput().map([&] { return exit; }); });
    if (!outcome)
        printError(outcome.error());
    return outcome ? *outcome : exitFor(outcome.error());
}

Syntax Syntax::group(const char* word, const Message& summary)
{
    return {*m_app.add_subcommand(word, plain(summary))->require_subcommand(1), m_chosen};
}

Syntax Syntax::addAction(const char* word, const Message& summary, const Action& action)
{
    CLI::App* command = m_app.add_subcommand(word, plain(summary));
    command->callback([&chosen = m_chosen, action] { chosen = action; });
    return {*command, m_chosen};
}

void Syntax::required(const char* name, QString& value, const Message& help)
{
    addText(m_app, name, value, help)->required();
}

void Syntax::required(const char* name, qint64& value, const Message& help)
{
    addNumber(m_app, name, 0, anyNumber, help, [&value](qint64 number) { value = number; })->required();
}

void Syntax::optional(const char* name, QString& value, const Message& help)
{
    addText(m_app, name, value, help);
}

void Syntax::optional(const char* name, std::optional<qint64>& value, qint64 least, qint64 most, const Message& help)
{
    addNumber(m_app, name, least, most, help, [&value](qint64 number) { value = number; });
}

void Syntax::repeated(const char* name, QStringList& values, const Message& help)
{
    const auto read = [&values](const std::vector<std::string>& texts) {
        std::ranges::transform(texts, std::back_inserter(values), QString::fromStdString);
    };
    m_app.add_option_function<std::vector<std::string>>(name, read, plain(help))->allow_extra_args(false);
}

void Syntax::rest(const char* name, QStringList& values, const Message& help)
{
    repeated(name, values, help);
    m_app.get_option(name)->allow_extra_args()->required();
}

void Syntax::choices(const char* name, QStringList& values, const QStringList& allowed, const Message& help)
{
    const auto read = [name, &values, allowed](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            values.append(QString::fromStdString(text).toLower());
            if (!allowed.contains(values.last()))
                throw CLI::ValidationError(
                    name, plain(Message::tr("\"%1\" is not one of %2").arg(values.last(), allowed.join(", "))));
        }
    };
    m_app
        .add_option_function<std::vector<std::string>>(name, read,
                                                       plain(Message::tr("%1: %2").arg(help, allowed.join(", "))))
        ->allow_extra_args(false);
}

void Syntax::flag(const char* name, bool& value, const Message& help)
{
    m_app.add_flag(name, value, plain(help));
}

void Syntax::strategy(QString& name)
{
    required("NAME", name, Message::tr("The strategy"));
}

void Syntax::newest(int& count)
{
    count = 20;
    addNumber(m_app, "--limit", 1, 1'000'000, Message::tr("The number to list, newest first (default: 20)"),
              [&count](qint64 number) { count = static_cast<int>(number); });
}

} // namespace tidemark::cli
