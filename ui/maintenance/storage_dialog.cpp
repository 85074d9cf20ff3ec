#include "ui/maintenance/storage_dialog.h"

#include <QCheckBox>
#include <QSpinBox>

namespace tidemark::ui {

StorageDialog::StorageDialog(StorageService& service, QWidget* parent)
    : FormDialog(parent, tr("Storage and retention"),
                 tr("History older than its retention period is pruned once a day. Records, undelivered rows and chart "
                    "data are always kept."),
                 tr("Save and prune")),
      m_service(service)
{
    offerOnlyClosing();
    m_form->addWideField("hubSize", m_size);
    for (const Retention::Part part : Retention::parts) {
        m_days.push_back(m_form->addNumber(nameOf(retentionPartNames, part), title(part).text(), 0, Retention::mostDays,
                                           tr(" days")));
        m_days.back()->setSpecialValueText(tr("Forever"));
    }
    m_compacts = m_form->addFlag("compact", tr("Also shrink the file; all runs wait until this finishes"));
    m_submit->setEnabled(false);
    connect(m_form, &Form::edited, this, &StorageDialog::measure);
    whenDone(service.retention(), this, [this](const Result<Retention>& stored) {
        if (!m_banner->check(stored))
            return;
        for (std::size_t i = 0; i < m_days.size(); ++i)
            m_days[i]->setValue(stored->days.at(i));
        m_submit->setEnabled(true);
        measure();
    });
}

Retention StorageDialog::retention() const
{
    Retention chosen;
    std::ranges::transform(m_days, chosen.days.begin(), &QSpinBox::value);
    return chosen;
}

void StorageDialog::measure()
{
    m_loader.load([this] { return m_service.measure(retention()); },
                  [this](const Result<Storage>& storage) {
                      if (m_banner->check(storage))
                          showStorage(*storage);
                  });
}

void StorageDialog::showStorage(const Storage& storage)
{
    m_size->setText(storage.sizeSentence().text());
    for (const Prunable& surplus : storage.surplus)
        m_form->setHint(m_days.at(static_cast<int>(surplus.part)),
                        Storage{.surplus = {surplus}}.pruningSentence(false).text());
}

void StorageDialog::submit()
{
    m_submit->setEnabled(false);
    m_banner->say(Tone::Accent, tr("Pruning…"));
    const auto finish = [this](const Result<Storage>& pruned) {
        m_submit->setEnabled(true);
        if (m_banner->check(pruned))
            m_banner->sayDone(tr("Saved. %1").arg(pruned->pruningSentence(true).text()));
        measure();
    };
    whenDone(m_service.setRetention(retention()), this, [this, finish](const Result<>& saved) {
        saved ? whenDone(m_service.prune(m_compacts->isChecked()), this, finish) : finish(fail(saved.error()));
    });
}

} // namespace tidemark::ui
