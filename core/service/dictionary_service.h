#pragma once

#include "core/model/route.h"
#include "core/service/task.h"

namespace tidemark {

class Workers;

struct DictionarySummary {
    /// Without its entries.
    Dictionary dictionary;
    qint64 size = 0;
    /// How many values hold rows.
    qint64 unmapped = 0;
    std::vector<Dependant> usedBy;
};

/// Edits dictionaries. Each change is a version, and maps again the records that it affects before it is done.
class DictionaryService {
public:
    static constexpr int inboxLimit = 1000;

    explicit DictionaryService(Workers& workers) : m_workers(workers) {}

    /// By name.
    Task<std::vector<DictionarySummary>> list();
    /// With its entries, as it is or as it was in a past version. Saving a past one restores it.
    Task<Dictionary> load(const QString& name, std::optional<int> version = {});
    /// Oldest first.
    Task<std::vector<DictionaryVersion>> versions(const QString& name);

    /// What save() would do to the records.
    Task<DictionaryEffect> effect(const Dictionary& edited);
    /// Adds one with the id 0, and else replaces its name, settings and entries. It refuses a key that is there twice,
    /// and a dictionary that was saved by somebody else since it was loaded. Gives it as stored, without its entries.
    Task<Dictionary> save(const Dictionary& edited, const QString& note);
    /// Adds or changes these entries and leaves the others, as the inbox does.
    Task<Dictionary> setEntries(const QString& name, const std::vector<DictionaryEntry>& entries, const QString& note);
    /// Refuses one that is in use.
    Task<> remove(const QString& name);

    /// The values of all dictionaries that hold the most rows, up to inboxLimit.
    Task<std::vector<UnmappedValue>> inbox();
    /// Moves to each of these renamed or reused codes the entry of its UnmappedValue::formerKey. Codes that changed
    /// hands among several records move together. Gives how many entries moved.
    Task<qint64> moveEntries(const QString& name, const QStringList& keys);
    /// Says that a reused code's entry is right for the records that have the code now.
    Task<> confirmReuse(const QString& name, const QString& key);

private:
    Workers& m_workers;
};

} // namespace tidemark
