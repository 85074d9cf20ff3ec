#pragma once

#include "ui/widgets/controls.h"

class QButtonGroup;

namespace tidemark::ui {

/// A row of counts, one of which is chosen as a filter.
class CountChips : public QWidget {
    Q_OBJECT

public:
    struct Chip {
        /// Its button's object name too.
        QString key;
        QString title;
        qint64 count = 0;
        QIcon icon;
    };

    CountChips();

    /// Always the same keys. One that counts nothing is hidden, unless it is the first or is chosen.
    void setChips(const std::vector<Chip>& chips, const QString& chosenKey);

signals:
    void chosen(const QString& key);

private:
    QButtonGroup* m_buttons;
    QHBoxLayout* m_row = row({spring}, 6);
};

} // namespace tidemark::ui
