#pragma once

#include "core/service/alert_service.h"
#include "tests/support/fake_clock.h"
#include "tests/support/rig.h"

namespace tidemark::test {

/// A rig on a fake clock, with a scheduler of its own that can be restarted. Times are Berlin's, in the week of March
/// 2027 that ends with the change to summer time, and are written as "Mon 08:00".
class TimedRig : private FakeClock, public Rig {
public:
    TimedRig();

    /// Lays `patch` over the strategy, initialises it, and turns its schedules on.
    void schedule(const QString& strategy, const QByteArray& patch);
    void enable(const QString& strategy);
    /// Sets the clock, with nothing looking at it.
    void jumpTo(const QString& time);
    /// Sets the clock, and does what is due.
    void tickAt(const QString& time);
    /// As a new process would, knowing only what is stored.
    void restart();
    /// The workspace as the scheduler has it open.
    Workspace& scheduling() { return *m_scheduling; }

    /// Those that no person started, oldest first: "Mon 08:00 pull", and its trigger and state where they are unusual.
    QStringList runs(const QString& strategy);
    /// "Mon 08:00 fired silence"
    QStringList events();
    /// "pull Mon 08:00 Mon 09:00 3 unattended"
    QStringList skips(const QString& strategy);
    Alert openAlert();

private:
    std::unique_ptr<Workspace> m_scheduling;
};

} // namespace tidemark::test
