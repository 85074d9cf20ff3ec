#include "app/cli/command.h"
#include "app/cli/input.h"
#include "core/report/scheduling_columns.h"
#include "core/service/alert_service.h"
#include "core/service/strategy_service.h"

namespace tidemark::cli {
namespace {

struct ListAlerts {
    int limit = 0;

    void declare(Syntax& syntax) { syntax.newest(limit); }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const std::vector<Alert> alerts, await(workspace->alerts().list(limit)));
        printList(session.json, "alerts", alertColumns(), alerts);
        return Exit::Done;
    }
};

struct AnswerAlert {
    bool snoozes = false;
    qint64 id = 0;
    std::optional<qint64> minutes;

    void declare(Syntax& syntax)
    {
        syntax.required("ALERT", id, Message::tr("The alert number"));
        if (snoozes)
            syntax.optional("--minutes", minutes, 1, AlertSettings::mostMinutes,
                            Message::tr("How long to snooze it (default: 60)"));
    }

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        AlertService& alerts = workspace->alerts();
        TM_TRY(const Alert alert,
               await(snoozes ? alerts.snooze(id, minutes.value_or(60) * 1min) : alerts.acknowledge(id)));
        session.json ? printJson(alert.toJson()) : printTable(alertColumns(), {alert});
        return Exit::Done;
    }
};

struct ListNotifications : ListAlerts {
    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const auto notifications, await(workspace->alerts().notifications(limit)));
        printList(session.json, "notifications", notificationColumns(), notifications);
        return Exit::Done;
    }
};

struct ListChannels {
    void declare(Syntax& /*syntax*/) {}

    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const WorkspaceStatus overall, await(workspace->strategies().overall()));
        printList(session.json, "channels", channelColumns(), overall.channels);
        return Exit::Done;
    }
};

struct OnChannel {
    QString name;

    void declare(Syntax& syntax) { syntax.required("CHANNEL", name, Message::tr("The channel")); }

    Exit report(const Session& session, const Message& outcome) const
    {
        session.json ? printJson(Json::object({{"channel", name}})) : print(outcome.arg(name));
        return Exit::Done;
    }
};

struct AddChannel : OnChannel {
    QStringList types;
    AlertChannel channel;

    void declare(Syntax& syntax)
    {
        OnChannel::declare(syntax);
        syntax.choices("--type", types, allNames(alertChannelTypeNames),
                       Message::tr("The channel type (default: webhook)"));
        syntax.flag("--signed", channel.isSigned, Message::tr("The robot requires a signature"));
        syntax.flag("--allow-http", channel.allowHttp, Message::tr("Allow a plain http:// URL"));
        syntax.optional("--secret-env", channel.secretEnv, Message::tr("The environment variable that holds its URL"));
    }

    Result<Exit> run(Session& session)
    {
        if (types.size() > 1)
            return invalid(Message::tr("Specify --type only once."));
        channel.name = name.trimmed();
        channel.type = valueNamed(alertChannelTypeNames, types.value(0)).value_or(AlertChannel::Type::Webhook);
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_CHECK(await(workspace->alerts().saveChannel(channel)));
        printNote(
            Message::tr("Set its URL with \"tidemark channel secret\", or in %1.").arg(channel.urlVariable()).text());
        return report(session, Message::tr("Added the channel \"%1\"."));
    }
};

struct SetChannelSecret : OnChannel {
    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_TRY(const AlertChannel channel, await(workspace->alerts().findChannel(name)));
        const Secret url = readSecret(Message::tr("Paste the URL and press Enter; it is not shown."));
        const Secret key = channel.isSigned ? readSecret(Message::tr("Now enter the signing key.")) : Secret();
        if (url.isEmpty() || (channel.isSigned && key.isEmpty()))
            return invalid(
                Message::tr("Enter the URL on one line. For a signed robot, enter the key on the next line."));
        TM_CHECK(await(workspace->alerts().saveChannel(channel, url, key)));
        return report(session, Message::tr("The secret of \"%1\" is in the keychain."));
    }
};

struct TestChannel : OnChannel {
    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_CHECK(await(workspace->alerts().sendTest(name)));
        return report(session, Message::tr("\"%1\" accepted the test message."));
    }
};

struct RemoveChannel : OnChannel {
    Result<Exit> run(Session& session) const
    {
        TM_TRY(Workspace* const workspace, session.workspace());
        TM_CHECK(await(workspace->alerts().removeChannel(name)));
        return report(session, Message::tr("Removed the channel \"%1\"."));
    }
};

} // namespace

void addAlertCommands(Syntax& program)
{
    Syntax alert = program.group("alert", Message::tr("List, acknowledge or snooze alerts"));
    alert.add<ListAlerts>("list", Message::tr("List open and recently resolved alerts"));
    alert.add("acknowledge", Message::tr("Stop an alert's reminders"), AnswerAlert{false});
    alert.add("snooze", Message::tr("Snooze an alert for a period"), AnswerAlert{true});
    alert.add<ListNotifications>("notifications", Message::tr("List sent and failed notifications"));

    Syntax channel = program.group("channel", Message::tr("Manage where alerts are sent"));
    channel.add<ListChannels>("list", Message::tr("List the channels and the result of each one's last call"));
    channel.add<AddChannel>("add", Message::tr("Add a webhook, a group robot or a heartbeat"));
    channel.add<SetChannelSecret>(
        "secret", Message::tr("Read its URL, and then any signing key, from standard input into the keychain"));
    channel.add<TestChannel>("test", Message::tr("Send a test message"));
    channel.add<RemoveChannel>("remove", Message::tr("Remove a channel and its secrets"));
}

} // namespace tidemark::cli
