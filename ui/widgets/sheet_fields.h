#pragma once

#include "core/sheets/reader.h"
#include "ui/widgets/form.h"

namespace tidemark::ui {

/// The fields of a form that say which sheet to read: a file, and its encoding or its worksheet. Neither of those two
/// is carried over to another file.
class SheetFields : public QObject {
    Q_OBJECT

public:
    explicit SheetFields(Form* form);

    QString path() const;
    sheets::ReadOptions options() const;
    /// For the file that was read last time.
    void restore(const QString& path, const QString& encoding);
    /// Shows how the file was read. An empty origin, as after a failure, leaves the choices on show.
    void showOrigin(const sheets::Origin& origin);

signals:
    void fileChanged();
    /// The file, or how to read it.
    void changed();

private:
    void browse();
    void takePath();

    Form* m_form;
    QLineEdit* m_path;
    QComboBox* m_encoding;
    QComboBox* m_worksheet;
    /// The file for which the encoding on show was used.
    QString m_readPath;
};

/// Asks where to export a sheet, offering xlsx first. `otherFilter` is one more kind of file. Empty if cancelled.
QString askExportPath(QWidget* parent, const QString& title, const QStringList& nameParts,
                      const QString& otherFilter = {});

} // namespace tidemark::ui
