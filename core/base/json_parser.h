#pragma once

#include "core/base/json.h"
#include "core/base/result.h"

#include <QStringList>

namespace tidemark {

inline constexpr int maxJsonDepth = 128;

/// Fails with BadData, naming the line and the character.
Result<Json> parseJson(const QByteArray& text);
/// For what a person has written. It also refuses a Windows path that would be read as tabs and line breaks.
Result<Json> parseTypedJson(const QByteArray& text);

/// For JSON that Tidemark has already checked or written itself. Null where `text` is empty.
Json parseStoredJson(const QByteArray& text);

/// Takes some members out of many objects, and spares building the others.
class MemberPicker {
public:
    explicit MemberPicker(const QStringList& keys = {});

    bool isEmpty() const { return m_keys.empty(); }
    std::size_t size() const { return m_keys.size(); }
    /// Null unless that key is one of its own.
    const QString* find(std::string_view key) const;
    /// As parseStoredJson(), with only its members of an object.
    Json from(const QByteArray& text) const;

private:
    /// In UTF-8 and as they are, by length and then by bytes.
    std::vector<std::pair<std::string, QString>> m_keys;
};

/// One item of a list, as the bytes that were sent and the few members that the caller asked for.
struct RawItem {
    QByteArray text;
    Json picked;
};

struct SplitJson {
    /// The document with its list emptied.
    Json envelope;
    std::vector<RawItem> items;
};

/// Checks a whole document and cuts the list at `listPath` into its items, without building a tree for each.
/// An item that is not an object is picked whole.
Result<SplitJson> splitJson(const QByteArray& text, const QStringList& listPath, const QStringList& pickedKeys);

} // namespace tidemark
