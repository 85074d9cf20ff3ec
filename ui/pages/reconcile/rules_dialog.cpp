#include "ui/pages/reconcile/rules_dialog.h"

#include "core/project/mapping/mapping.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>

namespace tidemark::ui {
namespace {

constexpr bool FieldRule::*flags[] = {&FieldRule::ignores, &FieldRule::trims, &FieldRule::foldsCase,
                                      &FieldRule::foldsWidth, &FieldRule::readsDates};

} // namespace

RulesDialog::RulesDialog(ReconcileService& service, QString strategy, const RuleChoices& choices, bool pairsColumns,
                         QWidget* parent)
    : FormDialog(
          parent, tr("Comparison rules"),
          tr("The rules are saved with the strategy. Rows are matched by ID if it is known, and otherwise by key. The "
             "key is the code unless you select a field. With a tolerance, even 0, values are compared as decimals."),
          tr("Save")),
      m_service(service), m_strategy(std::move(strategy)), m_choices(choices)
{
    const QStringList captions{tr("Ignore"), tr("Trim"), tr("Ignore case"), tr("Ignore width"), tr("As a date")};
    const QStringList headings =
        QStringList{tr("Field"), tr("Column"), tr("Key")} + captions + QStringList{tr("Tolerance"), tr("Dictionary")};
    const int dictionaryPlace = static_cast<int>(headings.size()) - 1;
    auto* table = new QGridLayout;
    table->setHorizontalSpacing(2 * theme::gap);
    for (int place = 0; place < headings.size(); ++place) {
        if (pairsColumns || (place != 1 && place != 2 && place != dictionaryPlace))
            table->addWidget(label(headings[place], TextStyle::Muted), 0, place);
    }

    for (const QString& field : choices.fields) {
        Line& line = m_lines.emplace_back(Line{field});
        const FieldRule rule = choices.rules.fields.value(field);
        const auto add = [&, at = static_cast<int>(m_lines.size())](QWidget* widget, int place, const QString& name) {
            widget->setObjectName(field + u'.' + name);
            widget->setAccessibleName(tr("%1: %2").arg(field, headings[place]));
            table->addWidget(widget, at, place);
        };
        add(label(field), 0, "name");
        if (pairsColumns) {
            add(line.column = columnChoice(field, tr("Match by name")), 1, "column");
            add(line.isKey = new QCheckBox, 2, "key");
            line.isKey->setChecked(choices.rules.key.contains(field));
        }
        for (int place = 0; const auto flag : flags) {
            add(line.flags.emplace_back(new QCheckBox), 3 + place, QString::number(place));
            line.flags[place++]->setChecked(rule.*flag);
        }
        add(line.tolerance = new QLineEdit(rule.tolerance ? rule.tolerance->text() : QString()), dictionaryPlace - 1,
            "tolerance");
        line.tolerance->setFixedWidth(80);
        if (pairsColumns) {
            add(line.dictionary = comboBox(QStringList(tr("None")) + choices.dictionaries), dictionaryPlace,
                "dictionary");
            line.dictionary->setCurrentIndex(static_cast<int>(choices.dictionaries.indexOf(rule.dictionary)) + 1);
            line.dictionary->setMinimumWidth(120);
            line.dictionary->setToolTip(
                tr("The other side's value goes through this dictionary before it is compared"));
        }
    }
    QScrollArea* area = scrolling(column({table, spring}));
    area->setMinimumSize(pairsColumns ? 980 : 820, std::min(380, 40 + 38 * static_cast<int>(m_lines.size())));
    m_form->addWideField("rules", area);
    if (pairsColumns && !choices.columns.isEmpty())
        m_form->addField("idColumn", tr("Target ID column"),
                         m_idColumn = columnChoice(variables::targetId, tr("Not in the file")));
}

QComboBox* RulesDialog::columnChoice(const QString& field, const QString& unchosen) const
{
    QComboBox* choice = comboBox(QStringList(unchosen) + m_choices.columns);
    choice->setMinimumWidth(170);
    for (const QString& column : m_choices.rules.columns.keys(field))
        choice->setCurrentIndex(
            std::max(choice->currentIndex(), static_cast<int>(m_choices.columns.indexOf(column)) + 1));
    return choice;
}

Result<ReconcileRules> RulesDialog::rules() const
{
    // What it says of fields and columns that are not on show stays.
    ReconcileRules rules = m_choices.rules;
    rules.columns.removeIf([this](const QMap<QString, QString>::iterator& pair) {
        return m_choices.columns.contains(pair.key()) &&
               (m_choices.fields.contains(pair.value()) || pair.value() == variables::targetId);
    });
    if (m_idColumn && m_idColumn->currentIndex() > 0)
        rules.columns.insert(m_idColumn->currentText(), variables::targetId);
    for (const Line& line : m_lines) {
        FieldRule& rule = rules.fields[line.field];
        for (std::size_t place = 0; place < line.flags.size(); ++place)
            rule.*flags[place] = line.flags[place]->isChecked();
        rule.tolerance = Decimal::parse(line.tolerance->text());
        if (!rule.tolerance && !line.tolerance->text().trimmed().isEmpty())
            return invalid(Message::tr("%1: \"%2\" is not a number.").arg(line.field, line.tolerance->text()));
        if (!line.column)
            continue;
        rule.dictionary = line.dictionary->currentIndex() > 0 ? line.dictionary->currentText() : QString();
        if (line.column->currentIndex() > 0)
            rules.columns.insert(line.column->currentText(), line.field);
        if (line.isKey->isChecked() != rules.key.contains(line.field))
            line.isKey->isChecked() ? rules.key.append(line.field) : static_cast<void>(rules.key.removeAll(line.field));
    }
    return rules;
}

void RulesDialog::submit()
{
    if (const Result<ReconcileRules> edited = rules(); m_banner->check(edited)) {
        whenDone(m_service.saveRules(m_strategy, *edited), this, [this](const Result<>& saved) {
            if (m_banner->check(saved))
                accept();
        });
    }
}

} // namespace tidemark::ui
