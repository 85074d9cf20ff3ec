#pragma once

#include "core/base/json.h"
#include "core/base/secret.h"

#include <QRegularExpression>

#include <map>

namespace tidemark {

/// Takes known secrets out of text, in each of the encodings in which a URL, a header or an echo may hold them.
class Redactor {
public:
    void hide(const Secret& secret);
    void hideAllOf(const Redactor& other);

    /// Cut to `longest` only afterwards, so that no half of a secret is left.
    QString clean(QString text, qsizetype longest = 2000) const;
    /// Every value in it, at its full length.
    Json cleanJson(const Json& json) const;

private:
    void add(const QString& exact);

    struct Spelling {
        QString exact;
        QRegularExpression escaped;
    };

    /// Longest first, since one secret may be part of another.
    std::multimap<qsizetype, Spelling, std::greater<>> m_spellings;
};

} // namespace tidemark
