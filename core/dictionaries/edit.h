#pragma once

#include "core/project/mapping/dictionary.h"
#include "core/report/columns.h"

namespace tidemark {

/// What one save does to a dictionary. It names only what changes, so edits of different entries never collide.
struct DictionaryEdit {
    QString name;
    std::vector<EntryChange> changes;
    /// Nothing leaves it as it is.
    std::optional<Dictionary::Unknown> unknown;
    QString fallback;
    /// Takes no notice of EntryChange::before, which otherwise has to be what is stored.
    bool overwrites = false;
    /// There is no dictionary of that name yet.
    bool creates = false;
    /// The remarks that change, by key.
    QMap<QString, QString> remarks;

    /// What turns one into the other.
    static DictionaryEdit between(const Dictionary& before, const Dictionary& after);

    bool isEmpty() const { return changes.empty() && !unknown && !creates && remarks.isEmpty(); }
    /// "2 added, 1 changed."
    Message summary() const;
    Json toJson() const;
};

/// An edit that is not saved yet, with all that there is to know before it is.
struct EditPreview {
    /// Without what is already so.
    DictionaryEdit edit;
    DictionaryEffect effect;
    std::vector<Message> warnings;
};

/// "Unknown values hold their rows."
Message unknownValuesText(Dictionary::Unknown unknown, const QString& fallback);
Message removalWarning(const QString& dictionary, qint64 entries);

std::vector<Column<EntryChange>> entryChangeColumns();
std::vector<Column<DictionaryVersion>> dictionaryVersionColumns();
std::vector<Column<UnmappedValue>> inboxColumns();

} // namespace tidemark
