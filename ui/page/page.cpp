#include "ui/page/page.h"

#include "core/report/attention.h"

#include <QSettings>
#include <QSplitter>

namespace tidemark::ui {

Destination Destination::fixFor(const Attention& need)
{
    // In the order of Attention::Fix.
    constexpr Page pages[] = {Page::Strategies, Page::Connections, Page::Runs,   Page::Dictionaries, Page::Deliveries,
                              Page::Reconcile,  Page::Schedule,    Page::Alerts, Page::Alerts};
    using Fix = Attention::Fix;
    return {.page = pages[static_cast<int>(need.fix)],
            .name = need.fix == Fix::Connection ? need.connection
                    : need.fix == Fix::Inbox    ? QString()
                                                : need.strategy,
            .batch = need.fix == Fix::Run ? need.batch : std::nullopt,
            .inbox = need.fix == Fix::Inbox,
            .channels = need.fix == Fix::Channels};
}

void Page::setContent(const QString& title, QLayout* actions, QWidget* content)
{
    QLabel* heading = label(title, TextStyle::Title);
    heading->setMinimumHeight(32);
    setAccessibleName(title);
    m_body = holder(column({row({heading, spring, actions}), m_errors, {content, 1}}, 12));
    setLayout(column({m_body}));
    layout()->setContentsMargins(3 * theme::gap, 2 * theme::gap, 3 * theme::gap, 2 * theme::gap);
}

void Page::setCover(QWidget* cover)
{
    if (QWidget* old = std::exchange(m_cover, cover)) {
        old->hide();
        old->deleteLater();
    }
    m_body->setHidden(cover);
    if (cover)
        layout()->addWidget(cover);
    setFocus();
}

QWidget* splitter(Qt::Orientation orientation, const QString& name, QWidget* first, QWidget* second,
                  const QList<int>& sizes)
{
    auto* splitter = new QSplitter(orientation);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(12);
    splitter->setSizes(sizes);
    const QString key = "splitters/" + name;
    splitter->restoreState(QSettings().value(key).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved,
                     [splitter, key] { QSettings().setValue(key, splitter->saveState()); });
    return splitter;
}

} // namespace tidemark::ui
