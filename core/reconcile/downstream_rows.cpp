#include "core/reconcile/downstream_rows.h"

#include "core/connectors/file/file_rows.h"
#include "core/connectors/target.h"
#include "core/hub/reconcile/foreign_row_store.h"
#include "core/reconcile/column_matcher.h"
#include "core/reconcile/column_translator.h"
#include "core/reconcile/list_rows.h"

namespace tidemark {
namespace {

constexpr std::size_t rowsBetweenReports = 10'000;
constexpr qsizetype bytesBetweenReports = 8 << 20;

class Reader final : private RowSource::Sink {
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
        TM_CHECK(m_keeper.read([this] {
            m_store.startOver();
            m_translator = ColumnTranslator(m_keeper, m_job);
        }));
        TM_TRY(const RowSource::Facts facts, open()->read(*this));
        m_read.asOf = facts.asOf.value_or(m_read.asOf);
        m_read.timeFields = facts.timeColumns;
        m_read.notes = facts.notes;
        TM_CHECK(storeRows());
        return std::move(m_read);
    }

private:
    std::unique_ptr<RowSource> open() const
    {
        const Against& against = m_job.against;
        if (m_read.side == Side::File) {
            const QStringList expected = ColumnMatcher(m_job, m_fields).headings();
            return std::make_unique<FileRows>(against.file,
                                              sheets::ReadOptions{against.encoding, against.worksheet, expected});
        }
        const auto openList = [this] { return std::make_unique<ListRows>(m_job, m_fields, m_setup, m_journal); };
        return Target::of(m_job.route)
            .readBack({m_job.target->connection, m_job.target->secret, m_fields, m_setup.stop, openList});
    }

    Result<> takeColumns(const QStringList& names) override
    {
        TM_TRY(m_read.layout, Layout::of(m_job, m_fields, names));
        return {};
    }

    int idColumn() const override { return m_read.layout.idColumn; }

    Result<> takeRow(const RowSource::Row& theirs) override
    {
        const Layout& layout = m_read.layout;
        Json row = Json::object();
        Json numbers = Json::object();
        for (const Layout::Link& link : layout.links) {
            TM_TRY(Json value, theirs.value(link.column));
            row.addMember(link.field, m_translator.translated(link.field, std::move(value)));
            if (theirs.numbers.contains(link.column) && !layout.key.contains(link.field))
                numbers.addMember(link.field, m_translator.translated(link.field, theirs.numbers[link.column]));
        }
        TM_TRY(const Json written, theirs.id || layout.idColumn < 0 ? Json() : theirs.value(layout.idColumn));
        ForeignRow facts{
            {}, theirs.id.value_or(written.text().trimmed()).toUtf8(), theirs.isEnabled, theirs.isInFlight};
        facts.isUnfinished = theirs.isUnfinished;
        if (!numbers.members().empty())
            facts.numbers = numbers.toUtf8();
        if (layout.stateColumn >= 0 && theirs.value(layout.stateColumn) == Json(m_deleted))
            facts.isEnabled = false;
        return add(row, std::move(facts));
    }

    Result<> add(const Json& row, ForeignRow facts)
    {
        const Layout& layout = m_read.layout;
        m_read.candidates.push_back(Candidate::of(keyOf(row, layout.key, &m_job.rules), QString::fromUtf8(facts.id),
                                                  row[layout.nameField].text()));
        facts.json = row.toUtf8();
        m_unstoredBytes += facts.json.size();
        m_unstored.push_back(std::move(facts));
        return m_unstored.size() < rowsBetweenReports && m_unstoredBytes < bytesBetweenReports ? Result<>()
                                                                                               : storeRows();
    }

    Result<> storeRows()
    {
        m_unstoredBytes = 0;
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
    ColumnTranslator m_translator;
    std::vector<ForeignRow> m_unstored;
    qsizetype m_unstoredBytes = 0;
    const QString m_deleted = stateText(Record{.current = {.deleted = true}});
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

} // namespace tidemark
