#pragma once

#include "core/cron/cron_field.h"

#include <QWidget>

class QGridLayout;

namespace tidemark::ui {

class CronFieldPicker;

/// Builds a crontab line from picked minutes, hours and days, and leaves the fields not touched as they were typed.
class CronBuilder : public QWidget {
    Q_OBJECT

public:
    CronBuilder();

    /// A field that is wrong, as it is while being typed, keeps what it last was.
    void setLine(const QString& line);

signals:
    void built(const QString& line);

private:
    /// A common value of a field, offered in the menu under its caption.
    struct Pattern {
        QString title;
        const char* text;
    };

    void addField(CronField::Kind kind, const char* name, const QString& caption, int columns,
                  const std::vector<Pattern>& patterns);
    void build(const CronField& field);

    QGridLayout* m_grid;
    std::vector<CronFieldPicker*> m_pickers;
    QStringList m_words{"0", "*", "*", "*", "*"};
};

} // namespace tidemark::ui
