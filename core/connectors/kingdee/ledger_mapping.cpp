#include "core/connectors/kingdee/ledger_mapping.h"

#include <QRegularExpression>

namespace tidemark::kingdee {
namespace {

/// Of the first of the names that the object has.
QString spellingIn(const Json& object, const QStringList& names)
{
    for (const QString& name : names) {
        if (const Json::Member* member = memberLike(object, name))
            return member->key;
    }
    return {};
}

/// `own` are the members of this very object that Tidemark sets.
void checkNames(const Form& form, const Json& object, const QStringList& own, ObjectReader& target)
{
    static const QRegularExpression name(R"(\A[A-Za-z_]\w*\z)");
    for (const Json::Member& member : object.members()) {
        if (!member.key.contains(name)) {
            target.reject({}, Message::tr("takes no field named \"%1\"; use Kingdee's own keys, and nest them "
                                          "instead of writing dots")
                                  .arg(member.key));
        } else if (own.contains(member.key, Qt::CaseInsensitive)) {
            target.reject({}, Message::tr("sets %1 by itself; remove it from the fields").arg(member.key));
        } else if (memberLike(object, member.key) != &member) {
            target.reject({}, Message::tr("has the field %1 twice, in different letter case").arg(member.key));
        }
        checkNames(form, member.value, {}, target);
        for (const Json& line : member.value.items())
            checkNames(form, line, {form.lineIdField}, target);
    }
}

/// Calls `visit` with each value at the path, in any letter case and through lists, and with what is left of the path
/// where a plain value stands in its way.
void forEachAt(const Json& json, const QStringList& keys,
               const std::function<void(const Json& value, const QStringList& rest)>& visit)
{
    if (keys.isEmpty() || (!json.isObject() && !json.isArray()))
        return visit(json, keys);
    for (const Json& line : json.items())
        forEachAt(line, keys, visit);
    if (const Json::Member* member = memberLike(json, keys.first()))
        forEachAt(member->value, keys.mid(1), visit);
}

void checkShapes(const Form& form, const Json& outline, ObjectReader& target)
{
    const Json::Member* lines = memberLike(outline, form.rules.totals.lines);
    if (lines && !lines->value.isArray())
        return target.reject({}, Message::tr("needs %1 as a list of lines, made with $each").arg(lines->key));
    for (const TargetShape::Field& field : form.shape.fields) {
        forEachAt(outline, field.path.split(u'.'), [&](const Json&, const QStringList& rest) {
            if (rest.size() == 1)
                target.reject({}, Message::tr("needs %1 as a reference, such as {\"%2\": \"…\"}")
                                      .arg(field.path.section(u'.', 0, -2), rest.first()));
        });
    }
}

/// A list or an object that comes whole from the source may have another record's ids in it.
QString nestedValueIn(const Json& outline, const Json& row)
{
    for (const Json& line : outline.items().empty() ? outline.items() : row.items()) {
        if (const QString name = nestedValueIn(outline.items().front(), line); !name.isEmpty())
            return name;
    }
    for (const Json::Member& member : outline.members()) {
        const Json& value = row[member.key];
        if (member.value.isNull() && (value.isObject() || value.isArray()))
            return member.key;
        if (const QString name = nestedValueIn(member.value, value); !name.isEmpty())
            return name;
    }
    return {};
}

} // namespace

void fitToMapping(Form& form, const Json& outline, ObjectReader& target)
{
    checkNames(form, outline, form.reserved + QStringList(form.idField), target);
    checkShapes(form, outline, target);

    LedgerRules& rules = form.rules;
    if (const QString code = spellingIn(outline, {rules.codeField}); !code.isEmpty()) {
        rules.codeField = code;
    } else {
        target.reject({}, Message::tr("needs %1 among the fields: by that number, Tidemark checks whether Kingdee "
                                      "has a record before it creates one")
                              .arg(rules.codeField));
    }

    const auto firstList = std::ranges::find_if(outline.members(), &Json::isArray, &Json::Member::value);
    LedgerRules::Totals& totals = rules.totals;
    totals.date = spellingIn(outline, {totals.date});
    totals.lines = totals.lines.isEmpty() && firstList != outline.members().end() ? firstList->key
                                                                                  : spellingIn(outline, {totals.lines});
    const Json line = outline[totals.lines].items().empty() ? Json() : outline[totals.lines].items().front();
    totals.quantity = spellingIn(line, {totals.quantity});
    totals.amount = spellingIn(line, form.amountFields);
    totals.price = spellingIn(line, form.priceFields);
}

Message faultOfRow(const Form& form, const Json& outline, const Json& row)
{
    QString empty = isVoid(row[form.rules.codeField]) ? form.rules.codeField : QString();
    for (const TargetShape::Field& field : form.shape.fields) {
        if (!field.isRequired)
            continue;
        forEachAt(row, field.path.split(u'.'), [&](const Json& value, const QStringList&) {
            if (isVoid(value))
                empty = field.path;
        });
    }
    if (!empty.isEmpty())
        return Message::tr("%1 is required but empty").arg(empty);
    const LedgerRules::Totals& totals = form.rules.totals;
    for (const Json& line : row[totals.lines].items()) {
        const bool hasPrice = std::ranges::any_of(form.priceFields + form.amountFields,
                                                  [&](const QString& name) { return !isVoid(valueLike(line, name)); });
        if (!hasPrice && !totals.price.isEmpty())
            return Message::tr("%1 is empty in a line; if the line is free, map 0").arg(totals.price);
    }
    if (const QString nested = nestedValueIn(outline, row); !nested.isEmpty())
        return Message::tr("%1 is a whole object or list of the source; map its members one by one").arg(nested);
    return {};
}

} // namespace tidemark::kingdee
