#pragma once

#include "core/project/object_reader.h"
#include "ui/widgets/controls.h"

class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace tidemark::ui {

/// Labelled fields, each known by the key that it has in the project file, so that a problem shows beside its field.
class Form : public QWidget {
    Q_OBJECT

public:
    Form();

    void addSection(const QString& heading, const QString& note = {});
    QLineEdit* addText(const QString& place, const QString& caption, const QString& placeholder = {});
    QSpinBox* addNumber(const QString& place, const QString& caption, int least, int most, const QString& suffix = {});
    QComboBox* addChoice(const QString& place, const QString& caption, const QStringList& choices = {});
    QCheckBox* addFlag(const QString& place, const QString& text);
    /// For any other widget, which must itself see to edited().
    void addField(const QString& place, const QString& caption, QWidget* field);

    /// As addField(), across the whole width.
    void addWideField(const QString& place, QWidget* field);

    /// What `add` adds comes before that field, and not at the end.
    void addBefore(QWidget* field, const std::function<void()>& add);

    void setShown(QWidget* field, bool shown);
    void setCaption(QWidget* field, const QString& caption);
    /// A line under the field, such as what its value resolves to. A problem takes its place.
    void setHint(QWidget* field, const QString& hint);
    /// Shows each problem under its field, and gives back those that have none.
    Problems showProblems(const Problems& problems);
    /// The shown field for a problem's place, or for the nearest place above it.
    QWidget* fieldAt(const QString& place) const;
    /// Of the shown field at exactly that place. Empty where there is none.
    QString captionAt(const QString& place) const;

signals:
    /// By the user, and not by a setter.
    void edited(QWidget* field);

private:
    struct Field {
        QString place;
        QWidget* widget;
        QWidget* line;
        QLabel* note;
        QString hint;
        QString problem;
    };

    void addLine(const QString& place, QLabel* caption, QWidget* field);
    Field& entryOf(QWidget* field);
    static void showNote(const Field& field);

    // Not a QFormLayout, which clips a wrapping label that appears later inside a field.
    QVBoxLayout* m_layout = column({});
    std::vector<QLabel*> m_captions;
    std::vector<Field> m_fields;
};

} // namespace tidemark::ui
