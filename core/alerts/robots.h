#pragma once

#include "core/http/http.h"
#include "core/state/alerts/alert.h"

namespace tidemark {

/// Speaks to a channel in the form that its type takes.
struct Robot : ChannelAccess {
    /// One call, which tells of the first `events` of those that were offered.
    struct Letter {
        HttpRequest request;
        std::size_t events = 0;
    };

    /// Fails for a URL that the channel may not call, without quoting it.
    Result<QUrl> address() const;
    /// A chat gets as many events as fit into one message, a webhook one, and a heartbeat none.
    Result<Letter> compose(const QString& workspace, const std::vector<AlertEvent>& events, Timestamp now) const;
    /// No secret is in its error.
    Result<> send(const HttpRequest& request, std::stop_token stop) const;
};

} // namespace tidemark
