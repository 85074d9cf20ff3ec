#pragma once

#include "core/project/source/source.h"
#include "core/project/target/write_action.h"

namespace tidemark {

/// The names that a target's request has besides TARGET_ID, HUB_ID, SOURCE_ID and the user's variables.
namespace variables {
/// The mapped row, and `ROW.code` for one of its fields.
inline constexpr QLatin1String row("ROW");
/// The items of a batch. A request whose body has it is a batch.
inline constexpr QLatin1String rows("ROWS");
inline constexpr QLatin1String idempotencyKey("IDEMPOTENCY_KEY");
} // namespace variables

/// One kind of call to an HTTP target, with templates not yet rendered.
struct TargetRequest {
    enum class Verb { Post, Put, Patch, Delete };

    Verb verb = Verb::Post;
    QString path;
    /// Null for none. A member named `$merge` gives its own members in its place.
    Json body;
    /// What each row of a batch becomes.
    Json item;

    // Derived from the templates above.
    bool isBatch = false;
    bool needsTargetId = false;
    /// Whether the target can tell a repeated call by its key, which for a create may be in a header too.
    bool hasKey = false;
};
inline constexpr Named<TargetRequest::Verb> verbNames[] = {{TargetRequest::Verb::Post, "post"},
                                                           {TargetRequest::Verb::Put, "put"},
                                                           {TargetRequest::Verb::Patch, "patch"},
                                                           {TargetRequest::Verb::Delete, "delete"}};

/// How large a batch is, and where its reply has a result for each row.
struct BatchReply {
    int size = 100;
    /// Empty where the reply speaks for the whole batch only.
    FieldPath results;
    /// Pairs a result with its row: the result's `resultKey` is the row's `rowKey`. Without them, by their order.
    FieldPath resultKey;
    FieldPath rowKey;
    std::optional<Condition> okWhen;
    FieldPath id;
    /// The user's word that a batch which is refused whole has stored none of its rows.
    bool isAtomic = false;
};

struct HttpTarget {
    TargetRequest create;
    std::optional<TargetRequest> update;
    std::optional<TargetRequest> disable;
    Json headers = Json::object();
    /// Where a reply has the target's id for the row.
    FieldPath id;
    std::optional<Condition> okWhen;
    QString idempotencyHeader;
    /// The user's word that the create request, made twice, leaves one row.
    bool upsert = false;
    BatchReply batch;
    /// As the user wrote it, or null: the list API through which the target is read back, in the form of a source.
    Json list;
    /// Those of the user's own that the templates use.
    Variables variables;

    const TargetRequest& requestFor(WriteAction action) const;
    /// Where the reply to that request has a row's id.
    const FieldPath& idPathFor(WriteAction action) const { return requestFor(action).isBatch ? batch.id : id; }
    /// Whether changes go through a create request that nothing says may be made twice.
    bool createsToChange() const;
};

/// A table of a database, whose columns are the mapped fields.
struct TableTarget {
    /// Empty for the connection's own.
    QString schema;
    QString table;
    /// The columns of a unique index, each of them a mapped field.
    QStringList key;
    /// How a row is disabled: by setting these columns, or by deleting it.
    Json disableBy = Json::object();
    bool deletes = false;

    /// What stands for the row in the id map: its key's value, or a JSON list of them. Empty where one is missing.
    QString idOf(const Json& row) const;
    /// The values of the key's columns in such an id.
    std::vector<Json> keyOf(const QString& id) const;
};

/// Where a strategy delivers, and what becomes there of a row that is no longer wanted.
struct Target {
    enum class Policy { Keep, Disable, Send };

    QString connection;
    std::variant<HttpTarget, TableTarget> kind;
    Policy onDisabled = Policy::Send;
    Policy onDeleted = Policy::Keep;
    Policy onFiltered = Policy::Keep;

    /// `fields` names the mapped fields.
    static Target read(ObjectReader& reader, ConnectionType type, const QStringList& fields,
                       const Variables& available);
    int rowsInCall(WriteAction action) const;
    /// Whether making a call twice does no more than making it once, whatever its key.
    bool isIdempotent(WriteAction action) const;
    /// Whether a call whose outcome is unknown may be made again unasked.
    bool isRepeatable(WriteAction action) const;
    /// Whether a call that got no answer can change nothing once its repeat has been accepted.
    bool deduplicates(WriteAction action) const;
    /// Whether disabling removes the row, so that one that comes back has to be created.
    bool deletes() const;
    /// Whether a row cannot be updated or disabled without its id there.
    bool needsIds() const;
    /// Whether a call whose reply is misread leaves rows that a second call cannot put right.
    bool mayLeaveStrays(WriteAction action) const;
    /// Whether a batch that is refused whole has stored none of its rows.
    bool isAtomic() const;
    /// Whether a row that the target has can be sent again, and stay one row.
    bool canRepeatChanges() const;
    bool canBeReadBack() const;
    /// Why, as the requests are written, nothing could show whether that action did what it should.
    std::optional<Error> obstacleTo(WriteAction action) const;
    /// Changes with what the requests make of a mapped row. It is even, and 0 where they send the row as it is.
    qint64 bodyDigest() const;
    /// Changes with all that decides how that request is made and its reply is read.
    QString requestDigest(WriteAction action) const;
};
inline constexpr Named<Target::Policy> policyNames[] = {
    {Target::Policy::Keep, "keep"}, {Target::Policy::Disable, "disable"}, {Target::Policy::Send, "send"}};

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
