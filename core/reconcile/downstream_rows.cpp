#include "core/reconcile/downstream_rows.h"

#include "core/connectors/sql/table_reader.h"
#include "core/hub/delivery/output_store.h"
#include "core/hub/reconcile/foreign_row_store.h"
#include "core/reconcile/snapshot.h"
#include "core/sheets/reader.h"

#include <QDateTime>
#include <QFileInfo>

namespace tidemark {
namespace {

constexpr std::size_t rowsBetweenReports = 10'000;

class Reader {
public:
    Reader(const ReconcileJob& job, const QStringList& fields, const ReconcileSetup& setup, Journal& journal,
           Database& keeper)
        : m_job(job), m_fields(fields), m_setup(setup), m_journal(journal),
          m_keeper(keeper), m_read{.side = job.against.sides.back(), .asOf = setup.clock.now()}
    {
    }

    Result<DownstreamRows> read()
    {
        TM_CHECK(m_journal.commit());
        TM_CHECK(m_keeper.read([this] { m_store.startOver(); }));
        TM_CHECK(m_read.side == Side::File ? readFile() : m_job.target->list ? readList() : readTable());
        TM_CHECK(storeRows());
        return std::move(m_read);
    }

private:
    Result<> readFile()
    {
        const Against& against = m_job.against;
        m_read.asOf = fromEpochMillis(QFileInfo(against.file).lastModified().toMSecsSinceEpoch());
        const QStringList expected = m_fields + m_job.rules.columns.keys() + against.columns.keys();
        return sheets::readTable(
            against.file, {against.encoding, against.worksheet, expected},
            [this](const sheets::Header& header) { return lay(header.names); },
            [this](const sheets::Row& cells) -> Result<> {
                Json row = Json::object();
                for (const Layout::Link& link : m_read.layout.links) {
                    TM_TRY(QString cell, cells.at(link.column));
                    row.addMember(link.field, std::move(cell));
                }
                TM_TRY(const QString id, m_read.layout.idColumn < 0 ? QString() : cells.at(m_read.layout.idColumn));
                return add(row, {.id = id.trimmed().toUtf8()});
            });
    }

    Result<> readTable()
    {
        const auto& table = std::get<TableTarget>(m_job.route.target->kind);
        TM_CHECK(lay(m_fields));
        const TableReader reader{m_job.target->connection, m_job.target->secret, table, m_fields, m_job.route.zone};
        const auto take = [&](const Json& row) { return add(project(row), {.id = table.idOf(row).toUtf8()}); };
        TM_TRY(m_read.timeFields, reader.read(take, m_setup.stop));
        return {};
    }

    Result<> readList()
    {
        TM_TRY(const std::unique_ptr<Snapshot> snapshot,
               Snapshot::take(*m_job.target, std::nullopt, m_setup, m_journal));
        TM_TRY(const bool lacksAny, snapshot->database().read([&] { return lacksSentRows(*snapshot); }));
        if (lacksAny)
            TM_CHECK(snapshot->readAgain());
        return snapshot->database().read([&]() -> Result<> {
            const std::vector<qint64> ids = snapshot->ids();
            // An API may leave out what is null, so no one row is sure to have every member.
            QSet<QString> members;
            const QStringList named = m_job.rules.columns.keys() + m_job.against.columns.keys();
            for (const qint64 id : ids) {
                const Json row = snapshot->at(id).record.current.row();
                for (const Json::Member& member : row.members())
                    members.insert(member.key);
                for (const QString& path : named) {
                    if (FieldPath(path).find(row))
                        members.insert(path);
                }
            }
            QStringList columns = ids.empty() ? m_fields : members.values();
            columns.sort();
            TM_CHECK(lay(columns));
            for (const qint64 id : ids) {
                const Snapshot::Sighting seen = snapshot->at(id);
                const std::optional<bool> isEnabled =
                    m_job.target->list->source.enabled ? std::optional(seen.record.current.enabled) : std::nullopt;
                TM_CHECK(add(project(seen.record.current.row()),
                             {{}, seen.record.sourceId.toUtf8(), isEnabled, seen.isInFlight}));
            }
            return {};
        });
    }

    /// Only a read that has no proof is repeated for this, since a target's list has no passes to slip between.
    Result<bool> lacksSentRows(Snapshot& snapshot)
    {
        return m_setup.database.read([&] {
            OutputStore outputs(m_setup.database, m_job.route.strategy.id);
            return !snapshot.isProven() && std::ranges::any_of(outputs.recordsIn(Output::State::Sent), [&](qint64 id) {
                return !snapshot.has(outputs.find(id)->targetId);
            });
        });
    }

    Result<> lay(const QStringList& columns)
    {
        TM_TRY(m_read.layout, Layout::of(m_job, m_fields, columns));
        return {};
    }

    Json project(const Json& theirs) const
    {
        Json row = Json::object();
        for (const Layout::Link& link : m_read.layout.links)
            row.addMember(link.field, FieldPath(m_read.layout.columns[link.column]).in(theirs));
        return row;
    }

    Result<> add(const Json& row, ForeignRow facts)
    {
        const Layout& layout = m_read.layout;
        m_read.candidates.push_back(Candidate::of(keyOf(row, layout.key, &m_job.rules), QString::fromUtf8(facts.id),
                                                  row[layout.nameField].text()));
        facts.json = row.toUtf8();
        m_unstored.push_back(std::move(facts));
        return m_unstored.size() < rowsBetweenReports ? Result<>() : storeRows();
    }

    Result<> storeRows()
    {
        m_journal.run().progress = std::ssize(m_read.candidates);
        TM_CHECK(m_journal.commit());
        TM_CHECK(m_keeper.read([this] {
            for (const ForeignRow& row : std::exchange(m_unstored, {}))
                m_store.add(row);
        }));
        return m_setup.clock.sleep(1ms, m_setup.stop);
    }

    const ReconcileJob& m_job;
    const QStringList& m_fields;
    const ReconcileSetup& m_setup;
    Journal& m_journal;
    Database& m_keeper;
    DownstreamRows m_read;
    ForeignRowStore m_store{m_keeper};
    std::vector<ForeignRow> m_unstored;
};

} // namespace

Result<DownstreamRows> DownstreamRows::read(const ReconcileJob& job, const QStringList& fields,
                                            const ReconcileSetup& setup, Journal& journal, Database& keeper)
{
    return Reader(job, fields, setup, journal, keeper).read().map_error([&](Error error) {
        if (job.against.has(Side::File) && error.kind == Error::Kind::Config)
            error.what = Message::tr("%1: %2").arg(job.against.file, error.what);
        return error;
    });
}

Result<QStringList> columnsOfFile(const Against& against, const QStringList& expected)
{
    QStringList names;
    const Result<> read = sheets::readTable(
        against.file, {against.encoding, against.worksheet, expected},
        [&](const sheets::Header& header) {
            names = header.names;
            return fail(Error::cancelled());
        },
        [](const sheets::Row&) { return Result<>(); });
    return names.isEmpty() && !read ? fail(read.error()) : Result<QStringList>(names);
}

} // namespace tidemark
