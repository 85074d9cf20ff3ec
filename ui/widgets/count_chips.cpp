#include "ui/widgets/count_chips.h"

#include "core/state/records/run_text.h"

#include <QButtonGroup>

namespace tidemark::ui {

CountChips::CountChips() : m_buttons(new QButtonGroup(this))
{
    setLayout(m_row);
    connect(m_buttons, &QButtonGroup::buttonClicked, this,
            [this](const QAbstractButton* chip) { emit chosen(chip->objectName()); });
}

void CountChips::setChips(const std::vector<Chip>& chips, const QString& chosenKey)
{
    for (int place = 0; const Chip& chip : chips) {
        QAbstractButton* shown = m_buttons->button(place);
        if (!shown) {
            shown = button({}, qPrintable(chip.key));
            shown->setCheckable(true);
            m_buttons->addButton(shown, place);
            m_row->insertWidget(place, shown);
        }
        shown->setText(literalCaption(tr("%1  %2").arg(chip.title, countText(chip.count))));
        shown->setIcon(chip.icon);
        shown->setChecked(chip.key == chosenKey);
        shown->setVisible(place++ == 0 || chip.count > 0 || chip.key == chosenKey);
    }
}

} // namespace tidemark::ui
