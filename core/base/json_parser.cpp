#include "core/base/json_parser.h"

#include "core/base/json_fault.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <simdjson.h>

#include <algorithm>

namespace tidemark {
namespace {

namespace od = simdjson::ondemand;

/// Of one document, not counting what the items of its list hold; and of each such item. A value takes about 100 bytes.
constexpr int mostJsonValues = 4'000'000;

QByteArrayView trimmed(std::string_view token)
{
    return QByteArrayView(token.data(), static_cast<qsizetype>(token.size())).trimmed();
}

QString toQString(std::string_view text)
{
    // fromUtf8() drops a byte order mark, and a code that came from a sheet may start with one.
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    const QString decoded = QString::fromUtf8(text.data(), std::ssize(text));
    return text.starts_with(mark) ? QChar(QChar::ByteOrderMark) + decoded : decoded;
}

/// Visits every value, since On Demand checks only what is visited. Throws simdjson_error.
class Walker {
public:
    Walker(od::document& document, const QStringList* listPath, const QStringList& pickedKeys)
        : m_document(document), m_listPath(listPath), m_picker(pickedKeys)
    {
    }

    std::vector<RawItem> takeItems() { return std::move(m_items); }

    /// `onPath` says that the keys leading here are the first `depth` keys of the list's path.
    Json build(od::value value, int depth, bool onPath)
    {
        count(m_built);
        const bool atList = onPath && depth == m_listPath->size();
        switch (typeOf(value, depth)) {
        case od::json_type::object: {
            Json json = Json::object();
            for (od::field field : value.get_object()) {
                QString key = toQString(field.unescaped_key());
                const bool stillOnPath = onPath && !atList && key == m_listPath->at(depth);
                json.addMember(std::move(key), build(field.value(), depth + 1, stillOnPath));
            }
            return json;
        }
        case od::json_type::array: {
            Json json = Json::array();
            for (od::value item : value.get_array()) {
                if (atList) {
                    m_items.push_back(cut(item, depth + 1));
                } else {
                    const bool stillOnPath = onPath && m_listPath->at(depth) == QString::number(json.items().size());
                    json.append(build(item, depth + 1, stillOnPath));
                }
            }
            return json;
        }
        case od::json_type::string:
            return string(value);
        case od::json_type::number: {
            const QByteArrayView digits = trimmed(value.raw_json_token());
            skip(value, depth);
            return Json::number(QString::fromLatin1(digits));
        }
        case od::json_type::boolean:
            return Json::boolean(value.get_bool());
        case od::json_type::null:
            skip(value, depth);
        }
        return {};
    }

private:
    static void count(int& values)
    {
        if (++values > mostJsonValues)
            throw simdjson::simdjson_error(simdjson::CAPACITY);
    }

    static od::json_type typeOf(od::value& value, int depth)
    {
        if (depth > maxJsonDepth)
            throw simdjson::simdjson_error(simdjson::DEPTH_ERROR);
        return value.type();
    }

    static QString string(od::value& value)
    {
        const QByteArrayView token = trimmed(value.raw_json_token());
        std::string_view text;
        if (value.get_string().get(text) == simdjson::SUCCESS)
            return toQString(text);

        // A name cut in the middle of an emoji leaves half a surrogate pair. JSON allows that and simdjson does not,
        // and one such row must not block its whole page.
        const QJsonValue lenient = QJsonDocument::fromJson('[' + token.toByteArray() + ']').array().at(0);
        if (!lenient.isString() || !token.contains("\\u"))
            throw simdjson::simdjson_error(simdjson::STRING_ERROR);
        return lenient.toString();
    }

    void skip(od::value value, int depth)
    {
        count(m_skipped);
        switch (typeOf(value, depth)) {
        case od::json_type::object:
            for (od::field field : value.get_object())
                skip(field.value(), depth + 1);
            break;
        case od::json_type::array:
            for (od::value item : value.get_array())
                skip(item, depth + 1);
            break;
        case od::json_type::string:
            if (value.raw_json_token().find('\\') != std::string_view::npos)
                string(value);
            break;
        case od::json_type::number:
            value.get_double().value(); // Checks the grammar; the double itself is never used.
            break;
        case od::json_type::boolean:
            value.get_bool().value();
            break;
        case od::json_type::null:
            if (trimmed(value.raw_json_token()) != "null")
                throw simdjson::simdjson_error(simdjson::N_ATOM_ERROR);
        }
    }

    RawItem cut(od::value item, int depth)
    {
        const std::string_view token = item.raw_json_token();
        const od::json_type type = typeOf(item, depth);
        count(m_built);
        m_skipped = 0;
        RawItem raw;
        if (type == od::json_type::object) {
            raw.picked = Json::object();
            raw.picked.reserveMembers(m_picker.size());
            for (od::field field : item.get_object()) {
                if (const QString* key = m_picker.find(field.unescaped_key()))
                    raw.picked.addMember(*key, build(field.value(), depth + 1, false));
                else
                    skip(field.value(), depth + 1);
            }
        } else {
            raw.picked = build(item, depth, false);
        }
        const bool scalar = type != od::json_type::object && type != od::json_type::array;
        const char* end = scalar ? token.data() + token.size() : m_document.current_location().value();
        raw.text = trimmed({token.data(), end}).toByteArray();
        return raw;
    }

    od::document& m_document;
    const QStringList* m_listPath;
    MemberPicker m_picker;
    std::vector<RawItem> m_items;
    int m_built = 0;
    int m_skipped = 0;
};

/// simdjson does not say where a document goes wrong.
Error describeFault(const QByteArray& text, simdjson::error_code code)
{
    if (code == simdjson::DEPTH_ERROR)
        return {Error::Kind::BadData, Message::tr("nested more than %1 levels deep").arg(maxJsonDepth), {}};
    if (code == simdjson::CAPACITY)
        return {Error::Kind::BadData, Message::tr("more than %1 values").arg(mostJsonValues), {}};

    return {Error::Kind::BadData, findJsonFault(text).value_or(Message::verbatim(simdjson::error_message(code))), {}};
}

od::parser& parserOfThread()
{
    thread_local od::parser parser;
    return parser;
}

std::pair<std::size_t, std::string_view> rankOf(std::string_view key)
{
    return {key.size(), key};
}

Result<SplitJson> parse(const QByteArray& text, const QStringList* listPath, const QStringList& pickedKeys)
{
    // Wrapped in a list, since On Demand has a separate interface for documents that are a single scalar.
    QByteArray wrapped;
    wrapped.reserve(text.size() + 2 + simdjson::SIMDJSON_PADDING);
    wrapped.append('[').append(text).append(']');
    try {
        od::document document = parserOfThread().iterate(wrapped.constData(), wrapped.size(), wrapped.capacity());
        Walker walker(document, listPath, pickedKeys);
        std::vector<Json> roots;
        for (od::value root : document.get_array())
            roots.push_back(walker.build(root, 0, listPath != nullptr));
        if (roots.size() != 1 || document.current_location().error() != simdjson::OUT_OF_BOUNDS)
            return fail(describeFault(text, simdjson::TAPE_ERROR));
        return SplitJson{std::move(roots.front()), walker.takeItems()};
    } catch (const simdjson::simdjson_error& error) {
        return fail(describeFault(text, error.error()));
    }
}

} // namespace

Result<Json> parseJson(const QByteArray& text)
{
    TM_TRY(SplitJson split, parse(text, nullptr, {}));
    return std::move(split.envelope);
}

Result<Json> parseTypedJson(const QByteArray& text)
{
    TM_TRY(Json json, parseJson(text));
    if (const std::optional<Message> fault = findMisreadPath(text))
        return fail(Error::Kind::BadData, *fault);
    return json;
}

Json parseStoredJson(const QByteArray& text)
{
    return text.isEmpty() ? Json() : parseJson(text).value_or(Json());
}

MemberPicker::MemberPicker(const QStringList& keys)
{
    for (const QString& key : keys)
        m_keys.emplace_back(key.toStdString(), key);
    std::ranges::sort(m_keys, {}, [](const auto& key) { return rankOf(key.first); });
    m_keys.erase(std::unique(m_keys.begin(), m_keys.end()), m_keys.end());
}

const QString* MemberPicker::find(std::string_view key) const
{
    const auto found =
        std::ranges::lower_bound(m_keys, rankOf(key), {}, [](const auto& one) { return rankOf(one.first); });
    return found != m_keys.end() && found->first == key ? &found->second : nullptr;
}

Json MemberPicker::from(const QByteArray& text) const
{
    if (!text.startsWith('{'))
        return parseStoredJson(text);
    thread_local std::string padded;
    padded.reserve(text.size() + simdjson::SIMDJSON_PADDING);
    padded.assign(text.constData(), text.size());
    try {
        od::document document = parserOfThread().iterate(padded.data(), padded.size(), padded.capacity());
        Walker walker(document, nullptr, {});
        Json picked = Json::object();
        picked.reserveMembers(m_keys.size());
        for (od::field field : document.get_object()) {
            if (const QString* key = find(field.unescaped_key()))
                picked.addMember(*key, walker.build(field.value(), 1, false));
        }
        return picked;
    } catch (const simdjson::simdjson_error&) {
        return {};
    }
}

Result<SplitJson> splitJson(const QByteArray& text, const QStringList& listPath, const QStringList& pickedKeys)
{
    return parse(text, &listPath, pickedKeys);
}

} // namespace tidemark
