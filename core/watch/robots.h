#pragma once

#include "core/base/secret.h"
#include "core/http/http.h"
#include "core/model/alert.h"

namespace tidemark {

/// A channel with its secrets, and how to speak to it.
struct Robot {
    /// One call, which tells of the first `events` of those that were offered.
    struct Letter {
        HttpRequest request;
        std::size_t events = 0;
    };

    AlertChannel channel;
    Secret url;
    Secret key;

    /// Fails for a URL that the channel may not call, without quoting it.
    Result<QUrl> address() const;
    /// A chat gets as many events as fit into one message, a webhook one, and a heartbeat none.
    Result<Letter> compose(const QString& workspace, const std::vector<AlertEvent>& events, Timestamp now) const;
    /// No secret is in its error.
    Result<> send(const HttpRequest& request, std::stop_token stop) const;
};

} // namespace tidemark
