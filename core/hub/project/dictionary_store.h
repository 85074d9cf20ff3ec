#pragma once

#include "core/hub/db/database.h"
#include "core/project/mapping/dictionary.h"

namespace tidemark {

/// The dictionaries, with their entries and versions.
class DictionaryStore {
public:
    explicit DictionaryStore(Database& database) : m_database(database) {}

    /// Without their entries.
    std::vector<Dictionary> list();
    /// With its entries, by key.
    Dictionary whole(Dictionary dictionary);
    /// As it was in that version, under today's name and version number.
    Result<Dictionary> asOf(Dictionary dictionary, qint64 version);
    qint64 size(qint64 id);
    std::optional<QString> entry(qint64 id, const QString& key);
    /// Oldest first.
    std::vector<DictionaryVersion> versions(qint64 id);
    Timestamp savedAt(qint64 id, int version);

    /// Stores the name and settings of `dictionary` and applies `changes`, as a new version unless only the name
    /// differs. Every output that read a changed key is marked stale. Returns the dictionary's id.
    qint64 save(const Dictionary& dictionary, const std::vector<EntryChange>& changes, const QString& note);
    void remove(qint64 id);
    QString remark(qint64 id, const QString& key);
    /// It makes no version.
    void setRemark(qint64 id, const QString& key, const QString& remark);

private:
    void apply(qint64 id, int version, const EntryChange& change);

    Database& m_database;
};

} // namespace tidemark
