#include "core/mapping/shared_code_finder.h"

#include "core/base/json_parser.h"
#include "core/hub/delivery/attempt_store.h"
#include "core/hub/delivery/output_store.h"
#include "core/hub/records/record_store.h"
#include "core/project/source/source_fields.h"

namespace tidemark {
namespace {

/// The first field that is named like a code, and is made from the record's. Empty if it has that code as it is.
FieldPath convertedCode(const Route& route)
{
    const auto isCode = [&](const QString& name) { return name == route.codeField || name == variables::code; };
    const auto readsCode = [&](const Template::Placeholder& one) { return isCode(one.variable); };
    const auto takesCode = [&](const Formula::Input& one) { return isCode(one.name.text()); };
    const auto isFiltered = [](const Template::Placeholder& one) { return !one.steps.empty(); };
    for (const MappedField& field : route.mapping.root.children) {
        const std::vector<Template::Placeholder>& placeholders = field.value.placeholders();
        const bool isOfCode = field.formula ? std::ranges::any_of(field.formula->parsed.inputs(), takesCode)
                                            : std::ranges::any_of(placeholders, readsCode);
        if (isOfCode && soundsLikeCode(field.name))
            return field.formula || std::ranges::any_of(placeholders, isFiltered) ? FieldPath(field.name) : FieldPath();
    }
    return {};
}

} // namespace

SharedCodeFinder::SharedCodeFinder(Database& database, const Route& route)
    : m_database(database), m_strategy(route.strategy.id)
{
    // A table and a ledger refuse such a row by themselves.
    if (route.target && route.target->isIdempotent(WriteAction::Create) && !route.target->key() &&
        !route.target->ledger())
        m_field = convertedCode(route);
}

QString SharedCodeFinder::codeIn(const QByteArray& body) const
{
    return m_field.in(parseStoredJson(body)).text();
}

QHash<QString, QSet<qint64>> SharedCodeFinder::newCodes()
{
    QHash<QString, QSet<qint64>> found;
    OutputStore outputs(m_database, m_strategy);
    for (const Output::State state : {Output::State::Waiting, Output::State::Braked}) {
        for (const qint64 id : outputs.recordsIn(state)) {
            const Output output = *outputs.find(id);
            if (output.mapped.wish != Output::Wish::Send)
                continue;
            const QString code = codeIn(output.mapped.body);
            const std::optional<DeliveryAttempt> accepted = output.owed() == WriteAction::Create
                                                                ? std::nullopt
                                                                : AttemptStore(m_database, m_strategy).lastAccepted(id);
            if (!code.isEmpty() && (!accepted || codeIn(accepted->body) != code))
                found[code].insert(id);
        }
    }
    return found;
}

std::vector<std::pair<qint64, Risk>> SharedCodeFinder::find()
{
    QHash<QString, QSet<qint64>> takers = isNeeded() ? newCodes() : QHash<QString, QSet<qint64>>();
    if (takers.isEmpty())
        return {};
    std::vector<std::pair<qint64, Risk>> found;
    const auto numberOf = [this](qint64 id) { return loadRecord(m_database, id)->number; };
    // Each taker is set beside the first record with its code, and that one beside the next that is another.
    QHash<QString, qint64> firsts;
    OutputStore(m_database, m_strategy).forEachWanted([&](qint64 id, const QByteArray& body) {
        const auto taken = takers.find(codeIn(body));
        if (taken == takers.end())
            return;
        const qint64 first = firsts.value(taken.key(), id);
        firsts.insert(taken.key(), first);
        if (first == id || numberOf(first) == numberOf(id))
            return;
        for (const auto& [taker, other] : {std::pair(first, id), std::pair(id, first)}) {
            if (taken->remove(taker))
                found.emplace_back(taker, Risk{Risk::Kind::SharedCode, numberOf(other)});
        }
    });
    return found;
}

} // namespace tidemark
