#pragma once

#include <QHash>
#include <QStringList>

namespace tidemark {

/// Equal for keys that differ only in spaces, case or full-width forms. 007 and 7 stay apart.
QString foldKey(const QString& key);

/// A changing set of dictionary keys, which knows those that are given twice and those that look alike.
class KeyIndex {
public:
    void add(const QString& key);
    void remove(const QString& key);

    int count(const QString& key) const { return m_counts.value(key); }
    /// The other keys that look like `key`, which need not be in the set itself.
    QStringList lookAlikes(const QString& key) const;

    /// How many keys are given more than once.
    int duplicateCount() const { return m_duplicates; }
    /// How many keys look like another.
    int lookAlikeCount() const { return m_lookAlikes; }

private:
    QHash<QString, int> m_counts;
    QHash<QString, QStringList> m_spellings;
    int m_duplicates = 0;
    int m_lookAlikes = 0;
};

} // namespace tidemark
