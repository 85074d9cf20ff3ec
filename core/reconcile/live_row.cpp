#include "core/reconcile/live_row.h"

#include "core/base/json_parser.h"
#include "core/connectors/connector.h"
#include "core/connectors/target.h"
#include "core/http/network_transport.h"
#include "core/hub/records/watermark_store.h"
#include "core/reconcile/column_translator.h"
#include "core/reconcile/layout.h"
#include "core/reconcile/list_rows.h"
#include "core/sync/detail_reader.h"

namespace tidemark {

namespace {

/// Opens the list for as long as `use` takes.
template <typename Use>
auto withList(const ReconcileJob::Access& access, const ReconcileSetup& setup, CallListener& listener, Use use)
    -> std::invoke_result_t<Use, PagedSource&>
{
    TM_TRY(const std::unique_ptr<Transport> network, openNetwork(access.connection.network()));
    return use(
        *Connector::of(access.connection)
             .openSource(*access.list, setup.environmentFor(*network, access.secret), listener, RowFinder::mostPages));
}

/// Keeps the last row under its columns' names.
class LastRow final : public RowSource::Sink {
public:
    Json row;

private:
    Result<> takeColumns(const QStringList& names) override
    {
        m_names = names;
        return {};
    }

    Result<> takeRow(const RowSource::Row& theirs) override
    {
        row = Json::object();
        for (int column = 0; column < m_names.size(); ++column) {
            TM_TRY(Json value, theirs.value(column));
            row.addMember(m_names[column], std::move(value));
        }
        return {};
    }

    QStringList m_names;
};

Result<TargetRow> findInTable(const ReconcileJob& job, const Record& record, const Json& own,
                              const ReconcileSetup& setup)
{
    QStringList fields;
    addMembers(fields, own);
    const QString known = record.targetIdIn(job.route.strategy.name);
    const QString id = known.isEmpty() ? job.route.target->key()->idOf(own) : known;
    if (id.isEmpty())
        return TargetRow();
    LastRow sink;
    TM_TRY(const RowSource::Facts facts,
           Target::of(job.route)
               .readBack({job.target->connection, job.target->secret, fields, setup.stop, {}, id})
               ->read(sink));
    return TargetRow{sink.row, std::nullopt, sink.row.isNull(), facts.timeColumns};
}

Result<TargetRow> findInList(const ReconcileJob& job, const Record& record, const Json& own,
                             const ReconcileSetup& setup, CallListener& listener)
{
    const Source& list = job.target->list->source;
    const QString id = record.targetIdIn(job.route.strategy.name);
    SoughtRow sought{id.isEmpty() ? Json() : id, record.number};

    QStringList fields;
    addMembers(fields, own);
    QStringList columns = job.rules.columns.keys() + fields;
    columns.removeDuplicates();
    const Result<Layout> layout = Layout::of(job, fields, columns);
    for (const Layout::Link& link : layout ? layout->links : std::vector<Layout::Link>()) {
        if (layout->key == QStringList(link.field)) {
            sought.code = own[link.field].text();
            // The rules name the columns of files too, which the target does not have.
            for (const QString& column :
                 QStringList(columns[link.column]) + job.rules.columns.keys(link.field) + QStringList(link.field))
                sought.codeFields.emplace_back(column);
        }
    }
    if (id.isEmpty() && (sought.codeFields.empty() || sought.code.isEmpty()))
        return invalid(Layout::lackOfKey());

    return withList(*job.target, setup, listener, [&](PagedSource& api) -> Result<TargetRow> {
        const auto found = [&](const Json& row, bool isEnabled) {
            const Target::Listed listed = readListed(job, row, isEnabled);
            return TargetRow{listed.row, listed.isEnabled};
        };
        RowSearch search;
        if (Row bare{sought.id}; list.detail && !id.isEmpty() && api.addDetail(bare) == DetailReply::Given) {
            const Json row = parseStoredJson(*bare.detail);
            return found(row, !list.enabled || list.enabled->holdsFor(row));
        }
        TM_TRY(search, RowFinder(list, api, sought).find());
        if (!search.row)
            return TargetRow{.isAbsent = search.isAbsent};
        return found(parseStoredJson(search.row->payload), search.row->enabled);
    });
}

} // namespace

Result<RowSearch> findAtSource(const ReconcileJob& job, const Record& record, const ReconcileSetup& setup,
                               CallListener& listener)
{
    const Job& list = *job.source->list;
    TM_TRY(const std::optional<Watermark> watermark,
           setup.database.read([&] { return WatermarkStore(setup.database, list.strategy.id).current(); }));
    const SoughtRow sought{record.listRow(list.source.id).id,
                           record.number,
                           {},
                           record.modified,
                           record.current.enabled,
                           watermark ? std::optional(watermark->value - list.strategy.overlap) : std::nullopt};

    return withList(*job.source, setup, listener, [&](PagedSource& api) -> Result<RowSearch> {
        TM_TRY(RowSearch search, RowFinder(list.source, api, sought).find());
        if (search.row && list.strategy.fetchDetails)
            TM_CHECK(DetailReader(setup.database, list, api).addTo({&*search.row, 1}));
        if (search.row && list.strategy.decrypt)
            api.decrypt(*search.row);
        return search;
    });
}

Result<TargetRow> findAtTarget(const ReconcileJob& job, const Record& record, const Json& own,
                               const ReconcileSetup& setup, CallListener& listener)
{
    TM_TRY(TargetRow found,
           job.target->list ? findInList(job, record, own, setup, listener) : findInTable(job, record, own, setup));
    if (found.row.isNull())
        return found;

    QStringList fields;
    QStringList columns = job.rules.columns.keys();
    columns.removeIf([&](const QString& column) { return !FieldPath(column).find(found.row); }); // Those of files.
    addMembers(fields, own);
    addMembers(columns, found.row);
    TM_TRY(const Layout layout, Layout::of(job, fields, columns));
    TM_TRY(const ColumnTranslator translator,
           setup.database.read([&] { return ColumnTranslator(setup.database, job); }));
    Json row = Json::object();
    for (const Layout::Link& link : layout.links)
        row.addMember(link.field, translator.translated(link.field, FieldPath(columns[link.column]).in(found.row)));
    found.row = asCompared(job, own, row);
    return found;
}

} // namespace tidemark
