#pragma once

#include "core/report/doctor_finding.h"

namespace tidemark {

class Workers;

/// Versions, the doctor's findings, the log, the definitions, and the latest runs and alerts, with no secret and
/// nothing of any record. A hub that cannot be read leaves just the first three.
Json supportBundle(const Workers& workers, const std::vector<DoctorFinding>& findings);

} // namespace tidemark
