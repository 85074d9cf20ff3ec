#include "ui/pages/reconcile/file_dialog.h"

#include "core/service/reconcile_service.h"
#include "ui/widgets/sheet_fields.h"

#include <QComboBox>
#include <QScrollArea>

namespace tidemark::ui {
namespace {

constexpr qsizetype mostColumnsShown = 500;

} // namespace

FileDialog::FileDialog(ReconcileService& service, QString strategy, const Against& last, QWidget* parent)
    : FormDialog(parent, tr("Compare with a file"),
                 tr("Choose a complete export from the downstream system. Check that its text looks right, and match "
                    "its columns to fields."),
                 tr("Compare")),
      m_service(service), m_strategy(std::move(strategy)), m_sheet(new SheetFields(m_form)),
      m_table(scrolling(column({}))), m_pairs(last.columns), m_chosenKey(last.key)
{
    // The dialog keeps its size, so that a long list of columns or notes cannot push its buttons off the screen.
    layout()->removeWidget(m_banner);
    QScrollArea* remarks = scrolling(column({m_banner, m_notes, spring}));
    m_table->setFixedSize(620, 320);
    remarks->setFixedSize(340, 320);
    m_form->addWideField("fileColumns", holder(row({m_table, remarks}, 2 * theme::gap)));
    m_key = m_form->addChoice("fileKey", tr("Match rows by"));
    m_sheet->restore(last.file, last.encoding);
    connect(m_sheet, &SheetFields::changed, this, &FileDialog::peek);
    connect(m_key, &QComboBox::activated, this, [this] {
        m_chosenKey = m_key->currentData().toStringList();
        peek();
    });
    layOutColumns({}, {});
    showPreview({});
    peek();
}

Against FileDialog::against() const
{
    const sheets::ReadOptions options = m_sheet->options();
    return {{Side::File}, m_sheet->path(), options.encoding, options.sheet, m_chosenKey, m_pairs};
}

void FileDialog::peek()
{
    m_submit->setEnabled(false);
    const int serial = ++m_serial;
    if (m_sheet->path().isEmpty())
        return showPreview({});
    m_loader.load([this] { return m_service.previewFile(m_strategy, against()); },
                  [this, serial](const Result<FilePreview>& preview) {
                      if (serial == m_serial && m_banner->check(preview))
                          forgetWhatIsLacking(*preview) ? peek() : showPreview(*preview);
                  });
}

/// Gives whether any choice named a column or a field that is no longer there.
bool FileDialog::forgetWhatIsLacking(const FilePreview& preview)
{
    if (preview.columns.empty())
        return false;
    const QStringList headings = preview.headings();
    const QStringList fields = preview.fields + QStringList{variables::targetId, QString()};
    const qsizetype lostPairs = m_pairs.removeIf([&](const QMap<QString, QString>::iterator& pair) {
        return !headings.contains(pair.key()) || !fields.contains(pair->section(u'.', 0, 0));
    });
    const qsizetype lostKeys =
        m_chosenKey.removeIf([&](const QString& name) { return !headings.contains(name) && !fields.contains(name); });
    return lostPairs + lostKeys > 0;
}

void FileDialog::showPreview(const FilePreview& preview)
{
    m_sheet->showOrigin(preview.origin);
    if (const QStringList headings = preview.headings().mid(0, mostColumnsShown); headings != m_headings)
        layOutColumns(headings, preview.fields);
    m_key->clear();
    m_key->addItem(m_chosenKey.isEmpty() && !preview.key.isEmpty() ? tr("Automatic: %1").arg(preview.key.join(", "))
                                                                   : tr("Automatic"));
    for (std::size_t place = 0; place < m_lines.size(); ++place) {
        const FilePreview::Column& column = preview.columns[place];
        QComboBox* choice = m_lines[place].field;
        if (!column.field.isEmpty() && choice->findData(column.field) < 0)
            choice->addItem(column.field, column.field);
        choice->setCurrentIndex(std::max(0, choice->findData(column.field)));
        m_lines[place].values->setText(visibleText(column.values.join("  │  ").left(120)));
        if (!column.field.isEmpty() && column.field != variables::targetId && m_chosenKey != QStringList(column.field))
            m_key->addItem(column.field, QStringList(column.field));
    }
    if (!m_chosenKey.isEmpty()) {
        m_key->insertItem(1, m_chosenKey.join(", "), m_chosenKey);
        m_key->setCurrentIndex(1);
    }

    QStringList notes;
    std::ranges::transform(preview.notes, std::back_inserter(notes), &Message::text);
    notes.isEmpty() ? m_notes->clear() : m_notes->say(Tone::Neutral, notes.join(u'\n'));
    preview.problem ? m_banner->say(Tone::Bad, preview.problem->text()) : m_banner->clear();
    m_key->setEnabled(!m_lines.empty());
    m_submit->setEnabled(!m_lines.empty() && !preview.problem);
}

void FileDialog::layOutColumns(const QStringList& headings, const QStringList& fields)
{
    m_headings = headings;
    m_lines.clear();
    auto* table = new QGridLayout;
    table->setHorizontalSpacing(2 * theme::gap);
    table->setColumnStretch(2, 1);
    for (int place = 0; const QString& caption : {tr("Column"), tr("Field"), tr("First values")})
        table->addWidget(label(caption, TextStyle::Muted), 0, place++);
    for (const QString& heading : headings) {
        const Line line = m_lines.emplace_back(Line{comboBox({tr("Not compared")}), label({}, TextStyle::Muted)});
        for (const QString& field : fields)
            line.field->addItem(field, field);
        line.field->addItem(tr("The target's ID"), variables::targetId);
        line.field->setObjectName(heading + ".field");
        line.field->setAccessibleName(tr("%1: %2").arg(heading, tr("Field")));
        line.field->setFixedWidth(170);
        line.values->setObjectName(heading + ".values");
        line.values->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        connect(line.field, &QComboBox::activated, this,
                [=, this] { pair(heading, line.field->currentData().toString()); });
        const int at = static_cast<int>(m_lines.size());
        table->addWidget(label(visibleText(heading.left(30))), at, 0);
        table->addWidget(line.field, at, 1);
        table->addWidget(line.values, at, 2);
    }
    if (headings.isEmpty())
        table->addWidget(label(tr("The file's columns are listed here."), TextStyle::Muted), 1, 0, 1, 3);
    m_table->setWidget(holder(column({table, spring})));
}

void FileDialog::pair(const QString& heading, const QString& field)
{
    if (!field.isEmpty())
        m_pairs.remove(m_pairs.key(field));
    m_pairs.insert(heading, field);
    peek();
}

void FileDialog::submit()
{
    emit chosen(against());
    accept();
}

} // namespace tidemark::ui
