#include "ui/pages/records/columns_dialog.h"

#include "core/service/record_service.h"
#include "ui/widgets/scan_bar.h"

#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

namespace tidemark::ui {

QString fullName(const RecordColumn& column)
{
    if (!column.field.isInJson())
        return column.heading.text();
    return column.label.isEmpty() ? column.field.key() : column.label + " · " + column.field.key();
}

ColumnsDialog::ColumnsDialog(RecordService& records, QString strategy, const FieldCatalogue& catalogue,
                             const RecordView& view, QWidget* parent)
    : FormDialog(
          parent, tr("Columns"),
          tr("Tick the fields to show, and drag them into order. Fields of details are among those of the source."),
          tr("Apply")),
      m_records(records), m_strategy(std::move(strategy)), m_search(searchField(tr("Search fields"), this)),
      m_list(new QListWidget), m_scan(new ScanBar("fieldScan"))
{
    m_list->setObjectName("columnList");
    m_list->setAccessibleName(tr("Fields"));
    m_list->setDragDropMode(QListWidget::InternalMove);
    m_list->setFixedHeight(330);
    for (const RecordField& field : view.columns)
        addField(catalogue.columnFor(field), true);
    addOthers(catalogue);

    QPushButton* up = button(tr("Move up"), "moveUp");
    QPushButton* down = button(tr("Move down"), "moveDown");
    QPushButton* more = button(tr("Look for more fields in all records"), "allFields", ButtonStyle::Quiet);
    m_form->addWideField("columns",
                         holder(column({row({m_search, spring, up, down}), m_list, m_scan, row({more, spring})})));
    m_frozen = m_form->addNumber("frozen", tr("Frozen columns"), 0, 10);
    m_frozen->setValue(view.frozen);

    connect(m_search, &QLineEdit::textChanged, this, &ColumnsDialog::narrow);
    connect(up, &QPushButton::clicked, this, [this] { moveCurrent(-1); });
    connect(down, &QPushButton::clicked, this, [this] { moveCurrent(1); });
    connect(more, &QPushButton::clicked, this, &ColumnsDialog::lookInAllRecords);
}

void ColumnsDialog::addField(const RecordColumn& column, bool isShown)
{
    auto* item = new QListWidgetItem(fullName(column), m_list);
    item->setData(Qt::UserRole, column.field.key());
    item->setCheckState(isShown ? Qt::Checked : Qt::Unchecked);
    m_listed.insert(column.field.key());
}

void ColumnsDialog::addOthers(const FieldCatalogue& catalogue)
{
    for (const RecordColumn& column : catalogue.all()) {
        if (!m_listed.contains(column.field.key()))
            addField(column, false);
    }
    narrow();
}

void ColumnsDialog::narrow()
{
    for (int place = 0; place < m_list->count(); ++place)
        m_list->item(place)->setHidden(
            !m_list->item(place)->text().contains(m_search->text().trimmed(), Qt::CaseInsensitive));
}

/// Past the next ticked field, since the others are no columns.
void ColumnsDialog::moveCurrent(int step)
{
    const int from = m_list->currentRow();
    int to = from + step;
    while (m_list->item(to) && m_list->item(to)->checkState() != Qt::Checked)
        to += step;
    if (from < 0 || !m_list->item(to))
        return;
    m_list->insertItem(to, m_list->takeItem(from));
    m_list->setCurrentRow(to);
}

void ColumnsDialog::lookInAllRecords()
{
    const SharedProgress progress = m_scan->begin(tr("Reading…"));
    whenDone(m_records.catalogue(m_strategy, 0, progress), this,
             [this, progress](const Result<FieldCatalogue>& catalogue) {
                 if (!m_scan->end(progress) || !m_banner->check(catalogue))
                     return;
                 const int before = m_list->count();
                 addOthers(*catalogue);
                 m_banner->say(Tone::Accent,
                               Message::tr("%Ln more field(s) found.", nullptr, m_list->count() - before).text());
             });
}

void ColumnsDialog::submit()
{
    std::vector<RecordField> columns;
    for (int place = 0; place < m_list->count(); ++place) {
        if (const QListWidgetItem* item = m_list->item(place); item->checkState() == Qt::Checked)
            columns.push_back(*RecordField::parse(item->data(Qt::UserRole).toString()));
    }
    if (columns.empty())
        return m_banner->say(Tone::Bad, tr("Tick at least one field."));
    emit chosen(columns, m_frozen->value());
    accept();
}

} // namespace tidemark::ui
