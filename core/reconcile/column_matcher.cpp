#include "core/reconcile/column_matcher.h"

#include "core/sheets/header.h"

#include <QRegularExpression>

namespace tidemark {

ColumnMatcher::ColumnMatcher(const ReconcileJob& job, QStringList fields) : m_job(job), m_fields(std::move(fields))
{
    const Strategy& puller = job.project.pullerOf(job.route.strategy);
    m_preset = job.project.findConnection(puller.connection)->type->labelsFor(puller.preset);
}

QStringList ColumnMatcher::headings() const
{
    QStringList all = m_fields + m_job.rules.columns.keys() + m_job.against.columns.keys() + m_job.against.key;
    for (const QString& field : m_fields)
        all += labelsOf(field);
    return all;
}

QStringList ColumnMatcher::labelsOf(const QString& field) const
{
    const std::vector<MappedField>& mapped = m_job.route.mapping.root.children;
    const auto made = std::ranges::find(mapped, field, &MappedField::name);
    if (!m_preset || (made != mapped.end() && made->value.placeholders().size() != 1))
        return {};
    const QString label = m_preset->labelOf(made == mapped.end() ? field : made->value.placeholders().front().variable);
    if (label.isEmpty())
        return {};
    const QString title = m_preset->titles["zh"].text();
    QStringList labels{label, title + label};
    for (const char* word : {"编号", "代码"}) {
        if (label.endsWith(u"编码"))
            labels << label.chopped(2) + word << title + label.chopped(2) + word;
    }
    return labels;
}

QString ColumnMatcher::pathHeaded(const QString& column) const
{
    // An export tells two columns of one name apart as "State (source.State)".
    static const QRegularExpression qualified(R"([(（](source|mapped)\.(.+)[)）]\z)");
    const QRegularExpressionMatch match = qualified.match(column);
    const bool isOfFields = match.captured(1) == (m_job.route.mapping.isEmpty() ? u"source" : u"mapped");
    const QString path = isOfFields ? match.captured(2) : column;
    const QStringList keys = FieldPath(path).keys();
    const bool isNested = keys.size() > 1 && m_fields.contains(keys.first());
    return isNested || (isOfFields && m_fields.contains(path)) ? path : QString();
}

QMap<int, QString> ColumnMatcher::match(const QStringList& columns, const QStringList& takenFields) const
{
    QMap<int, QString> matches;
    QSet<QString> taken(takenFields.begin(), takenFields.end());
    for (int column = 0; column < columns.size(); ++column) {
        if (const QString path = pathHeaded(columns[column]); !path.isEmpty() && !taken.contains(path))
            matches.insert(column, path);
    }
    for (const QString& path : std::as_const(matches))
        taken << path << FieldPath(path).keys().first();

    // Each way of spelling a name gets only what the closer ones have left.
    const auto matchBy = [&](QString (*fold)(const QString&), bool usesLabels) {
        QMultiHash<QString, int> free;
        for (int column = 0; column < columns.size(); ++column) {
            if (!matches.contains(column) && !columns[column].isEmpty())
                free.insert(fold(columns[column]), column);
        }
        for (const QString& field : m_fields) {
            for (const QString& name : usesLabels ? labelsOf(field) : QStringList(field)) {
                const QList<int> found = free.values(fold(name));
                // Columns of the very same name are for Layout to refuse. Others that are alike wait for a person.
                if (taken.contains(field) || found.isEmpty() || columns[found.first()] != columns[found.last()])
                    continue;
                matches.insert(found.last(), field);
                taken.insert(field);
                free.remove(fold(name));
            }
        }
    };
    matchBy([](const QString& name) { return name; }, false);
    matchBy(sheets::foldHeading, false);
    if (m_job.against.has(Side::File)) {
        matchBy(sheets::foldHeading, true);
        matchBy(sheets::bareHeading, false);
        matchBy(sheets::bareHeading, true);
    }
    return matches;
}

} // namespace tidemark
