#pragma once

#include <QString>

#include <optional>

namespace tidemark {

/// A text encoding, such as GB18030. Qt knows that one only where it was built with ICU, which its own kit for Windows
/// is not.
class Encoding {
public:
    struct Decoded {
        /// Up to the first bytes that are not in this encoding, and without a byte order mark.
        QString text;
        bool isWhole = true;
    };

    static std::optional<Encoding> named(const QString& name);

    Decoded decode(const QByteArray& bytes) const;
    QByteArray encode(const QString& text) const;

private:
    explicit Encoding(QByteArray name) : m_name(std::move(name)) {}

    QByteArray m_name;
};

} // namespace tidemark
