#include "core/project/mapping/key_index.h"

#include <algorithm>

namespace tidemark {
namespace {

int alikeAmong(const QStringList& spellings)
{
    return spellings.size() > 1 ? static_cast<int>(spellings.size()) : 0;
}

} // namespace

QString foldKey(const QString& key)
{
    QString folded = key.normalized(QString::NormalizationForm_KC).toCaseFolded();
    // The format characters are the zero-width spaces and marks that come with text copied from a web page.
    folded.removeIf([](QChar character) { return character.isSpace() || character.category() == QChar::Other_Format; });
    return folded;
}

void KeyIndex::add(const QString& key)
{
    const int count = ++m_counts[key];
    m_duplicates += count == 2 ? 1 : 0;
    if (count > 1)
        return;
    QStringList& spellings = m_spellings[foldKey(key)];
    m_lookAlikes -= alikeAmong(spellings);
    spellings.append(key);
    m_lookAlikes += alikeAmong(spellings);
}

void KeyIndex::remove(const QString& key)
{
    const int count = --m_counts[key];
    m_duplicates -= count == 1 ? 1 : 0;
    if (count > 0)
        return;
    m_counts.remove(key);
    QStringList& spellings = m_spellings[foldKey(key)];
    m_lookAlikes -= alikeAmong(spellings);
    spellings.removeOne(key);
    m_lookAlikes += alikeAmong(spellings);
}

QStringList KeyIndex::lookAlikes(const QString& key) const
{
    QStringList others = m_spellings.value(foldKey(key));
    others.removeOne(key);
    return others;
}

} // namespace tidemark
