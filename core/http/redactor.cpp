#include "core/http/redactor.h"

#include "core/base/json.h"

namespace tidemark {

void Redactor::hide(const Secret& secret)
{
    const QByteArray& clear = secret.reveal();
    if (m_spellings.contains(QString::fromUtf8(clear)))
        return;
    const QByteArray inJson = Json(QString::fromUtf8(clear)).toUtf8().mid(1).chopped(1);
    const QByteArray inUrl = clear.toPercentEncoding();
    for (const QByteArray& spelling :
         {clear, inJson, QByteArray(inJson).replace('/', "\\/"), inUrl, inUrl.toPercentEncoding(), clear.toBase64()}) {
        if (!spelling.isEmpty())
            m_spellings.append(QString::fromUtf8(spelling));
    }
    m_spellings.removeDuplicates();
    // Longest first, since one secret may be part of another.
    std::ranges::sort(m_spellings, std::greater(), &QString::size);
}

QString Redactor::clean(QString text, qsizetype longest) const
{
    for (const QString& spelling : m_spellings)
        text.replace(spelling, "***", Qt::CaseInsensitive);
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

} // namespace tidemark
