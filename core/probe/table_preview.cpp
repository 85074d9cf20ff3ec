#include "core/probe/table_preview.h"

#include "core/base/json_parser.h"
#include "core/connectors/sql/table_source.h"

#include <QRegularExpression>

namespace tidemark::probes {
namespace {

/// The first whose name and type match. Empty for none.
QString columnLike(const TargetShape& shape, const char* name, const char* type = "")
{
    const QRegularExpression names(name, QRegularExpression::CaseInsensitiveOption);
    for (const TargetShape::Field& column : shape.fields) {
        if (column.path.contains(names) && column.example.contains(QRegularExpression(type)))
            return column.path;
    }
    return {};
}

std::vector<Proposal> proposeColumns(const Source& source, const TargetShape& shape)
{
    std::vector<Proposal> proposals;
    const auto propose = [&](const Message& label, const char* key, const QStringList& columns) {
        if (!columns.join(QString()).isEmpty())
            proposals.push_back(
                {label.arg(columns.join(", ")),
                 Json::object({{key, columns.size() == 1 ? Json(columns.first()) : Json::arrayOf(columns)}})});
    };
    // A view has no index, and of several the one with an id is the least likely to be edited.
    const QStringList id(columnLike(shape, "^f?id$"));
    if (source.id.isEmpty())
        propose(Message::tr("Use \"%1\" as the key"), "id",
                shape.keys.isEmpty() || shape.keys.contains(id) ? id : shape.keys.first());
    if (source.number.isEmpty())
        propose(Message::tr("Use \"%1\" as the code"), "number",
                {columnLike(shape, "^f?(code|number|no|sku)$|_(no|code)$")});
    if (source.name.isEmpty())
        propose(Message::tr("Use \"%1\" as the name"), "name", {columnLike(shape, "^f?(name|title)$")});
    if (source.modified.isEmpty())
        propose(Message::tr("Use \"%1\" as the modification time"), "modified",
                {columnLike(shape, "modif|updat|chang|mtime", "^(timestamp|datetime)")});
    return proposals;
}

Result<> readRows(Job job, const Secret& password, const std::stop_token& stop, Preview& preview)
{
    constexpr int rowsShown = 100;
    const SourceTable& named = *job.source.table;
    TM_TRY(const std::unique_ptr<SqlTable> table,
           SqlTable::connect(job.connection, password, {named.schema, named.name}));
    TM_TRY(const TargetShape shape, table->describe());
    preview.proposals = proposeColumns(job.source, shape);
    if (job.source.id.isEmpty() && shape.keys.isEmpty() && columnLike(shape, "^f?id$").isEmpty())
        preview.note = Message::tr("No key was found, so the first column stands in for it here. Set source.id to the "
                                   "column, or the list of columns, that no two rows share.");
    if (job.source.id.isEmpty())
        job.source.id = RowKey(shape.keys.isEmpty() ? shape.fields.front().path : shape.keys.first().first());

    CallListener nobody;
    TableSource source(job, password, systemClock(), stop, nobody, 1);
    TM_TRY(Page page, source.fetch({.size = rowsShown, .isTrial = true}));
    preview.rows = std::move(page.rows);
    preview.total = page.total;
    if (job.connection.timeZone.isEmpty())
        preview.serverZone = source.serverZone();
    preview.reply = Json::arrayOf(preview.rows, [](const Row& row) { return parseStoredJson(row.payload); });
    return {};
}

} // namespace

Result<Preview> readTablePreview(const Strategy& draft, const Connection& connection, const Secret& password,
                                 const std::stop_token& stop)
{
    Problems problems;
    Source source = draft.resolve(*connection.type, {}, problems);
    std::erase_if(problems, [](const Problem& problem) {
        return !problem.place.startsWith(u"source") && problem.place != u"preset";
    });
    TM_CHECK(refuseAny(problems));
    Preview preview{connection.type};
    if (const Result<> read = readRows(Job::unchecked(draft, connection, std::move(source)), password, stop, preview);
        !read)
        preview.error = read.error();
    return preview;
}

} // namespace tidemark::probes
