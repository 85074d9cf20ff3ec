#pragma once

#include "core/report/columns.h"

namespace tidemark {

/// What the doctor found about one thing that Tidemark needs.
struct DoctorFinding {
    enum class Subject { Keychain, Secrets, Drivers, Tls, Clock, Disk, Hub, Service };
    enum class Health { Good, Warning, Bad };

    Subject subject = Subject::Hub;
    Health health = Health::Good;
    Message finding;
    Message advice;

    /// The finding, then the advice.
    QString text() const;
    Json toJson() const;
};

/// A secret that a definition needs, and that neither the environment nor the keychain has.
struct MissingSecret {
    /// "The secret of the connection "erp""
    Message title;
    /// The environment variable that could hold it.
    QString variable;
    /// Its place in the keychain.
    QString key;
};

std::vector<Column<DoctorFinding>> doctorFindingColumns();

} // namespace tidemark
