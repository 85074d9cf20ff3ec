#include "ui/pages/dictionaries/import_dialog.h"

#include "ui/widgets/grid.h"
#include "ui/widgets/sheet_fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>

namespace tidemark::ui {
namespace {

constexpr int rowsShown = 30;
constexpr int columnsOffered = 26;

std::vector<Column<sheets::Row>> rowColumns()
{
    using C = Column<sheets::Row>;
    return {C::count(Message::tr("Row"), &sheets::Row::line),
            {Message::tr("Parsed cells"), [](const sheets::Row& row) { return row.cells.join(" │ "); }}};
}

/// The first choice leaves it to the import.
QString letterChosen(const QComboBox* combo)
{
    return combo->currentIndex() > 0 ? sheets::columnLetters(combo->currentIndex() - 1) : QString();
}

} // namespace

ImportDialog::ImportDialog(DictionaryService& service, const QString& name, QWidget* parent)
    : ImportDialog(service, name, new Form, parent)
{
}

ImportDialog::ImportDialog(DictionaryService& service, const QString& name, Form* form, QWidget* parent)
    : SaveDialog(service, tr("Import a sheet into %1").arg(name), form, parent), m_name(name),
      m_file(new SheetFields(form)), m_firstRows(new ListModel<sheets::Row>(this, rowColumns()))
{
    resize(1040, 620);
    m_header =
        form->addChoice("header", tr("First row"), {tr("Detect automatically"), tr("Is a header"), tr("Is an entry")});
    m_source = form->addChoice("sourceColumn", tr("Source values"));
    m_target = form->addChoice("targetColumn", tr("Target values"));
    m_trims = form->addFlag("trim", tr("Trim spaces around values"));
    m_allowsEmpty = form->addFlag("allowEmpty", tr("Allow empty values"));
    m_removesOthers = form->addFlag("removeMissing", tr("Remove entries that are not in the sheet"));
    auto* firstRows = new Grid(m_firstRows, "sheetGrid", tr("The file's first rows"));
    firstRows->setSortingEnabled(false);
    form->addWideField("sheetGrid", firstRows);

    connect(m_file, &SheetFields::fileChanged, this, [this] {
        m_source->clear();
        m_target->clear();
        if (!m_note->isModified())
            m_note->setText(tr("Imported from %1").arg(QFileInfo(m_file->path()).fileName()));
    });
    connect(m_file, &SheetFields::changed, this, &ImportDialog::readFile);
    connect(form, &Form::edited, this, [this] { m_sheet ? preview() : readFile(); });
    form->findChild<QPushButton*>("browse")->setFocus();
    readFile();
}

void ImportDialog::readFile()
{
    const int serial = ++m_serial;
    m_sheet.reset();
    if (m_file->path().isEmpty()) {
        showSheet({});
        return withdrawPreview(tr("Choose a sheet with a header, source values and target values.\nThe changes are "
                                  "shown here before anything is saved."));
    }
    withdrawPreview(tr("Reading…"));
    m_loader.load([this] { return m_service.readSheet(m_file->path(), m_file->options()); },
                  [this, serial](const Result<DictionaryService::SharedSheet>& sheet) {
                      if (serial != m_serial)
                          return;
                      showSheet(sheet.value_or(nullptr));
                      sheet ? preview() : showPreview(fail(sheet.error()));
                  });
}

void ImportDialog::showSheet(const DictionaryService::SharedSheet& sheet)
{
    m_sheet = sheet;
    std::vector<sheets::Row> rows;
    if (sheet)
        rows.assign(sheet->rows.begin(), sheet->rows.begin() + std::min<qsizetype>(std::ssize(sheet->rows), rowsShown));
    m_file->showOrigin(sheet ? sheet->origin : sheets::Origin());

    QStringList columns{tr("Detect automatically")};
    const auto widest = std::ranges::max_element(rows, {}, &sheets::Row::filledCells);
    for (int column = 0; !rows.empty() && column < std::min<qsizetype>(widest->cells.size(), columnsOffered); ++column)
        columns.append(
            tr("Column %1: %2").arg(sheets::columnLetters(column), visibleText(widest->cells[column].left(30))));
    for (QComboBox* combo : {m_source, m_target})
        setChoices(combo, columns, columns.value(combo->currentIndex()));
    m_firstRows->setItems(std::move(rows));
}

void ImportDialog::preview()
{
    const std::optional<bool> hasHeader =
        m_header->currentIndex() > 0 ? std::optional(m_header->currentIndex() == 1) : std::nullopt;
    const SheetImport options{.layout = {letterChosen(m_source), letterChosen(m_target), hasHeader},
                              .allowsEmpty = m_allowsEmpty->isChecked(),
                              .trims = m_trims->isChecked(),
                              .removesOthers = m_removesOthers->isChecked()};
    withdrawPreview(tr("Calculating the effect on records…"));
    m_loader.load([this, options, sheet = m_sheet] { return m_service.previewImport(m_name, sheet, options); },
                  [this, serial = ++m_serial](const Result<EditPreview>& preview) {
                      if (serial == m_serial)
                          showPreview(preview);
                  });
}

} // namespace tidemark::ui
