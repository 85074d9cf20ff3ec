#pragma once

#include "core/probe/preview.h"
#include "core/probe/proposal.h"
#include "core/project/project.h"
#include "core/state/delivery/single_send.h"

namespace tidemark {

/// Settings of an HTTP target that follow from its response to one row.

/// What the value that `keys` lead to in the response could be to the target. In a list, a key is an index.
std::vector<Proposal> targetBindingsFor(const Json& reply, const Strategy& strategy, const QStringList& keys);
/// For what the target leaves unsaid. Nothing is proposed from a response that may be a refusal.
std::vector<Proposal> guessTargetSettings(const SingleSend& sent, const Strategy& strategy);

/// The usual ways to change a row that the target's first request has created.
std::vector<Proposal> updateChoicesFor(const Strategy& strategy);

/// A draft that reads the target back: through its list or, while it has none, by a GET of its own path.
Result<Strategy> readBackDraft(const Strategy& strategy, const Project& project);
/// Refuses where that draft's preview has rows, since the one to be tested may be among them.
Result<> checkTargetIsEmpty(const Preview& preview);
/// A proposal for that draft's source, as one for the strategy's `target.list`.
Proposal forTargetList(const Proposal& proposal, const Strategy& draft);

} // namespace tidemark
