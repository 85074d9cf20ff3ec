#include "core/probe/guesses.h"

#include "core/base/json_parser.h"
#include "core/probe/fields.h"

#include <QSet>

namespace tidemark::probes {
namespace {

using Rows = std::vector<Json>;

/// Of every row, since one may leave out what it has no value for.
Fields fieldsOfAny(const Rows& rows)
{
    Fields all;
    QSet<QString> paths;
    for (const Json& row : rows) {
        for (Field& field : fieldsOf(row)) {
            if (isScalar(*field.value) && !field.value->text().isEmpty() && !paths.contains(field.path)) {
                paths.insert(field.path);
                all.push_back(std::move(field));
            }
        }
    }
    return all;
}

QString firstPath(const Fields& candidates, const std::function<bool(const Field&)>& fits)
{
    const auto found = std::ranges::find_if(candidates, fits);
    return found == candidates.end() ? QString() : found->path;
}

bool isInAny(const Rows& rows, const FieldPath& path)
{
    return !path.isEmpty() && std::ranges::any_of(rows, [&](const Json& row) { return path.find(row); });
}

/// Empty where the reply seems to have none.
QString findTotal(const Fields& fields, const SentCall& call, qint64 rows)
{
    const auto holdsAll = [&](const Field& field) { return field.value->toInteger() >= rows; };
    const QStringList names{
        "(x|xwp|xpagination)?total(count|rows?|records?|elements|items|size|num|number|results|entries|hits)?",
        "(odata\\.|all|(record|row|item|result)s?)(count|total)|numfound|nbhits"};
    if (QString path = firstPath(named(fields, names), holdsAll); !path.isEmpty())
        return path;
    if (const QString header = firstPath(named(fieldsOf(call.numberHeaders), names), holdsAll); !header.isEmpty())
        return "header:" + header;
    // These may as well count the rows of this page, and do where they equal them and another page follows.
    const bool leadsOn =
        !call.nextLink.isEmpty() || std::ranges::any_of(named(fields, {".*next.*|hasmore"}), [](const Field& field) {
            return !field.value->text().isEmpty() && field.value->text() != u"false";
        });
    return firstPath(named(fields, {"count|items|found"}),
                     [&](const Field& field) { return field.value->toInteger() >= rows + leadsOn; });
}

void guessEnvelope(const Job& job, const Preview& preview, const SentCall& call, qint64 rows,
                   std::vector<Proposal>& proposals)
{
    const Source& source = job.source;
    const Json& reply = preview.reply;
    const Fields fields = fieldsOf(reply);
    const bool hasTotal = preview.total || (!source.total.isEmpty() && source.total.in(reply).toInteger());
    if (const QString total = findTotal(fields, call, rows); !hasTotal && !total.isEmpty())
        proposals.push_back(bindAs(Role::Total, total));

    if (job.connection.type->lists.haveKnownErrors || (source.okWhen && source.okWhen->field.find(reply)))
        return;
    static const QStringList successes{"0", "200", "true", "ok", "success"};
    const QString success =
        firstPath(named(fields, {"(is)?success|ok", "(err|error|ret|result|status)?(code|no)|ret", "status|result"}),
                  [](const Field& field) { return successes.contains(field.value->text(), Qt::CaseInsensitive); });
    if (!success.isEmpty())
        proposals.push_back(bindAsSuccess(success, FieldPath(success).in(reply)));
}

void guessRowFields(const Job& job, const Rows& rows, std::vector<Proposal>& proposals)
{
    const Source& source = job.source;
    const Fields fields = fieldsOfAny(rows);
    const auto isKey = [&](const Field& field) { return isKeyOf(rows, field.path); };
    const auto holdsTime = [](const Field& field) { return isTime(*field.value); };
    const auto propose = [&](Role role, const FieldPath& current, const QString& path) {
        if (!path.isEmpty() && !isInAny(rows, current))
            proposals.push_back(bindAs(role, path));
    };

    const QStringList codeNames{"f?(number|code|billno|sku|no)", ".*(code|number|no)"};
    const FieldPath ownId(job.strategy.wholeSource(*job.connection.type)["id"].text());
    if (source.id.paths().size() < 2 && !servesAsId(rows, ownId))
        propose(Role::Id, {}, firstPath(named(fields, QStringList{"id|[ug]uid", ".*id", ".*key"} + codeNames), isKey));

    // A code may be missing or shared here and there, unlike a postcode or a currency's, which most rows share.
    const auto tellsRowsApart = [&](const Field& field) {
        const FieldPath path(field.path);
        QSet<QString> values;
        for (const Json& row : rows)
            values.insert(path.in(row).text());
        return values.size() * 2 > std::ssize(rows);
    };
    propose(Role::Number, source.number, firstPath(named(fields, codeNames), tellsRowsApart));
    // A preset leaves the name out on purpose where its rows have only the names of other things.
    QStringList nameNames{"f?name|title"};
    if (job.strategy.preset.isEmpty())
        nameNames.append(".*name");
    propose(Role::Name, source.name,
            firstPath(named(fields, nameNames), [](const Field& field) { return field.value->isString(); }));

    const QString modified = firstPath(named(fields, {".*(modif|updat).*", ".*(chang|edit).*|mtime"}), holdsTime);
    propose(Role::Modified, source.modified, modified);
    if (!modified.isEmpty() || isInAny(rows, source.modified))
        propose(Role::ModifiedFallback, source.modifiedFallback,
                firstPath(named(fields, {".*creat.*|ctime"}), holdsTime));
}

} // namespace

std::optional<QString> findRows(const Json& reply, const FieldPath& current)
{
    if (current.in(reply).isArray())
        return current.text();
    if (reply.isArray())
        return QString();

    Fields lists = fieldsOf(reply);
    std::erase_if(lists, [](const Field& field) {
        return !field.value->isArray() || !named({field}, {"errors?|warnings?|links"}).empty();
    });
    const auto objectsIn = [](const Field& field) {
        return std::ranges::count_if(field.value->items(), &Json::isObject);
    };
    std::ranges::stable_sort(lists, std::greater(), objectsIn);
    const Fields usual = named(lists, {"rows|items|list|records|results?|data|values?|content|entries"});
    if (!usual.empty() && objectsIn(usual.front()) > 0)
        return usual.front().path;
    if (!lists.empty() && objectsIn(lists.front()) > 0)
        return lists.front().path;
    return usual.empty() ? std::nullopt : std::optional(usual.front().path);
}

std::vector<Proposal> guessSettings(const Job& job, const Preview& preview, const SentCall& call)
{
    // The lists in a refusal are not rows.
    const bool wasRefused =
        call.status < 200 || call.status >= 300 ||
        (preview.error && preview.error->kind != Error::Kind::BadData && job.connection.type->lists.haveKnownErrors);
    const std::optional<QString> rowsPath =
        preview.rows.empty() ? findRows(preview.reply, job.source.rows) : job.source.rows.text();
    if (!rowsPath || (wasRefused && preview.rows.empty()))
        return {};

    std::vector<Proposal> proposals;
    if (*rowsPath != job.source.rows.text())
        proposals.push_back(bindAs(Role::Rows, *rowsPath));
    // The engine's rows where it has any, since only the connector can name values that come without names.
    Rows rows;
    for (const Row& row : preview.rows)
        rows.push_back(parseStoredJson(row.payload));
    if (rows.empty())
        rows = FieldPath(*rowsPath).in(preview.reply).items();

    guessEnvelope(job, preview, call, std::ssize(rows), proposals);
    guessRowFields(job, rows, proposals);
    if (std::optional<Proposal> paging = guessPaging(job.source, preview.reply, call))
        proposals.push_back(std::move(*paging));
    return proposals;
}

} // namespace tidemark::probes
