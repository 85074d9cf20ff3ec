#include "core/dictionaries/edit.h"

#include <algorithm>

namespace tidemark {
namespace {

bool adds(const EntryChange& change)
{
    return !change.before;
}

bool alters(const EntryChange& change)
{
    return change.before && change.after;
}

bool removes(const EntryChange& change)
{
    return !change.after;
}

QString standingText(const UnmappedValue& value)
{
    if (value.kind == UnmappedValue::Kind::Unknown)
        return (value.holdsRows ? Message::tr("Held: no entry") : Message::tr("Not held: no entry")).text();
    if (value.kind == UnmappedValue::Kind::Reused)
        return Message::tr("Held: code reused").text();
    return Message::tr("Held: renamed from %1").arg(value.formerKey.value_or(QString())).text();
}

} // namespace

DictionaryEdit DictionaryEdit::between(const Dictionary& before, const Dictionary& after)
{
    const bool hasSameSettings = before.unknown == after.unknown && before.fallback == after.fallback;
    return {before.name, changesBetween(before.entries, after.entries),
            hasSameSettings ? std::nullopt : std::optional(after.unknown), after.fallback};
}

Message DictionaryEdit::summary() const
{
    Message counts;
    const auto add = [&](const Message& part, bool (*isOne)(const EntryChange&)) {
        if (const qint64 count = std::ranges::count_if(changes, isOne); count > 0) {
            const Message text = part.arg(countText(count));
            counts = counts.isEmpty() ? text : Message::tr("%1, %2").arg(counts, text);
        }
    };
    add(Message::tr("%1 added"), adds);
    add(Message::tr("%1 changed"), alters);
    add(Message::tr("%1 removed"), removes);
    if (!remarks.isEmpty()) {
        const Message text = Message::tr("%Ln remark(s) changed", nullptr, remarks.size());
        counts = counts.isEmpty() ? text : Message::tr("%1, %2").arg(counts, text);
    }
    const Message entries = counts.isEmpty() ? Message::tr("No entry changes.") : Message::tr("%1.").arg(counts);
    return unknown ? Message::tr("%1 %2").arg(entries, unknownValuesText(*unknown, fallback)) : entries;
}

Json DictionaryEdit::toJson() const
{
    Json json = Json::object({{"dictionary", name},
                              {"created", creates},
                              {"added", std::ranges::count_if(changes, adds)},
                              {"changed", std::ranges::count_if(changes, alters)},
                              {"removed", std::ranges::count_if(changes, removes)},
                              {"changes", Json::arrayOf(changes, &EntryChange::toJson)}});
    if (unknown)
        json.set("unknown", nameOf(unknownValueNames, *unknown));
    if (unknown == Dictionary::Unknown::Default)
        json.set("default", fallback);
    return json;
}

Message unknownValuesText(Dictionary::Unknown unknown, const QString& fallback)
{
    if (unknown == Dictionary::Unknown::Default)
        return Message::tr("Unknown values become \"%1\".").arg(fallback);
    return unknown == Dictionary::Unknown::Pass ? Message::tr("Unknown values pass through.")
                                                : Message::tr("Rows with unknown values are held.");
}

Message removalWarning(const QString& dictionary, qint64 entries)
{
    return Message::tr("Removing \"%1\" deletes its %Ln entry(ies) and its versions.", nullptr, entries)
        .arg(dictionary);
}

std::vector<Column<EntryChange>> entryChangeColumns()
{
    constexpr auto code = Column<EntryChange>::Kind::Code;
    const auto kind = [](const EntryChange& change) {
        return (adds(change)     ? Message::tr("Added")
                : alters(change) ? Message::tr("Changed")
                                 : Message::tr("Removed"))
            .text();
    };
    return {{Message::tr("Change"), kind},
            {Message::tr("Source value"), &EntryChange::key, code},
            {Message::tr("Before"), [](const EntryChange& change) { return change.before.value_or(QString()); }, code},
            {Message::tr("After"), [](const EntryChange& change) { return change.after.value_or(QString()); }, code}};
}

std::vector<Column<DictionaryVersion>> dictionaryVersionColumns()
{
    using C = Column<DictionaryVersion>;
    return {C::count(Message::tr("Version"), &DictionaryVersion::number),
            {Message::tr("Saved"), [](const DictionaryVersion& version) { return localText(version.savedAt); }},
            C::count(Message::tr("Added"), &DictionaryVersion::added),
            C::count(Message::tr("Changed"), &DictionaryVersion::changed),
            C::count(Message::tr("Removed"), &DictionaryVersion::removed),
            {Message::tr("Note"), &DictionaryVersion::note}};
}

std::vector<Column<UnmappedValue>> inboxColumns()
{
    using C = Column<UnmappedValue>;
    return {{Message::tr("Dictionary"), &UnmappedValue::dictionary},
            {Message::tr("Source value"), &UnmappedValue::key, C::Kind::Code},
            C::count(Message::tr("Rows"), &UnmappedValue::rows),
            {Message::tr("State"), standingText}};
}

} // namespace tidemark
