#pragma once

#include "core/base/decimal.h"
#include "core/project/object_reader.h"

#include <QMap>

class QTimeZone;

namespace tidemark {

/// What does not count as a difference in one field.
struct FieldRule {
    /// A source is held to its own spelling. A target or a file has its own ways of writing a number, a flag, an
    /// instant, a line's end or nothing.
    enum class Spelling { Exact, Free };

    bool ignores = false;
    bool trims = false;
    bool foldsCase = false;
    bool foldsWidth = false;
    bool readsDates = false;
    /// Where set, values are compared as decimals.
    std::optional<Decimal> tolerance;
    /// A target's or a file's value goes through it first. One that has no entry stays as it is.
    QString dictionary;
    /// Not the user's to set: the other side is a file, whose values count as a person reads them.
    bool isSheet = false;

    QString normalised(QString text) const;
    bool equates(const Json& hub, const Json& other, Spelling spelling, const QTimeZone& zone) const;

    bool operator==(const FieldRule&) const = default;
};

/// A strategy's `reconcile`: how its rows are paired with another side's, and compared.
struct ReconcileRules {
    /// The fields that pair rows whose ids are not known. Empty for the one that holds the record's code.
    QStringList key;
    /// The field for each column that does not pair by its name: TARGET_ID for ids, and nothing to leave it out.
    QMap<QString, QString> columns;
    QMap<QString, FieldRule> fields;
    /// Set for one comparison, and never stored.
    bool isForSheet = false;

    FieldRule ruleFor(const QString& field) const;

    static ReconcileRules read(const Json& json, const QString& place, Problems& problems);
    /// Of a definition that has been checked.
    static ReconcileRules of(const Json& json);
    static Json withRenamedDictionary(Json json, const QString& name, const QString& newName);
    /// Null where there are none.
    Json toJson() const;
};

} // namespace tidemark
