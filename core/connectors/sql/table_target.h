#pragma once

#include "core/connectors/sql/table_spec.h"
#include "core/connectors/sql/table_writer.h"
#include "core/connectors/target.h"

namespace tidemark {

/// A table that takes each row as an upsert by its key, in transactions.
class TableTarget final : public Target {
public:
    TableTarget(const TargetContext& context, TableSpec table, TargetPolicies policies)
        : Target(context.connection.name, policies), m_table(std::move(table)), m_columns(context.fields),
          m_zone(context.zone)
    {
    }

    static std::shared_ptr<const TargetRules> read(ObjectReader& reader, const TargetContext& context);

    const TableSpec& table() const { return m_table; }
    const QStringList& columns() const { return m_columns; }
    /// Connects, and checks that the table takes the mapped fields.
    Result<std::unique_ptr<TableWriter>> openWriter(const Connection& connection, const Secret& password) const;

    Identity identity(const Connection& connection) const override;
    const TargetKey* key() const override { return &m_table.key; }
    bool needsIds() const override { return true; }
    int rowsInCall(WriteAction /*action*/) const override { return rowsInTransaction; }
    bool isIdempotent(WriteAction /*action*/) const override { return true; }
    bool deduplicates(WriteAction /*action*/) const override { return true; }
    bool canRepeatChanges() const override { return true; }
    bool deletes() const override { return m_table.deletes; }
    bool keepsUnsentFields() const override { return true; }
    bool isAtomic() const override { return true; }
    bool refusesForCertain() const override { return true; }
    bool canBeReadBack() const override { return true; }
    qint64 bodyDigest() const override;

    std::unique_ptr<Sender> openSender(const Connection& connection, const Variables& variables,
                                       const CallEnvironment& environment, CallListener& listener) const override;
    Result<> check(const Connection& connection, const Secret& secret) const override;
    PlannedCall preview(const Connection& connection, const DeliveryBatch& batch) const override;
    std::unique_ptr<RowSource> readBack(const ReadBack& request) const override;

private:
    static constexpr int rowsInTransaction = 5000;

    TableSpec m_table;
    QStringList m_columns;
    QTimeZone m_zone;
};

} // namespace tidemark
