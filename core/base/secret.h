#pragma once

#include <QByteArray>

namespace tidemark {

/// A password, key or token. It converts to nothing, so it cannot slip into a message, a log or a file unnoticed.
class Secret {
public:
    Secret() = default;
    explicit Secret(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    bool isEmpty() const { return m_bytes.isEmpty(); }
    const QByteArray& reveal() const { return m_bytes; }

    bool operator==(const Secret&) const = default;

private:
    QByteArray m_bytes;
};

} // namespace tidemark
