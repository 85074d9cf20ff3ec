#include "core/model/checkup.h"

namespace tidemark {
namespace {

constexpr Named<Checkup::Subject> subjectNames[] = {{Checkup::Subject::Keychain, "keychain"},
                                                    {Checkup::Subject::Secrets, "secrets"},
                                                    {Checkup::Subject::Drivers, "drivers"},
                                                    {Checkup::Subject::Tls, "tls"},
                                                    {Checkup::Subject::Clock, "clock"},
                                                    {Checkup::Subject::Disk, "disk"},
                                                    {Checkup::Subject::Hub, "hub"}};
constexpr Named<Checkup::Health> healthNames[] = {
    {Checkup::Health::Good, "good"}, {Checkup::Health::Warning, "warning"}, {Checkup::Health::Bad, "bad"}};

} // namespace

QString Checkup::text() const
{
    return advice.isEmpty() ? finding.text() : finding.text() + u' ' + advice.text();
}

Json Checkup::toJson() const
{
    return Json::object({{"subject", nameOf(subjectNames, subject)},
                         {"health", nameOf(healthNames, health)},
                         {"finding", finding.text()},
                         {"advice", advice.isEmpty() ? Json() : Json(advice.text())}});
}

std::vector<Column<Checkup>> checkupColumns()
{
    const auto subjectText = [](const Checkup& checkup) {
        const Message titles[] = {Message::tr("Keychain"),  Message::tr("Secrets"), Message::tr("Drivers"),
                                  Message::verbatim("TLS"), Message::tr("Clock"),   Message::tr("Disk"),
                                  Message::tr("Hub")};
        return titles[static_cast<int>(checkup.subject)].text();
    };
    const auto healthText = [](const Checkup& checkup) {
        const Message titles[] = {Message::tr("Good"), Message::tr("Warning"), Message::tr("Faulty")};
        return titles[static_cast<int>(checkup.health)].text();
    };
    return {{Message::tr("Checked"), subjectText},
            {Message::tr("State"), healthText},
            {Message::tr("Finding"), &Checkup::text}};
}

} // namespace tidemark
