#pragma once

#include "core/expression/template.h"
#include "core/project/variables/user_variables.h"

namespace tidemark {

/// The names that a target's request has besides TARGET_ID, HUB_ID, SOURCE_ID and the user's variables.
namespace variables {
/// The mapped row, and `ROW.code` for one of its fields.
inline constexpr QLatin1String row("ROW");
/// The items of a batch. A request whose body has it is a batch.
inline constexpr QLatin1String rows("ROWS");
inline constexpr QLatin1String idempotencyKey("IDEMPOTENCY_KEY");
} // namespace variables

/// The rows in a batch, where `batch.size` does not say.
inline constexpr int usualBatchSize = 100;

/// What a request's templates can say of one row.
struct RequestRow {
    qint64 recordId = 0;
    QString sourceId;
    QString targetId;
    Json mapped;
};

/// The variables of a request for one row or, without a row, for a whole batch. `items` are a batch's.
Scope requestScope(const QTimeZone& zone, const QString& key, const std::optional<RequestRow>& row, const Json& items,
                   const Variables& own);
/// As renderJson(), and carries out each `$merge`.
Result<Json> renderBody(const Json& body, const Scope& scope);

} // namespace tidemark
