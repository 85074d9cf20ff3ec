#pragma once

#include "core/state/records/run.h"
#include "ui/widgets/controls.h"

namespace tidemark::ui {

/// Narrows runs or requests by their result, their time and a text.
class NarrowingBar : public QWidget {
    Q_OBJECT

public:
    /// Its fields are named after `name`. The first of `results` stands for any.
    NarrowingBar(const QString& name, const QStringList& results, const QString& searchPlaceholder);

    int result() const;
    /// Of the last text that could be read.
    const std::optional<Window>& during() const { return m_during; }
    QString search() const;
    bool isNarrowing() const { return result() > 0 || m_during || !search().isEmpty(); }
    /// It does not emit changed().
    void clear();

signals:
    void changed();

private:
    void readTimes();

    QComboBox* m_result;
    QLineEdit* m_from;
    QLineEdit* m_to;
    QLineEdit* m_search;
    QLabel* m_problem = paragraph({}, TextStyle::Problem);
    std::optional<Window> m_during;
};

} // namespace tidemark::ui
