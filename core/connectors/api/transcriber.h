#pragma once

#include "core/http/http.h"
#include "core/http/redactor.h"
#include "core/project/credentials/credentials.h"
#include "core/state/records/request.h"

namespace tidemark {

/// Writes down the requests of one client for a person to inspect. It takes out the secrets that are known, and all
/// else whose name says that it is one.
class Transcriber {
public:
    explicit Transcriber(const Redactor& redactor) : m_redactor(redactor) {}

    QString linesOf(const std::vector<Header>& headers);
    /// As much of an address or a body as is kept of every request.
    QString startOf(const QByteArray& bytes) const;
    Transcript::Bodies bodiesOf(const QByteArray& sent, const QByteArray& reply) const;
    /// Counts a request that succeeded, and tells whether its bodies are kept: those of the first four, and then of
    /// the 8th, the 16th and so on.
    bool samples(bool isWrite);

private:
    QString valueOf(const Header& header);
    QString textOf(const QByteArray& body, qsizetype longest, bool& isCut) const;

    const Redactor& m_redactor;
    QHash<QByteArray, Suspicion> m_suspicions;
    quint64 m_reads = 0;
    quint64 m_writes = 0;
};

} // namespace tidemark
