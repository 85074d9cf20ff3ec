#pragma once

#include "core/base/time.h"
#include "core/project/object_reader.h"

namespace tidemark {

struct DictionaryEntry {
    /// Compared as it is: `007` is not `7`, and a space counts.
    QString key;
    QString value;
    /// For people. It has no versions, and no mapping reads it.
    QString remark;

    bool operator==(const DictionaryEntry&) const = default;
};

/// What becomes of one key. Nothing stands for an entry that is not there.
struct EntryChange {
    QString key;
    std::optional<QString> before;
    std::optional<QString> after;

    Json toJson() const;
};

/// A table from a source's values to a target's, which every strategy may use.
struct Dictionary {
    /// What a value with no entry does.
    enum class Unknown { Hold, Pass, Default };

    /// The hub's own, and 0 until it is stored.
    qint64 id = 0;
    QString name;
    Unknown unknown = Unknown::Hold;
    /// For Unknown::Default.
    QString fallback;
    /// From 1; 0 until it is stored.
    int version = 0;
    /// Empty where only the dictionary's name and settings were asked for.
    std::vector<DictionaryEntry> entries;

    static Dictionary read(ObjectReader& reader);
    Json toJson() const;

    /// What a value with no entry becomes. Nothing holds its row.
    std::optional<QString> forUnknown(const QString& key) const;
};
inline constexpr Named<Dictionary::Unknown> unknownValueNames[] = {{Dictionary::Unknown::Hold, "hold"},
                                                                   {Dictionary::Unknown::Pass, "pass"},
                                                                   {Dictionary::Unknown::Default, "default"}};

/// By key. Each list has a key once.
std::vector<EntryChange> changesBetween(const std::vector<DictionaryEntry>& before,
                                        const std::vector<DictionaryEntry>& after);

/// One save of a dictionary.
struct DictionaryVersion {
    int number = 0;
    Timestamp savedAt;
    QString note;
    qint64 added = 0;
    qint64 changed = 0;
    qint64 removed = 0;

    Json toJson() const;
};

/// What a change to a dictionary would do to the records that are mapped through it.
struct DictionaryEffect {
    /// Mapped now, and mapped to something else then.
    qint64 changed = 0;
    /// Of those, the ones that a target has and would be sent again.
    qint64 resent = 0;
    /// Held now, and not then.
    qint64 released = 0;
    qint64 newlyHeld = 0;

    /// "312 records change and will be sent again."
    Message sentence() const;
    Json toJson() const;
};

/// A value that a mapping met and a dictionary could not answer for.
struct UnmappedValue {
    enum class Kind {
        Unknown,
        /// It is a record's new code, and the entry is still under `formerKey`.
        Renamed,
        /// It is a record's code, and its entry was made for another record.
        Reused,
    };
    struct Sample {
        QString strategy;
        qint64 recordId = 0;
        QString number;
        QString name;
    };

    QString dictionary;
    QString key;
    Kind kind = Kind::Unknown;
    /// The code under which the record has an entry, where it has one that can be moved.
    std::optional<QString> formerKey;
    /// Otherwise the dictionary passes it through, or gives its default.
    bool holdsRows = true;
    qint64 rows = 0;
    std::vector<Sample> samples;

    /// Why its rows are held, or what they get meanwhile.
    Message sentence() const;
    Json toJson() const;
};
inline constexpr Named<UnmappedValue::Kind> unmappedKindNames[] = {{UnmappedValue::Kind::Unknown, "unknown"},
                                                                   {UnmappedValue::Kind::Renamed, "renamed"},
                                                                   {UnmappedValue::Kind::Reused, "reused"}};

} // namespace tidemark
