#include "ui/editor/scheduling/cron_builder.h"

#include "ui/editor/scheduling/cron_field_picker.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace tidemark::ui {

using Kind = CronField::Kind;

CronBuilder::CronBuilder() : m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(theme::gap);
    m_grid->setColumnMinimumWidth(0, 11 * theme::gap);
    m_grid->setColumnStretch(1, 1);
    addField(Kind::Minute, "minutes", tr("Minutes"), 15,
             {{tr("Every minute"), "*"},
              {tr("Every 5 minutes"), "*/5"},
              {tr("Every 10 minutes"), "*/10"},
              {tr("Every 15 minutes"), "*/15"},
              {tr("Every 30 minutes"), "*/30"},
              {tr("On the hour"), "0"}});
    addField(Kind::Hour, "hoursOfDay", tr("Hours"), 12,
             {{tr("Every hour"), "*"},
              {tr("Every 2 hours"), "*/2"},
              {tr("Every 6 hours"), "*/6"},
              {tr("Daytime, 8 to 22"), "8-22"}});
    addField(Kind::Weekday, "weekdays", tr("Days"), 7,
             {{tr("Any day of the week"), "*"}, {tr("Monday to Friday"), "1-5"}, {tr("Weekends"), "6,7"}});
    addField(Kind::Day, "dates", tr("Dates"), 16, {{tr("Any date"), "*"}, {tr("The first of the month"), "1"}});
    addField(Kind::Month, "months", tr("Months"), 12,
             {{tr("Every month"), "*"}, {tr("First month of each quarter"), "*/3"}});
    setLine(m_words.join(u' '));
}

void CronBuilder::addField(Kind kind, const char* name, const QString& caption, int columns,
                           const std::vector<Pattern>& patterns)
{
    auto* picker = new CronFieldPicker(kind, columns);
    picker->setObjectName(name);
    picker->setAccessibleName(caption);
    connect(picker, &CronFieldPicker::picked, this, [this, picker] { build(picker->field()); });

    QPushButton* title = button(caption, "patterns", ButtonStyle::Quiet);
    QMenu* menu = addMenu(title);
    for (const Pattern& pattern : patterns) {
        menu->addAction(pattern.title, this, [this, picker, field = *CronField::parse(kind, pattern.text)] {
            picker->setField(field);
            build(field);
        });
    }

    const auto line = static_cast<int>(m_pickers.size());
    m_grid->addWidget(title, line, 0, Qt::AlignTop);
    m_grid->addWidget(picker, line, 1);
    m_pickers.push_back(picker);
}

void CronBuilder::setLine(const QString& line)
{
    const QStringList words = line.simplified().split(u' ');
    if (words.size() != m_words.size())
        return;
    for (CronFieldPicker* picker : m_pickers) {
        const Kind kind = picker->field().kind();
        const auto position = static_cast<int>(kind);
        if (const Result<CronField> field = CronField::parse(kind, words[position])) {
            m_words[position] = words[position];
            picker->setField(*field);
        }
    }
}

void CronBuilder::build(const CronField& field)
{
    m_words[static_cast<int>(field.kind())] = field.text();
    emit built(m_words.join(u' '));
}

} // namespace tidemark::ui
