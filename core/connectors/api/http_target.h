#pragma once

#include "core/connectors/api/http_requests.h"
#include "core/connectors/target.h"

namespace tidemark {

/// An API that takes rows through requests which the user describes.
class HttpTarget final : public Target {
public:
    HttpTarget(QString connection, HttpRequests requests, TargetPolicies policies)
        : Target(std::move(connection), policies), m_requests(std::move(requests))
    {
    }

    static std::shared_ptr<const TargetRules> read(ObjectReader& reader, const TargetContext& context);

    const HttpRequests& requests() const { return m_requests; }

    Identity identity(const Connection& connection) const override;
    bool needsIds() const override;
    Variables variables() const override { return m_requests.variables; }
    int rowsInCall(WriteAction action) const override;
    bool isIdempotent(WriteAction action) const override;
    bool deduplicates(WriteAction action) const override;
    bool canRepeatChanges() const override { return !m_requests.createsToChange(); }
    bool deletes() const override;
    bool keepsUnsentFields() const override { return false; }
    bool isAtomic() const override { return m_requests.batch.isAtomic; }
    bool refusesForCertain() const override { return false; }
    bool canBeReadBack() const override { return !m_requests.list.isNull(); }
    Json list() const override { return m_requests.list; }
    bool needsTrial() const override { return true; }
    bool mayLeaveStrays(WriteAction action) const override;
    std::optional<Error> obstacleTo(WriteAction action) const override;
    QString idPlace(WriteAction action) const override { return m_requests.idPathFor(action).text(); }
    bool deletionNamesItsRow(bool updatesHavePassed) const override;
    qint64 bodyDigest() const override;
    QString requestDigest(WriteAction action) const override;

    std::unique_ptr<Sender> openSender(const Connection& connection, const Variables& variables,
                                       const CallEnvironment& environment, CallListener& listener) const override;
    PlannedCall preview(const Connection& connection, const DeliveryBatch& batch) const override;
    Receipt reread(const Connection& connection, DeliveryBatch batch, int status,
                   const QByteArray& body) const override;
    std::unique_ptr<RowSource> readBack(const ReadBack& request) const override { return request.openList(); }

private:
    HttpRequests m_requests;
};

} // namespace tidemark
