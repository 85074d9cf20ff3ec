#include "ui/pages/runs/narrowing_bar.h"

#include "core/state/records/run_text.h"
#include "ui/theme/icons.h"

#include <QComboBox>
#include <QLineEdit>

namespace tidemark::ui {

NarrowingBar::NarrowingBar(const QString& name, const QStringList& results, const QString& searchPlaceholder)
    : m_result(comboBox(results)), m_from(new QLineEdit), m_to(new QLineEdit), m_search(new QLineEdit)
{
    m_result->setObjectName(name + "Result");
    m_result->setAccessibleName(tr("Result"));
    m_result->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    const auto setUp = [&](QLineEdit* field, const char* suffix, const QString& placeholder, int width) {
        field->setObjectName(name + suffix);
        field->setPlaceholderText(placeholder);
        field->setAccessibleName(placeholder);
        field->setClearButtonEnabled(true);
        field->setFixedWidth(width);
    };
    setUp(m_from, "From", tr("From: 2027-01-05 08:00"), 190);
    setUp(m_to, "To", tr("To: now"), 190);
    setUp(m_search, "Search", searchPlaceholder, 300);
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_problem->hide();
    setLayout(column({row({m_search, m_result, m_from, m_to, spring}), m_problem}, 2));

    connect(m_result, &QComboBox::activated, this, &NarrowingBar::changed);
    connect(m_search, &QLineEdit::textChanged, this, &NarrowingBar::changed);
    for (const QLineEdit* time : {m_from, m_to})
        connect(time, &QLineEdit::textChanged, this, &NarrowingBar::readTimes);
}

int NarrowingBar::result() const
{
    return m_result->currentIndex();
}

QString NarrowingBar::search() const
{
    return m_search->text().trimmed();
}

void NarrowingBar::clear()
{
    const QSignalBlocker quiet(this);
    m_result->setCurrentIndex(0);
    for (QLineEdit* field : {m_from, m_to, m_search})
        field->clear();
}

void NarrowingBar::readTimes()
{
    const Result<std::optional<Window>> range = readLocalRange(m_from->text(), m_to->text());
    showText(m_problem, range ? QString() : range.error().text());
    if (range && std::exchange(m_during, *range) != *range)
        emit changed();
}

} // namespace tidemark::ui
