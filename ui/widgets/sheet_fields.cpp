#include "ui/widgets/sheet_fields.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>

namespace tidemark::ui {

SheetFields::SheetFields(Form* form)
    : QObject(form), m_form(form), m_path(new QLineEdit), m_encoding(comboBox(sheets::commonEncodings())),
      m_worksheet(comboBox())
{
    QPushButton* choose = button(tr("Choose…"), "browse", ButtonStyle::Plain, "folder");
    choose->setAutoDefault(false);
    m_path->setObjectName("sheetPath");
    m_path->setAccessibleName(tr("File"));
    m_path->setPlaceholderText(tr("xlsx, CSV or TSV"));
    form->addField("file", tr("File"), holder(row({{m_path, 1}, choose})));
    form->addField("encoding", tr("Encoding"), m_encoding);
    form->addField("worksheet", tr("Worksheet"), m_worksheet);
    form->setShown(m_worksheet, false);

    connect(choose, &QPushButton::clicked, this, &SheetFields::browse);
    connect(m_path, &QLineEdit::textChanged, this, &SheetFields::takePath);
    for (QComboBox* choice : {m_encoding, m_worksheet})
        connect(choice, &QComboBox::activated, this, &SheetFields::changed);
}

QString SheetFields::path() const
{
    // Windows copies a path with quotes around it.
    return m_path->text().trimmed().remove(u'"');
}

sheets::ReadOptions SheetFields::options() const
{
    return {m_encoding->currentText(), m_worksheet->currentText()};
}

void SheetFields::restore(const QString& path, const QString& encoding)
{
    const QSignalBlocker quiet(m_path);
    m_path->setText(path);
    m_encoding->setCurrentIndex(std::max(0, m_encoding->findText(encoding, Qt::MatchFixedString)));
    m_readPath = path;
}

void SheetFields::showOrigin(const sheets::Origin& origin)
{
    if (QFileInfo(path()).isFile())
        m_readPath = path();
    if (origin.isWorkbook())
        setChoices(m_worksheet, origin.sheets, origin.sheet);
    m_form->setShown(m_worksheet, m_worksheet->count() > 0);
    m_form->setShown(m_encoding, m_worksheet->count() == 0);
    const bool isMarked = !origin.encoding.isEmpty() && origin.encoding != m_encoding->currentText();
    m_form->setHint(m_encoding,
                    isMarked ? tr("The file is marked as %1, and is read that way.").arg(origin.encoding) : QString());
}

void SheetFields::browse()
{
    const QString chosen = QFileDialog::getOpenFileName(m_form, m_form->window()->windowTitle(), path(),
                                                        tr("Sheets (*.xlsx *.xls *.csv *.tsv *.txt);;All files (*)"));
    if (chosen == path())
        emit changed(); // It may have been mended.
    else if (!chosen.isEmpty())
        m_path->setText(chosen);
}

void SheetFields::takePath()
{
    // Almost any bytes are text in GB18030, so the wrong choice would garble the next file and not fail.
    if (!std::exchange(m_readPath, {}).isEmpty())
        m_encoding->setCurrentIndex(0);
    m_worksheet->clear();
    emit fileChanged();
    emit changed();
}

QString askExportPath(QWidget* parent, const QString& title, const QStringList& nameParts, const QString& otherFilter)
{
    QStringList filters{SheetFields::tr("Excel workbook (*.xlsx)"),
                        SheetFields::tr("CSV, in which Excel damages codes (*.csv)"), otherFilter};
    filters.removeAll(QString());
    QFileDialog dialog(parent, title, datedFileName(nameParts, "xlsx"), filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("xlsx");
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(filter.section(u'.', -1).chopped(1)); });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace tidemark::ui
