#include "ui/widgets/empty_state.h"

namespace tidemark::ui {

EmptyState::EmptyState(QWidget* content, const QIcon& icon, const QString& heading, const QString& sentence,
                       std::initializer_list<QPushButton*> buttons)
{
    QLabel* title = label(heading, TextStyle::Title);
    QLabel* text = paragraph(sentence, TextStyle::Muted);
    title->setAlignment(Qt::AlignCenter);
    text->setAlignment(Qt::AlignCenter);
    text->setFixedWidth(460);
    QHBoxLayout* actions = row({spring, spring});
    for (QPushButton* action : buttons)
        actions->insertWidget(actions->count() - 1, action);

    addWidget(new QWidget);
    addWidget(content);
    addWidget(holder(column({spring, row({spring, new IconLabel(56, icon), spring}), title, row({spring, text, spring}),
                             actions, spring, spring},
                            2 * theme::gap)));
}

} // namespace tidemark::ui
