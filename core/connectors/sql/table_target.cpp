#include "core/connectors/sql/table_target.h"

#include "core/base/crypto.h"
#include "core/base/json_parser.h"
#include "core/connectors/sql/table_reader.h"
#include "core/connectors/sql/table_sender.h"

namespace tidemark {
namespace {

class TableRows final : public RowSource {
public:
    TableRows(TableReader reader, std::stop_token stop) : m_reader(std::move(reader)), m_stop(std::move(stop)) {}

    Result<Facts> read(Sink& sink) override
    {
        TM_CHECK(sink.takeColumns(m_reader.columns));
        const auto take = [&](const Json& row) {
            return sink.takeRow({[&](int column) -> Result<Json> { return row.members()[column].value; },
                                 m_reader.target.key.idOf(row)});
        };
        TM_TRY(QStringList times, m_reader.read(take, m_stop));
        return Facts{.timeColumns = std::move(times)};
    }

private:
    TableReader m_reader;
    std::stop_token m_stop;
};

} // namespace

std::shared_ptr<const TargetRules> TableTarget::read(ObjectReader& reader, const TargetContext& context)
{
    TableSpec table = TableSpec::read(reader, context.fields);
    return std::make_shared<TableTarget>(context, std::move(table), TargetPolicies::read(reader));
}

Result<std::unique_ptr<TableWriter>> TableTarget::openWriter(const Connection& connection, const Secret& password) const
{
    return TableWriter::open(connection, password, m_table, m_columns, m_zone);
}

Identity TableTarget::identity(const Connection& connection) const
{
    return {.server = connection.baseUrl.toString(),
            .place = u' ' + (m_table.schema.isEmpty() ? m_table.table : m_table.schema + u'.' + m_table.table),
            .key = m_table.key.columns.join(", ")};
}

qint64 TableTarget::bodyDigest() const
{
    // The zone decides which moments a row's times become, so a change of it must send the rows again.
    return m_zone == Connection().zone() ? 0 : static_cast<qint64>(digest(m_zone.id()) << 1U);
}

std::unique_ptr<Sender> TableTarget::openSender(const Connection& connection, const Variables& /*variables*/,
                                                const CallEnvironment& environment, CallListener& listener) const
{
    return openTableSender(*this, connection, environment, listener);
}

Result<> TableTarget::check(const Connection& connection, const Secret& secret) const
{
    TM_CHECK(openWriter(connection, secret));
    return {};
}

PlannedCall TableTarget::preview(const Connection& /*connection*/, const DeliveryBatch& batch) const
{
    return {batch.front().action, m_table.table,
            Json::arrayOf(batch, [](const DeliveryAttempt& row) { return parseStoredJson(row.body); })};
}

std::unique_ptr<RowSource> TableTarget::readBack(const ReadBack& request) const
{
    return std::make_unique<TableRows>(
        TableReader{request.connection, request.secret, m_table, request.fields, m_zone, request.onlyId}, request.stop);
}

} // namespace tidemark
