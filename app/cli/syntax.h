#pragma once

#include "app/cli/session.h"

#include <QStringList>

#include <limits>
#include <optional>

namespace CLI {
class App;
}

namespace tidemark::cli {

constexpr qint64 anyNumber = std::numeric_limits<qint64>::max();

/// The words and options of the program or of one command. It keeps CLI11, which is slow to compile, in one file.
class Syntax {
public:
    using Action = std::function<Result<Exit>(Session&)>;

    /// Parses the arguments against what `declare` adds, runs the command that they name, and reports its error.
    static Exit run(const QStringList& arguments, const std::function<void(Syntax&)>& declare);

    /// A word that needs another after it, as `watermark` needs `set`.
    Syntax group(const char* word, const Message& summary);

    /// `Command` has `void declare(Syntax&)`, which binds its members, and `Result<Exit> run(Session&)`.
    template <typename Command>
    void add(const char* word, const Message& summary, Command command = {})
    {
        const auto shared = std::make_shared<Command>(std::move(command));
        Syntax syntax = addAction(word, summary, [shared](Session& session) { return shared->run(session); });
        shared->declare(syntax);
    }

    /// A `name` with no dashes is a positional argument.
    void required(const char* name, QString& value, const Message& help);
    void required(const char* name, qint64& value, const Message& help);
    void optional(const char* name, QString& value, const Message& help);
    void optional(const char* name, std::optional<qint64>& value, qint64 least, qint64 most, const Message& help);
    void repeated(const char* name, QStringList& values, const Message& help);
    /// The remaining positional arguments, of which there must be one.
    void rest(const char* name, QStringList& values, const Message& help);
    void choices(const char* name, QStringList& values, const QStringList& allowed, const Message& help);
    void flag(const char* name, bool& value, const Message& help);
    /// The positional argument that most commands have.
    void strategy(QString& name);
    /// The `--limit` of a history. It gives `count` its default too.
    void newest(int& count);

private:
    Syntax(CLI::App& app, Action& chosen) : m_app(app), m_chosen(chosen) {}
    Syntax addAction(const char* word, const Message& summary, const Action& action);

    CLI::App& m_app;
    Action& m_chosen;
};

} // namespace tidemark::cli
