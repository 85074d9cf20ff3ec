#include "ui/widgets/scan_bar.h"

#include "core/base/format.h"

#include <QProgressBar>

namespace tidemark::ui {

ScanBar::ScanBar(const char* name) : m_bar(new QProgressBar)
{
    setObjectName(name);
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Progress"));
    QPushButton* cancel = button(tr("Cancel"), "cancelScan", ButtonStyle::Plain, "close");
    setLayout(row({m_text, {m_bar, 1}, cancel}));
    hide();

    m_timer.callOnTimeout(this, &ScanBar::showProgress);
    connect(cancel, &QPushButton::clicked, this, [this] {
        drop();
        emit cancelled();
    });
}

ScanBar::~ScanBar()
{
    if (m_progress)
        m_progress->isCancelled = true;
}

SharedProgress ScanBar::begin(const QString& activity)
{
    if (m_progress)
        m_progress->isCancelled = true;
    m_progress = std::make_shared<ScanProgress>();
    m_activity = activity;
    m_timer.start(200ms);
    return m_progress;
}

bool ScanBar::end(const SharedProgress& progress)
{
    const bool isWanted = progress == m_progress;
    if (isWanted)
        drop();
    return isWanted;
}

void ScanBar::drop()
{
    if (const SharedProgress old = std::exchange(m_progress, nullptr))
        old->isCancelled = true;
    m_timer.stop();
    hide();
}

void ScanBar::showProgress()
{
    constexpr int steps = 1000;
    const qint64 done = m_progress->done;
    const qint64 total = m_progress->total;
    m_bar->setMaximum(total > 0 ? steps : 0);
    m_bar->setValue(static_cast<int>(done * steps / std::max<qint64>(total, 1)));
    m_text->setText(total > 0 ? tr("%1 %2 of %3").arg(m_activity, countText(done), countText(total)) : m_activity);
    show();
}

} // namespace tidemark::ui
