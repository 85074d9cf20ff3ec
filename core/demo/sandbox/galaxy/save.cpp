#include "core/demo/sandbox/galaxy/save.h"

#include "core/base/decimal.h"
#include "core/demo/sandbox/credentials.h"
#include "core/demo/sandbox/galaxy/operations.h"

namespace tidemark::sandbox::galaxy {
namespace {

/// Those of the lines that a ledger starts with lie below it.
constexpr qint64 firstWrittenLineId = 900'000'001;

bool isBlank(const Json& value)
{
    return value.isObject() ? isBlank(member(value, "FNumber")) : value.plainText().trimmed().isEmpty();
}

/// The ledger's own fields are left to it.
Json blankRecord(const Entity& entity)
{
    Json record = Json::object();
    for (const Field& field : entity.fields) {
        if (field.input != Field::Input::Ledger)
            record.set(field.column(), field.target == u"ORG_Organizations" ? homeOrganisation : field.blank());
    }
    return record;
}

/// Of the two prices, one that is left out follows from the other.
void computeAmounts(const Entity& entity, const Json& given, Json& line)
{
    const auto number = [&](const char* field) { return Decimal::parse(line[field].text()).value_or(Decimal()); };
    const auto setPrice = [&](const char* field, const Decimal& price) {
        line.set(field, Json::number(price.rounded(6).trimmed(2).text()));
    };
    const Decimal withTax = Decimal(1) + std::max(number("FEntryTaxRate"), Decimal()).shifted(-2);
    if (!findMember(given, "FTaxPrice") && (findMember(given, "FPrice") || findMember(given, "FEntryTaxRate")))
        setPrice("FTaxPrice", number("FPrice") * withTax);
    else if (!findMember(given, "FPrice") && findMember(given, "FTaxPrice"))
        setPrice("FPrice", number("FTaxPrice").dividedBy(withTax, 7));
    const Decimal quantity = number(entity.find("FQty") ? "FQty" : "FRealQty");
    const auto amountAt = [&](const char* price) { return Json::number((quantity * number(price)).rounded(2).text()); };
    line.set(entity.find("FAmount") ? "FAmount" : "FEntryAmount", amountAt("FPrice"));
    line.set("FAllAmount", amountAt("FTaxPrice"));
}

/// One record on its way into the books.
class Saving {
public:
    Saving(const Form& form, const Json& data, const Books& books)
        : m_form(form), m_books(books), m_table(books.table(form)),
          m_updatesOnly(member(data, "NeedUpDateFields").texts()),
          m_deletesLines(optionIn(data, "IsDeleteEntry", true)),
          m_verifiesReferences(optionIn(data, "IsVerifyBaseDataField", false))
    {
    }

    Outcome<Row> create(const Json& model)
    {
        m_updatesOnly.clear();
        Json record = blankRecord(m_form.head);
        TM_CHECK(fill(m_form.head, model, true, record));
        if (m_form.isBill()) {
            TM_TRY(const Json lines, linesAfter(Json::array(), member(model, m_form.lines.key)));
            record.set(m_form.lines.key, lines);
        }
        // The table then numbers it, as a numbering rule would.
        if (isBlank(record[m_form.shape.codeField]))
            record.remove(m_form.shape.codeField);
        TM_CHECK(checkCode(record, {}));
        record.set("FDocumentStatus", "A");
        record.set("FApproveDate", Json());
        record.set("FCreatorId.FNumber", account::galaxyUser);
        return m_table.create(record);
    }

    Outcome<Row> update(const QString& id, const Json& model)
    {
        const std::optional<Row> row = m_table.find(id);
        if (!row)
            return notFound(m_form, id);
        const Json before = row->fields();
        TM_CHECK(checkEditable(m_form, before));
        Json changes = Json::object();
        TM_CHECK(fill(m_form.head, allowedOf(model), false, changes));
        if (isBlank(changes[m_form.shape.codeField]))
            changes.remove(m_form.shape.codeField);
        if (const Json* given = findMember(model, m_form.lines.key); given && mayUpdate(m_form.lines.key)) {
            TM_TRY(const Json lines, linesAfter(before[m_form.lines.key], *given));
            changes.set(m_form.lines.key, lines);
        }
        TM_CHECK(checkCode(before.merged(changes), id));
        m_table.edit(id, changes);
        return m_table.find(id).value_or(*row);
    }

private:
    bool mayUpdate(const QString& name) const
    {
        return m_updatesOnly.isEmpty() || m_updatesOnly.contains(name, Qt::CaseInsensitive);
    }

    Json allowedOf(const Json& given) const
    {
        Json allowed = Json::object();
        for (const Json::Member& one : given.members()) {
            if (mayUpdate(one.key))
                allowed.addMember(one.key, one.value);
        }
        return allowed;
    }

    Outcome<Json> codeFor(const Field& field, const Json& given) const
    {
        const QString code = member(given, "FNumber").text();
        const Json record = m_books.referred(field, code);
        if (record.isNull() && m_verifiesReferences)
            return complaint(Reason::NoSuchValue, QString("字段“%1”的值“%2”不存在").arg(field.name, code), field.key);
        const bool isUsable = record["FForbidStatus"].text() != u"B" &&
                              (record["FDocumentStatus"].isNull() || record["FDocumentStatus"].text() == u"C");
        if (!isUsable && m_verifiesReferences) {
            return complaint(Reason::NoSuchValue, QString("字段“%1”的值“%2”未审核或已禁用").arg(field.name, code),
                             field.key);
        }
        return isUsable ? record["FNumber"] : Json();
    }

    Outcome<Json> valueFor(const Field& field, const Json& given) const
    {
        const auto misshapen = complaint(Reason::Parameter, QString("字段“%1”的格式不正确").arg(field.name), field.key);
        if (given.isArray() || (!given.isNull() && given.isObject() != (field.kind == Field::Kind::Reference)) ||
            (!given.members().empty() && !findMember(given, "FNumber")))
            return misshapen;
        if (isBlank(given))
            return field.blank();
        switch (field.kind) {
        case Field::Kind::Text:
            return given.text();
        case Field::Kind::Number:
            if (const std::optional<Decimal> number = Decimal::parse(given.text()))
                return Json::number(number->text());
            break;
        case Field::Kind::Date:
            if (const std::optional<Timestamp> time = parseChinaTime(given.text()))
                return chinaTime(time, field.key == u"FDate" ? u"yyyy-MM-dd'T'00:00:00" : u"yyyy-MM-dd'T'HH:mm:ss");
            break;
        case Field::Kind::Reference:
            return codeFor(field, given);
        }
        return misshapen;
    }

    /// A name that the form does not have is passed over in silence.
    Outcome<> fill(const Entity& entity, const Json& given, bool isNew, Json& record) const
    {
        for (const Field& field : entity.fields) {
            const Json* value = field.input == Field::Input::Ledger ? nullptr : findMember(given, field.key);
            if (value) {
                TM_TRY(Json stored, valueFor(field, *value));
                record.set(field.column(), std::move(stored));
            }
            if (field.input == Field::Input::Required && (value ? isBlank(*value) : isNew))
                return complaint(Reason::Invalid, QString("字段“%1”是必填项").arg(field.name), field.key);
        }
        return {};
    }

    Json newLine(const Json& given) const
    {
        Json line = blankRecord(m_form.lines);
        line.set(lineIdField, firstWrittenLineId + m_table.nextLineSerial());
        const Field& material = *m_form.lines.find("FMaterialId");
        const QString code = member(member(given, material.key), "FNumber").text();
        line.set(m_form.lines.find("FUnitID")->column(), m_books.referred(material, code)["FBaseUnitId.FNumber"]);
        return line;
    }

    /// A line is known by its id alone, and any other is a new one.
    Outcome<Json> linesAfter(const Json& before, const Json& given) const
    {
        std::vector<Json> kept = before.items();
        std::vector<Json> named;
        for (const Json& one : given.items()) {
            const auto old = std::ranges::find(kept, member(one, lineIdField).toInteger(),
                                               [](const Json& line) { return line[lineIdField].toInteger(); });
            const bool isNew = old == kept.end();
            Json line = isNew ? newLine(one) : *old;
            const Json changes = isNew ? one : allowedOf(one);
            TM_CHECK(fill(m_form.lines, changes, isNew, line));
            computeAmounts(m_form.lines, changes, line);
            named.push_back(line);
            if (isNew)
                kept.push_back(line);
            else
                *old = line;
        }
        const std::vector<Json>& lines = m_deletesLines ? named : kept;
        if (lines.empty())
            return complaint(Reason::Invalid, QString("“%1”至少要有一行").arg(m_form.lines.name), m_form.lines.key);
        return Json::array(lines);
    }

    Outcome<> checkCode(const Json& record, const QString& ownId) const
    {
        const QString code = record[m_form.shape.codeField].text();
        for (const Row& other : m_table.withCode(code)) {
            if (other.id != ownId && other.fields()[m_form.organisation] == record[m_form.organisation]) {
                return complaint(Reason::Invalid, QString("编码为“%1”的%2，组织内编码唯一").arg(code, m_form.name),
                                 m_form.shape.codeField);
            }
        }
        return {};
    }

    const Form& m_form;
    const Books& m_books;
    Table& m_table;
    QStringList m_updatesOnly;
    bool m_deletesLines;
    bool m_verifiesReferences;
};

/// A line's field is named with its entity, as in FEntity.FEntryID.
Json returnedFields(const Form& form, const Json& record, const QStringList& names)
{
    Json returned = Json::object();
    QStringList ofLines;
    for (const QString& name : names) {
        if (isSameName(name.section(u'.', 0, 0), form.lines.key))
            ofLines.append(name.contains(u'.') ? name.section(u'.', 1) : lineIdField);
        else
            returned.set(name, member(record, name));
    }
    if (!ofLines.isEmpty()) {
        returned.set(form.lines.key, Json::arrayOf(record[form.lines.key].items(), [&](const Json& line) {
                         Json picked = Json::object();
                         for (const QString& name : ofLines)
                             picked.set(name, member(line, name));
                         return picked;
                     }));
    }
    return returned;
}

} // namespace

bool optionIn(const Json& data, const QString& name, bool usual)
{
    const QString text = member(data, name).text();
    return text.isEmpty() ? usual : isSameName(text, "true");
}

Outcome<Json> save(const Form& form, const Json& data, const Json& model, const Books& books)
{
    if (!model.isObject())
        return complaint(Reason::Parameter, "参数 Model 不是一个对象");
    const QString id = member(model, form.shape.idField).text();
    Saving saving(form, data, books);
    TM_TRY(const Row row, id.isEmpty() || id == u"0" ? saving.create(model) : saving.update(id, model));
    const Json record = row.fields();
    Json done = identityOf(form, record);
    done.set("Returned", returnedFields(form, record, member(data, "NeedReturnFields").texts()));
    return done;
}

} // namespace tidemark::sandbox::galaxy
