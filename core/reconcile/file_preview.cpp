#include "core/reconcile/file_preview.h"

#include "core/connectors/file/file_rows.h"
#include "core/reconcile/column_matcher.h"
#include "core/reconcile/layout.h"

namespace tidemark {
namespace {

constexpr qsizetype valuesShown = 3;

/// Takes the rows as a comparison does, but goes on where the columns cannot be paired yet.
class PreviewSink final : public RowSource::Sink {
public:
    PreviewSink(const ReconcileJob& job, FilePreview& preview) : m_job(job), m_preview(preview) {}

    Result<> takeColumns(const QStringList& names) override
    {
        for (const QString& name : names)
            m_preview.columns.push_back({name});
        const Result<> paired = Layout::paired(m_job, m_preview.fields, names).and_then([this](Layout&& layout) {
            m_layout = std::move(layout);
            return m_layout.chooseKey(m_job, m_preview.fields);
        });
        if (!paired)
            m_preview.problem = paired.error();
        for (const Layout::Link& link : m_layout.links)
            m_preview.columns[link.column].field = link.field;
        if (m_layout.idColumn >= 0)
            m_preview.columns[m_layout.idColumn].field = variables::targetId;
        m_preview.key = m_layout.key;
        if (const std::optional<Message> gap = m_layout.gap(m_job))
            m_preview.notes.push_back(*gap);
        return {};
    }

    int idColumn() const override { return m_layout.idColumn; }

    Result<> takeRow(const RowSource::Row& row) override
    {
        for (int place = 0; place < std::ssize(m_preview.columns); ++place) {
            FilePreview::Column& column = m_preview.columns[place];
            if (column.field.isEmpty() && column.values.size() == valuesShown)
                continue;
            const Result<Json> value = row.value(place);
            if (!value && !column.field.isEmpty())
                return fail(value.error());
            if (value && !value->text().isEmpty() && column.values.size() < valuesShown)
                column.values.append(value->text());
        }
        return {};
    }

private:
    const ReconcileJob& m_job;
    FilePreview& m_preview;
    Layout m_layout;
};

} // namespace

FilePreview FilePreview::of(const ReconcileJob& job, const QStringList& fields)
{
    FilePreview preview{.fields = fields};
    PreviewSink sink(job, preview);
    FileRows file(job.against.file,
                  {job.against.encoding, job.against.worksheet, ColumnMatcher(job, fields).headings(), rowsRead});
    if (const Result<RowSource::Facts> facts = file.read(sink))
        preview.notes.insert(preview.notes.begin(), facts->notes.begin(), facts->notes.end());
    else
        preview.problem = facts.error();
    preview.origin = file.origin();
    std::erase_if(preview.columns, [](const Column& column) { return column.heading.isEmpty(); });
    return preview;
}

QStringList FilePreview::headings() const
{
    QStringList names;
    std::ranges::transform(columns, std::back_inserter(names), &Column::heading);
    return names;
}

Json FilePreview::Column::toJson() const
{
    return Json::object(
        {{"heading", heading}, {"field", field.isEmpty() ? Json() : Json(field)}, {"values", Json::arrayOf(values)}});
}

Json FilePreview::toJson() const
{
    return Json::object({{"encoding", origin.isWorkbook() ? Json() : Json(origin.encoding)},
                         {"worksheet", origin.isWorkbook() ? Json(origin.sheet) : Json()},
                         {"columns", Json::arrayOf(columns, &Column::toJson)},
                         {"key", Json::arrayOf(key)},
                         {"warnings", Json::arrayOf(notes, &Message::text)},
                         {"error", problem ? problem->toJson() : Json()}});
}

} // namespace tidemark
