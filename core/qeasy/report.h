#pragma once

#include "core/base/json.h"
#include "core/base/message.h"

namespace tidemark::qeasy {

/// In the order in which they deserve a look.
enum class Outcome { Changed, Assumed, Kept, Dropped, Converted };

/// What became of one key or request field of a definition, or what was assumed where it is silent.
struct Note {
    /// Such as `source.request.page_size`.
    QString place;
    Outcome outcome = Outcome::Converted;
    Message what;

    Message outcomeText() const;
    Json toJson() const;
};

/// The account of one definition, with the parts of it that are kept for later.
class Report {
public:
    void add(Outcome outcome, const QString& place, const Message& what);
    void keep(const QString& place, const Json& value, const Message& why);
    void take(const Report& other);

    /// By outcome.
    std::vector<Note> notes() const;
    /// By place.
    const Json& kept() const { return m_kept; }

private:
    std::vector<Note> m_notes;
    Json m_kept = Json::object();
};

QString placeIn(const QString& parent, const QString& key);

} // namespace tidemark::qeasy
