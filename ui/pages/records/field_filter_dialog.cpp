#include "ui/pages/records/field_filter_dialog.h"

#include "core/service/record_service.h"
#include "ui/pages/records/columns_dialog.h"
#include "ui/widgets/scan_bar.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

namespace tidemark::ui {

FieldFilterDialog::FieldFilterDialog(RecordService& records, QString strategy, const FieldCatalogue& catalogue,
                                     RecordView view, const RecordField& field, QWidget* parent)
    : FormDialog(parent, tr("Filter"), tr("A record is shown if it meets the conditions on all fields."), tr("Apply")),
      m_records(records), m_strategy(std::move(strategy)), m_view(std::move(view)),
      m_field(m_form->addChoice("filterField", tr("Field"))),
      m_condition(m_form->addChoice("filterLogic", tr("Condition"),
                                    {tr("is one of"), tr("is none of"), tr("equals"), tr("contains"), tr("is between"),
                                     tr("is empty"), tr("has a value")})),
      m_text(m_form->addText("filterText", tr("Value"))),
      m_lowest(m_form->addText("filterLowest", tr("From"), tr("A number, a date or text; may be empty"))),
      m_highest(m_form->addText("filterHighest", tr("To"), m_lowest->placeholderText())),
      m_search(searchField(tr("Search values"), this)), m_values(new QListWidget), m_scan(new ScanBar("valueScan")),
      m_picker(holder(column({m_search, m_values, m_scan})))
{
    m_values->setObjectName("filterValues");
    m_values->setAccessibleName(tr("Values"));
    m_values->setFixedHeight(260);
    m_form->addWideField("values", m_picker);

    m_field->setMaxVisibleItems(20);
    std::vector<RecordField> fields = m_view.columns;
    std::ranges::transform(catalogue.all(), std::back_inserter(fields), &RecordColumn::field);
    fields.push_back(field);
    for (const RecordField& one : fields) {
        if (m_field->findData(one.key()) < 0)
            m_field->addItem(fullName(catalogue.columnFor(one)), one.key());
    }
    m_field->setCurrentIndex(m_field->findData(field.key()));

    connect(m_field, &QComboBox::activated, this, &FieldFilterDialog::takeField);
    connect(m_condition, &QComboBox::activated, this, &FieldFilterDialog::showCondition);
    connect(m_search, &QLineEdit::textChanged, this, &FieldFilterDialog::narrow);
    connect(m_scan, &ScanBar::cancelled, this, [this] { m_counted.reset(); });
    connect(m_values, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const QString value = item->data(Qt::UserRole).toString();
        m_ticked.removeAll(value);
        if (item->checkState() == Qt::Checked)
            m_ticked.append(value);
    });
    takeField();
}

RecordField FieldFilterDialog::field() const
{
    return *RecordField::parse(m_field->currentData().toString());
}

FieldFilterDialog::Condition FieldFilterDialog::condition() const
{
    return static_cast<Condition>(m_condition->currentIndex());
}

void FieldFilterDialog::takeField()
{
    // In the order of FieldTest::Logic.
    constexpr Condition conditions[] = {Among, NotAmong, Contains, Between, IsEmpty, HasValue};
    m_ticked.clear();
    if (const auto test = std::ranges::find(m_view.tests, field(), &FieldTest::field); test != m_view.tests.end()) {
        m_condition->setCurrentIndex(conditions[static_cast<int>(test->logic)]);
        m_ticked = condition() <= NotAmong ? test->values : QStringList();
        m_text->setText(test->values.value(0));
        m_lowest->setText(test->values.value(0));
        m_highest->setText(test->values.value(1));
    }
    showCondition();
}

void FieldFilterDialog::showCondition()
{
    m_form->setShown(m_text, condition() == Equals || condition() == Contains);
    m_form->setShown(m_lowest, condition() == Between);
    m_form->setShown(m_highest, condition() == Between);
    m_form->setShown(m_picker, condition() <= NotAmong);
    m_banner->clear();
    if (condition() <= NotAmong && m_counted != field())
        loadValues();
}

void FieldFilterDialog::loadValues()
{
    m_counted = field();
    m_values->clear();
    const SharedProgress progress = m_scan->begin(tr("Counting…"));
    // Values that its own condition leaves out must still be there to choose.
    RecordView others = m_view;
    std::erase_if(others.tests, [this](const FieldTest& test) { return test.field == field(); });
    whenDone(m_records.values(m_strategy, others, field(), progress), this,
             [this, progress](const Result<ValueCounts>& counts) {
                 if (m_scan->end(progress) && m_banner->check(counts))
                     showValues(*counts);
             });
}

void FieldFilterDialog::showValues(const ValueCounts& counts)
{
    const QSignalBlocker quiet(m_values);
    const auto add = [this](const QString& value, const QString& count) {
        auto* item = new QListWidgetItem((value.isEmpty() ? tr("(empty)") : visibleText(value)) + count, m_values);
        item->setData(Qt::UserRole, value);
        item->setCheckState(m_ticked.contains(value) ? Qt::Checked : Qt::Unchecked);
    };
    for (const QString& value : std::as_const(m_ticked)) {
        if (std::ranges::count(counts.listed, value, &ValueCount::value) == 0)
            add(value, {});
    }
    for (const ValueCount& count : counts.listed)
        add(count.value, "  (" + countText(count.records) + u')');
    m_form->setHint(m_picker,
                    counts.hasMore
                        ? tr("The field has more values than these. Use \"equals\" or \"contains\" for the others.")
                        : QString());
    narrow();
}

void FieldFilterDialog::narrow()
{
    for (int place = 0; place < m_values->count(); ++place)
        m_values->item(place)->setHidden(!m_values->item(place)
                                              ->data(Qt::UserRole)
                                              .toString()
                                              .contains(m_search->text().trimmed(), Qt::CaseInsensitive));
}

void FieldFilterDialog::submit()
{
    using Logic = FieldTest::Logic;
    const FieldTest tests[] = {{field(), Logic::OneOf, m_ticked},
                               {field(), Logic::NoneOf, m_ticked},
                               {field(), Logic::OneOf, {m_text->text()}},
                               {field(), Logic::Contains, {m_text->text()}},
                               {field(), Logic::Range, {m_lowest->text().trimmed(), m_highest->text().trimmed()}},
                               {field(), Logic::Empty},
                               {field(), Logic::NotEmpty}};
    const FieldTest& test = tests[condition()];
    if (condition() <= NotAmong && test.values.isEmpty())
        return m_banner->say(Tone::Bad, tr("Tick at least one value."));
    if (condition() >= Equals && condition() <= Between && test.values.join(QString()).isEmpty())
        return m_banner->say(Tone::Bad, tr("Enter a value."));
    emit chosen(test);
    accept();
}

} // namespace tidemark::ui
