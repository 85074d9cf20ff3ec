#pragma once

#include "core/dictionaries/entry_sheet.h"
#include "core/project/mapping/route.h"
#include "core/workspace/task.h"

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
    using SharedSheet = std::shared_ptr<const sheets::Sheet>;

    static constexpr int inboxLimit = 1000;

    explicit DictionaryService(Workers& workers) : m_workers(workers) {}

    /// By name.
    Task<std::vector<DictionarySummary>> list();
    /// With its entries, as it is or as it was in a past version.
    Task<Dictionary> load(const QString& name, std::optional<qint64> version = {});
    /// Oldest first.
    Task<std::vector<DictionaryVersion>> versions(const QString& name);
    /// What turns one version into another. Nothing stands for the newest, and 0 for the time before the first.
    /// Saving what leads from the newest to a past one restores that.
    Task<DictionaryEdit> compare(const QString& name, std::optional<qint64> from, std::optional<qint64> to);

    /// What save() would do.
    Task<EditPreview> preview(const DictionaryEdit& edit);
    /// Refuses to change an entry that somebody else has changed meanwhile. Gives the dictionary without its entries.
    /// Where a person has confirmed that it sends so many rows again, the change brake lets that many rewrites go.
    Task<Dictionary> save(const DictionaryEdit& edit, const QString& note, qint64 confirmedResends = 0);
    /// The strategies that use it follow.
    Task<> rename(const QString& name, const QString& newName);
    /// Refuses one that is in use.
    Task<> remove(const QString& name);

    Task<SharedSheet> readSheet(const QString& path, const sheets::ReadOptions& options);
    /// The edit that imports the sheet, into a new dictionary if none has that name.
    Task<EditPreview> previewImport(const QString& name, const SharedSheet& sheet, const SheetImport& options);
    /// As CSV, TSV or xlsx. Gives the number of entries.
    Task<qint64> exportTo(const QString& path, const QString& name);

    /// The values of all dictionaries that hold the most rows, up to inboxLimit.
    Task<std::vector<UnmappedValue>> inbox();
    /// Moves to each of these renamed or reused codes the entry of its UnmappedValue::formerKey. Codes that changed
    /// hands among several records move together. Gives how many entries moved.
    Task<qint64> moveEntries(const QString& name, const QStringList& keys);
    /// Says that these reused codes' entries are right for the records that have the codes now.
    Task<> confirmReuse(const QString& name, const QStringList& keys);

private:
    Workers& m_workers;
};

} // namespace tidemark
