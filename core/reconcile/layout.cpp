#include "core/reconcile/layout.h"

#include "core/reconcile/column_matcher.h"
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

Json sourceOf(const ReconcileJob& job)
{
    const Strategy& puller = job.project.pullerOf(job.route.strategy);
    return puller.wholeSource(*job.project.findConnection(puller.connection)->type);
}

/// That of the rules, or the target's, or the field with the record's code or, where it has none, its id.
QStringList ownKey(const ReconcileJob& job, const QStringList& fields)
{
    const Route& route = job.route;
    if (!job.rules.key.isEmpty())
        return job.rules.key;
    if (const TargetKey* key = route.target ? route.target->key() : nullptr)
        return key->columns;
    if (const LedgerRules* ledger = route.target ? route.target->ledger() : nullptr)
        return {ledger->codeField};
    QString field = fieldFor(route, fields, {route.codeField, variables::code}, {"code", "number", "编码"});
    if (field.isEmpty() && route.mapping.isEmpty() && job.against.has(Side::File))
        field = fieldFor(route, fields, {sourceOf(job)["id"].text()}, {});
    return field.isEmpty() ? QStringList() : QStringList(field);
}

/// The column for each field that the rules or the request name. The request's go first.
Result<QMap<QString, int>> pairsByHand(const ReconcileJob& job, const QStringList& columns)
{
    QMap<QString, int> chosen;
    for (const QMap<QString, QString>* pairs : {&job.rules.columns, &job.against.columns}) {
        for (auto pair = pairs->begin(); pair != pairs->end(); ++pair) {
            const int column = placeOf(pair.key(), columns);
            if (column < 0 && pairs == &job.against.columns)
                return invalid(Message::tr("\"%1\" is not one of %2").arg(pair.key(), columns.join(", ")));
            chosen.remove(chosen.key(column));
            if (column >= 0 && !pair->isEmpty())
                chosen.insert(*pair, column);
        }
    }
    return chosen;
}

/// A key that names a column and no field says that the column holds the code.
void pairKeyColumn(const ReconcileJob& job, const QStringList& fields, const QStringList& columns,
                   QMap<QString, int>& chosen)
{
    const QStringList code = ownKey(job, fields);
    const QStringList& key = job.against.key;
    if (key.size() != 1 || code.size() != 1 || placeOf(key[0], fields) >= 0)
        return;
    if (const int column = placeOf(key[0], columns); column >= 0 && chosen.key(column).isEmpty())
        chosen.insert(code[0], column);
}

} // namespace

Result<Layout> Layout::of(const ReconcileJob& job, const QStringList& fields, const QStringList& columns)
{
    TM_TRY(Layout layout, paired(job, fields, columns));
    TM_CHECK(layout.chooseKey(job, fields));
    return layout;
}

Result<Layout> Layout::paired(const ReconcileJob& job, const QStringList& fields, const QStringList& columns)
{
    Layout layout{columns};
    TM_TRY(auto chosen, pairsByHand(job, columns));
    QStringList free = columns;
    for (const QString& column : job.rules.columns.keys() + job.against.columns.keys()) {
        if (const int place = placeOf(column, columns); place >= 0)
            free[place].clear();
    }
    const QMap<int, QString> matches = ColumnMatcher(job, fields).match(free, chosen.keys());
    for (auto match = matches.begin(); match != matches.end(); ++match)
        chosen.insert(match.value(), match.key());
    pairKeyColumn(job, fields, columns, chosen);

    layout.idColumn = chosen.value(variables::targetId, -1);
    chosen.remove(variables::targetId);
    QSet<QString> reached;
    for (auto pair = chosen.begin(); pair != chosen.end(); ++pair) {
        const QString field = fields.contains(pair.key()) ? pair.key() : FieldPath(pair.key()).keys().value(0);
        if (!fields.contains(field))
            return invalid(Message::tr("\"%1\" is not one of %2").arg(pair.key(), fields.join(", ")));
        if (columns.count(columns[*pair]) > 1)
            return invalid(Message::tr("Several columns are named \"%1\".").arg(columns[*pair]),
                           Message::tr("Rename or remove all but one."));
        reached.insert(job.route.mapping.isEmpty() ? field : pair.key()); // A mapped field may have other parts.
        layout.links.push_back({pair.key(), *pair});
        free[*pair].clear();
    }
    std::ranges::stable_sort(layout.links, {}, [&](const Link& link) {
        return static_cast<std::size_t>(fields.indexOf(link.field)); // Paths into fields come last.
    });
    std::ranges::remove_copy_if(fields, std::back_inserter(layout.unpaired),
                                [&](const QString& field) { return reached.contains(field); });
    if (job.against.has(Side::File) && job.route.mapping.isEmpty())
        layout.stateColumn = static_cast<int>(free.indexOf(Message::tr("State").text()));

    layout.nameField = fieldFor(job.route, layout.fields(), {sourceOf(job)["name"].text()}, {"name", "名称"});
    return layout;
}

Result<> Layout::chooseKey(const ReconcileJob& job, const QStringList& hubFields)
{
    const bool isChosen = !job.against.key.isEmpty() || !job.rules.key.isEmpty();
    QStringList wanted = job.against.key.isEmpty() ? ownKey(job, hubFields + fields()) : job.against.key;
    const Message advice =
        Message::tr("Choose a key, or match a column to a field manually. The columns are %1, and the fields are %2.")
            .arg(columns.join(", "), hubFields.join(", "));
    const bool hasIds = idColumn >= 0 || (!job.against.has(Side::File) && job.target && job.target->list);
    const auto isPaired = [&](const QString& name) { return placeOf(name, fields()) >= 0; };
    if (!isChosen && hasIds && !links.empty() && !std::ranges::any_of(wanted, isPaired))
        return {};
    if (wanted.isEmpty())
        return invalid(lackOfKey(), advice);
    for (QString& name : wanted) {
        const auto byColumn = std::ranges::find(links, placeOf(name, columns), &Link::column);
        const int byField = placeOf(name, fields());
        if (byField < 0 && byColumn == links.end())
            return invalid(Message::tr("No column matches the key \"%1\".").arg(name), advice);
        name = byField >= 0 ? links[byField].field : byColumn->field;
    }
    key = wanted;
    return {};
}

std::optional<Message> Layout::gap(const ReconcileJob& job) const
{
    // Without a mapping, most of the source's fields are not meant to be there.
    const bool hasSpareColumns =
        job.against.has(Side::File) && std::ssize(links) + (idColumn >= 0 ? 1 : 0) < columns.size();
    if (unpaired.isEmpty() || (job.route.mapping.isEmpty() && !hasSpareColumns))
        return std::nullopt;
    return Message::tr("No column matches these fields, so they are not compared: %1").arg(unpaired.join(", "));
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

Json asCompared(const ReconcileJob& job, const Json& own, Json theirs)
{
    const LedgerRules* ledger = job.ledger();
    for (const Json::Member& field : own.members()) {
        if (ledger && theirs.find(field.key))
            theirs.set(field.key, ledger->aligned(field.value, theirs[field.key]));
    }
    return theirs;
}

void addMembers(QStringList& names, const Json& row)
{
    for (const Json::Member& member : row.members())
        names.append(member.key);
    names.removeDuplicates();
}

QString keyOf(const Json& row, const QStringList& key, const ReconcileRules* rules)
{
    QStringList values;
    for (const QString& field : key) {
        const QString value = FieldPath(field).in(row).plainText();
        values.append(rules ? rules->ruleFor(field).normalised(value) : value);
    }
    if (values.size() == 1)
        return values.first();
    return values.join(QString()).isEmpty() ? QString() : Json::arrayOf(values).plainText();
}

} // namespace tidemark
