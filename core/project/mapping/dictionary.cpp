#include "core/project/mapping/dictionary.h"

#include "core/project/connection/connection.h"

#include <QSet>

#include <map>

namespace tidemark {

Json EntryChange::toJson() const
{
    return Json::object({{"key", key}, {"before", before}, {"after", after}});
}

Dictionary Dictionary::read(ObjectReader& reader)
{
    Dictionary dictionary;
    dictionary.name = readName(reader);
    dictionary.unknown = reader.choice("unknown", unknownValueNames, Unknown::Hold);
    if (reader.has("default") != (dictionary.unknown == Unknown::Default))
        reader.reject("default", Message::tr("is required with \"unknown\": \"default\", and not allowed otherwise"));
    dictionary.fallback = reader.text("default");

    const Json& entries = reader.value("entries");
    if (!entries.isObject())
        reader.reject("entries", Message::tr("must be an object in { }"));
    QHash<QString, QString> remarks;
    const Json written = reader.freeObject("remarks");
    for (const Json::Member& remark : written.members())
        remarks.insert(remark.key, remark.value.plainText());
    QSet<QString> keys;
    for (const Json::Member& entry : entries.members()) {
        if (keys.contains(entry.key))
            reader.reject("entries." + entry.key, Message::tr("appears twice"));
        else if (entry.value.isNull() || entry.value.isArray() || entry.value.isObject())
            reader.reject("entries." + entry.key, Message::tr("must be text"));
        keys.insert(entry.key);
        dictionary.entries.push_back({entry.key, entry.value.text(), remarks.take(entry.key)});
    }
    for (const QString& key : remarks.keys())
        reader.reject("remarks." + key, Message::tr("has no entry"));
    return dictionary;
}

Json Dictionary::toJson() const
{
    Json json = Json::object({{"name", name}});
    if (unknown != Unknown::Hold)
        json.set("unknown", nameOf(unknownValueNames, unknown));
    if (unknown == Unknown::Default)
        json.set("default", fallback);
    Json table = Json::object();
    Json remarks = Json::object();
    for (const DictionaryEntry& entry : entries) {
        table.addMember(entry.key, entry.value);
        if (!entry.remark.isEmpty())
            remarks.addMember(entry.key, entry.remark);
    }
    json.set("entries", std::move(table));
    if (!remarks.members().empty())
        json.set("remarks", std::move(remarks));
    return json;
}

std::optional<QString> Dictionary::forUnknown(const QString& key) const
{
    if (unknown == Unknown::Hold)
        return std::nullopt;
    return unknown == Unknown::Pass ? key : fallback;
}

std::vector<EntryChange> changesBetween(const std::vector<DictionaryEntry>& before,
                                        const std::vector<DictionaryEntry>& after)
{
    std::map<QString, EntryChange> byKey;
    for (const DictionaryEntry& entry : before)
        byKey[entry.key].before = entry.value;
    for (const DictionaryEntry& entry : after)
        byKey[entry.key].after = entry.value;
    std::vector<EntryChange> changes;
    for (const auto& [key, change] : byKey) {
        if (change.before != change.after)
            changes.push_back({key, change.before, change.after});
    }
    return changes;
}

Json DictionaryVersion::toJson() const
{
    return Json::object({{"version", number},
                         {"saved_at", isoText(savedAt)},
                         {"note", note},
                         {"added", added},
                         {"changed", changed},
                         {"removed", removed}});
}

Message DictionaryEffect::sentence() const
{
    Message text;
    const auto add = [&](qint64 count, const Message& part) {
        if (count > 0)
            text = text.isEmpty() ? part : Message::tr("%1 %2").arg(text, part);
    };
    add(resent, Message::tr("%Ln record(s) will change and be sent again.", nullptr, resent));
    add(changed - resent, Message::tr("%Ln record(s) will change in the hub.", nullptr, changed - resent));
    add(released, Message::tr("%Ln held record(s) will be released.", nullptr, released));
    add(newlyHeld, Message::tr("%Ln record(s) will be held.", nullptr, newlyHeld));
    return text.isEmpty() ? Message::tr("No records will change.") : text;
}

Json DictionaryEffect::toJson() const
{
    return Json::object({{"changed", changed}, {"resent", resent}, {"released", released}, {"held", newlyHeld}});
}

Message UnmappedValue::sentence() const
{
    if (kind == Kind::Renamed) {
        return Message::tr("its code changed from \"%1\" to \"%2\", but the entry in %3 still uses the old code")
            .arg(formerKey.value_or(QString()), key, dictionary);
    }
    if (kind == Kind::Reused)
        return Message::tr("the entry for \"%1\" in %2 was created for another record that had this code")
            .arg(key, dictionary);
    if (key.isEmpty())
        return Message::tr("%1 has no entry for an empty value").arg(dictionary);
    return Message::tr("%1 has no entry for \"%2\"").arg(dictionary, key);
}

Json UnmappedValue::toJson() const
{
    const auto sampleJson = [](const Sample& sample) {
        return Json::object({{"strategy", sample.strategy}, {"number", sample.number}, {"name", sample.name}});
    };
    return Json::object({{"dictionary", dictionary},
                         {"value", key},
                         {"kind", nameOf(unmappedKindNames, kind)},
                         {"former_value", formerKey},
                         {"held", holdsRows},
                         {"rows", rows},
                         {"samples", Json::arrayOf(samples, sampleJson)}});
}

} // namespace tidemark
