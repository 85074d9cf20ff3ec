#include "ui/guide/guide_step.h"

#include <QCoreApplication>
#include <QPointer>

namespace tidemark::ui {

void GuideStep::setContent(const QString& sentence, QLayout* content)
{
    setLayout(column({paragraph(sentence, TextStyle::Muted), {content, 1}, m_notice}));
}

RunObserver GuideStep::observer(const RunObserver& show)
{
    return [step = QPointer(this), show](const Run& run) {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [=] {
            if (step)
                show(run);
        });
    };
}

void GuideStep::stop(const QString& why, const std::function<void()>& anyway)
{
    if (anyway) {
        m_notice->say(Tone::Warning, why, tr("Continue anyway"), [this, anyway] {
            m_notice->clear();
            anyway();
        });
    } else {
        m_notice->say(Tone::Bad, why);
    }
    emit stopped();
}

} // namespace tidemark::ui
