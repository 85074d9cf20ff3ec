#pragma once

#include "core/probe/preview.h"

namespace tidemark::probes {

/// The path of the reply's rows: `current` where that leads to a list, and else the likeliest.
std::optional<QString> findRows(const Json& reply, const FieldPath& current);

/// Settings that the first page suggests for what the job leaves unsaid, or says in a way that the page belies.
std::vector<Proposal> guessSettings(const Job& job, const Preview& preview, const SentCall& call);

/// From the request's own parameters, the reply or its Link header.
std::optional<Proposal> guessPaging(const Source& source, const Json& reply, const SentCall& call);
/// Paging by that parameter, which holds a page's number, an offset or the last key. `first` is where it starts.
Proposal pagingBy(Paging::Style style, const QString& param, std::optional<qint64> first = {});
bool setsPaging(const Proposal& proposal);

} // namespace tidemark::probes
