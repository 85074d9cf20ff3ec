#pragma once

#include "core/project/source/source.h"
#include "core/project/target/request_template.h"
#include "core/project/target/target_rules.h"

namespace tidemark {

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
    int size = usualBatchSize;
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

/// The requests of an HTTP target, and how their replies are read.
struct HttpRequests {
    TargetRequest create;
    std::optional<TargetRequest> update;
    std::optional<TargetRequest> disable;
    Json headers = Json::object();
    /// Where a reply has the target's id for the row.
    FieldPath id;
    std::optional<Condition> okWhen;
    /// Where a reply that says success has what it refused all the same.
    FieldPath errors;
    QString idempotencyHeader;
    /// The user's word that the create request, made twice, leaves one row.
    bool upsert = false;
    /// The word that it leaves two, so that no change is tried with it.
    bool isCreateOnly = false;
    BatchReply batch;
    /// As the user wrote it, or null: the list API through which the target is read back, in the form of a source.
    Json list;
    /// Those of the user's own that the templates use.
    Variables variables;

    static HttpRequests read(ObjectReader& reader, const TargetContext& context);

    const TargetRequest& requestFor(WriteAction action) const;
    /// Where the reply to that request has a row's id.
    const FieldPath& idPathFor(WriteAction action) const { return requestFor(action).isBatch ? batch.id : id; }
    /// Whether changes go through a create request that nothing says may be made twice.
    bool createsToChange() const;
    /// All that they have and no log may show.
    std::vector<Secret> secrets() const;
};

} // namespace tidemark
