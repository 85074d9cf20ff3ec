#pragma once

#include "core/http/http.h"
#include "core/http/redactor.h"
#include "core/probe/preview.h"

namespace tidemark::probes {

/// Stands before the network to count every call, refuse those beyond a limit, and keep the list calls for showing.
class Recorder final : public Transport {
public:
    Recorder(Transport& network, const Secret& secret, int callLimit);

    /// Keeps the calls to this address from now on, and no others: a sign-in's reply is never to be shown.
    void watch(const QUrl& address) { m_watched = address; }
    std::unique_ptr<Flight> send(const HttpRequest& request) override;

    void hide(const Secret& secret) { m_redactor.hide(secret); }
    void hideAllOf(const Redactor& other) { m_redactor.hideAllOf(other); }

    int callsMade() const { return m_callsMade; }
    std::vector<SentCall> calls() const;

    QString clean(const QString& text) const;
    Json clean(const Json& json) const;
    Row clean(Row row) const;

private:
    struct Kept {
        HttpRequest request;
        HttpReply reply;
    };
    class KeptFlight;

    void hideCredentials(const HttpRequest& request);

    Transport& m_network;
    Redactor m_redactor;
    int m_callLimit;
    int m_callsMade = 0;
    QUrl m_watched;
    std::vector<std::shared_ptr<Kept>> m_kept;
};

} // namespace tidemark::probes
