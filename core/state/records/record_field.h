#pragma once

#include "core/base/json_parser.h"
#include "core/expression/field_path.h"

class QTimeZone;

namespace tidemark {

struct Record;

/// Something that every record can be asked for: a fact of the hub, a field of the source's row or a mapped field.
struct RecordField {
    enum class Kind {
        HubId,
        Code,
        Name,
        SourceId,
        State,
        StoredAt,
        Batch,
        Modified,
        Delivery,
        Reason,
        TargetId,
        Source,
        Mapped
    };

    Kind kind = Kind::HubId;
    /// The strategy of a TargetId, or the path of a Source or Mapped field. Details count as the source's.
    QString name;

    /// Such as `code`, `source.model`, `mapped.city` or `target_id.customer`.
    static std::optional<RecordField> parse(const QString& key);
    QString key() const;

    bool isInJson() const { return kind == Kind::Source || kind == Kind::Mapped; }
    /// False where no value of it can have this text, so that a search need not read it.
    bool mayContain(const QString& text) const;

    bool operator==(const RecordField&) const = default;
};

/// Reads some fields of records, and parses each record once for all of them.
class FieldReader {
public:
    explicit FieldReader(std::vector<RecordField> fields = {});
    /// One that needs the source's row, the record's state and its output.
    static FieldReader ofEverything()
    {
        return FieldReader({{RecordField::Kind::Source}, {RecordField::Kind::State}, {RecordField::Kind::Delivery}});
    }

    bool reads(RecordField::Kind kind) const;
    /// Whether it needs nothing of a record but the source's row and the mapped one.
    bool readsOnlyJson() const;
    /// For each field its values: one, or one for each line where its path runs through a list. Null is empty.
    std::vector<QStringList> valuesOf(const Record& record) const;
    /// One text for each field.
    QStringList cellsOf(const Record& record) const;

private:
    std::vector<RecordField> m_fields;
    std::vector<FieldPath> m_paths;
    MemberPicker m_sourceMembers;
    MemberPicker m_mappedMembers;
};

/// A condition on one field. It holds for a field with several values where it holds for any of them.
struct FieldTest {
    enum class Logic { OneOf, NoneOf, Contains, Range, Empty, NotEmpty };

    RecordField field;
    Logic logic = Logic::OneOf;
    /// A Range has its lowest and its highest, of which either may be empty.
    QStringList values;

    /// Equal means the very same text. A range compares numbers as numbers, and times as times in `zone`.
    bool holdsFor(const QStringList& found, const QTimeZone& zone) const;
    /// "contains "abc"", to follow the field's heading.
    Message text() const;

    static std::optional<FieldTest> fromJson(const Json& json);
    Json toJson() const;

    bool operator==(const FieldTest&) const = default;
};

} // namespace tidemark
