#include "core/report/doctor_finding.h"

namespace tidemark {
namespace {

constexpr Named<DoctorFinding::Subject> subjectNames[] = {
    {DoctorFinding::Subject::Keychain, "keychain"}, {DoctorFinding::Subject::Secrets, "secrets"},
    {DoctorFinding::Subject::Drivers, "drivers"},   {DoctorFinding::Subject::Tls, "tls"},
    {DoctorFinding::Subject::Clock, "clock"},       {DoctorFinding::Subject::Disk, "disk"},
    {DoctorFinding::Subject::Hub, "hub"},           {DoctorFinding::Subject::Service, "service"}};
constexpr Named<DoctorFinding::Health> healthNames[] = {{DoctorFinding::Health::Good, "good"},
                                                        {DoctorFinding::Health::Warning, "warning"},
                                                        {DoctorFinding::Health::Bad, "bad"}};

} // namespace

QString DoctorFinding::text() const
{
    return advice.isEmpty() ? finding.text() : joinSentences({finding.text(), advice.text()});
}

Json DoctorFinding::toJson() const
{
    return Json::object({{"subject", nameOf(subjectNames, subject)},
                         {"health", nameOf(healthNames, health)},
                         {"finding", finding.text()},
                         {"advice", advice.isEmpty() ? Json() : Json(advice.text())}});
}

std::vector<Column<DoctorFinding>> doctorFindingColumns()
{
    const auto subjectText = [](const DoctorFinding& finding) {
        const Message titles[] = {Message::tr("Keychain"),  Message::tr("Secrets"), Message::tr("Drivers"),
                                  Message::verbatim("TLS"), Message::tr("Clock"),   Message::tr("Disk"),
                                  Message::tr("Hub"),       Message::tr("Service")};
        return titles[static_cast<int>(finding.subject)].text();
    };
    const auto healthText = [](const DoctorFinding& finding) {
        const Message titles[] = {Message::tr("OK"), Message::tr("Warning"), Message::tr("Error")};
        return titles[static_cast<int>(finding.health)].text();
    };
    return {{Message::tr("Check"), subjectText},
            {Message::tr("State"), healthText},
            {Message::tr("Finding"), &DoctorFinding::text}};
}

} // namespace tidemark
