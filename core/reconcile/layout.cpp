#include "core/reconcile/layout.h"

#include "core/sheets/header.h"

namespace tidemark {
namespace {

/// Exactly, or else as people would call two headings the same; -1 where none is.
int placeOf(const QString& name, const QStringList& names)
{
    const auto alike = std::ranges::find(names, sheets::foldHeading(name), sheets::foldHeading);
    return static_cast<int>(names.contains(name)   ? names.indexOf(name)
                            : alike == names.end() ? -1
                                                   : alike - names.begin());
}

/// The field that is made from one of these of the source or, failing that, has one of these names.
QString fieldFor(const Route& route, const QStringList& fields, const QStringList& origins,
                 const QStringList& usualNames)
{
    for (const MappedField& field : route.mapping.root.children) {
        const std::vector<Template::Placeholder>& used = field.value.placeholders();
        if (used.size() == 1 && origins.contains(used.front().variable) && fields.contains(field.name))
            return field.name;
    }
    for (const QString& name : route.mapping.isEmpty() ? origins + usualNames : usualNames) {
        if (const int place = placeOf(name, fields); place >= 0)
            return fields[place];
    }
    return {};
}

QStringList usualKey(const Route& route, const QStringList& fields)
{
    if (const TargetKey* key = route.target ? route.target->key() : nullptr)
        return key->columns;
    const QString field = fieldFor(route, fields, {route.codeField, variables::code}, {"code", "number", "编码"});
    return field.isEmpty() ? QStringList() : QStringList(field);
}

/// The field for each column that the rules or the request name.
Result<QMap<QString, QString>> pairsByHand(const ReconcileJob& job, const QStringList& fields,
                                           const QStringList& columns)
{
    for (const QString& column : job.against.columns.keys()) {
        if (placeOf(column, columns) < 0)
            return invalid(Message::tr("\"%1\" is not one of %2").arg(column, columns.join(", ")));
    }
    QMap<QString, QString> pairs = job.rules.columns;
    pairs.insert(job.against.columns);
    // A key that names a column and no field says that the column holds the code.
    const QStringList code = job.rules.key.isEmpty() ? usualKey(job.route, fields) : job.rules.key;
    if (const QStringList& key = job.against.key;
        key.size() == 1 && code.size() == 1 && placeOf(key[0], fields) < 0 && placeOf(key[0], pairs.keys()) < 0)
        pairs.insert(key[0], code[0]);
    return pairs;
}

Result<QStringList> chooseKey(const ReconcileJob& job, const Layout& layout, const QStringList& fields)
{
    QStringList key = !job.against.key.isEmpty() ? job.against.key
                      : !job.rules.key.isEmpty() ? job.rules.key
                                                 : usualKey(job.route, fields);
    const Message advice =
        Message::tr("Choose a key, or match a column to a field manually. The columns are %1, and the fields are %2.")
            .arg(layout.columns.join(", "), fields.join(", "));
    const bool isChosen = !job.against.key.isEmpty() || !job.rules.key.isEmpty();
    const bool hasIds = layout.idColumn >= 0 || (!job.against.has(Side::File) && job.target && job.target->list);
    const auto isPaired = [&](const QString& name) { return placeOf(name, layout.fields()) >= 0; };
    if (!isChosen && hasIds && !layout.links.empty() && !std::ranges::any_of(key, isPaired))
        return QStringList();
    if (key.isEmpty())
        return invalid(Layout::lackOfKey(), advice);
    for (QString& name : key) {
        const auto byColumn = std::ranges::find(layout.links, placeOf(name, layout.columns), &Layout::Link::column);
        const int byField = placeOf(name, layout.fields());
        if (byField < 0 && byColumn == layout.links.end())
            return invalid(Message::tr("The key \"%1\" does not exist on both sides.").arg(name), advice);
        name = byField >= 0 ? layout.links[byField].field : byColumn->field;
    }
    return key;
}

} // namespace

Result<Layout> Layout::of(const ReconcileJob& job, const QStringList& fields, const QStringList& columns)
{
    Layout layout{columns};
    TM_TRY(const auto byHand, pairsByHand(job, fields, columns));
    QMap<QString, int> chosen;
    QStringList free = columns;
    for (auto pair = byHand.begin(); pair != byHand.end(); ++pair) {
        if (const int column = placeOf(pair.key(), columns); column >= 0) {
            chosen.insert(pair.value(), column);
            free[column].clear();
        }
    }
    chosen.remove({});
    layout.idColumn = chosen.value(variables::targetId, -1);
    chosen.remove(variables::targetId);

    for (const QString& field : fields) {
        const int column = chosen.contains(field) ? chosen.take(field) : placeOf(field, free);
        if (column >= 0 && columns.count(columns[column]) > 1)
            return invalid(Message::tr("Several columns are named \"%1\".").arg(columns[column]),
                           Message::tr("Rename or remove all but one."));
        column < 0 ? layout.unpaired.append(field) : layout.links.push_back({field, column});
    }
    for (auto nested = chosen.begin(); nested != chosen.end(); ++nested) {
        if (!fields.contains(FieldPath(nested.key()).keys().value(0)))
            return invalid(Message::tr("\"%1\" is not one of %2").arg(nested.key(), fields.join(", ")));
        layout.links.push_back({nested.key(), nested.value()});
    }
    TM_TRY(layout.key, chooseKey(job, layout, fields));

    const Strategy& puller = job.project.pullerOf(job.route.strategy);
    const QString name = puller.wholeSource(*job.project.findConnection(puller.connection)->type)["name"].text();
    layout.nameField = fieldFor(job.route, layout.fields(), {name}, {"name", "名称"});
    return layout;
}

Message Layout::lackOfKey()
{
    return Message::tr("Cannot determine which field contains the code for matching rows.");
}

QStringList Layout::fields() const
{
    QStringList names;
    for (const Link& link : links)
        names.append(link.field);
    return names;
}

void addMembers(QStringList& names, const Json& row)
{
    for (const Json::Member& member : row.members()) {
        if (!names.contains(member.key))
            names.append(member.key);
    }
}

QString keyOf(const Json& row, const QStringList& key, const ReconcileRules* rules)
{
    QStringList values;
    for (const QString& field : key) {
        const QString value = FieldPath(field).in(row).plainText();
        values.append(rules ? rules->fields.value(field).normalised(value) : value);
    }
    if (values.size() == 1)
        return values.first();
    return values.join(QString()).isEmpty() ? QString() : Json::arrayOf(values).plainText();
}

} // namespace tidemark
