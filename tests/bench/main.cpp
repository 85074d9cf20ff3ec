#include "core/service/program.h"
#include "tests/bench/scenarios.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

using namespace tidemark;
using namespace tidemark::bench;

int main(int argc, char** argv)
{
    // So that its console finds none of the user's workspaces, and schedules none.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
        qputenv(variable, QFile::encodeName(home.path()));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    setUpProgram();
    ui::theme::apply(ui::theme::Mode::Light);

    const std::pair<QString, void (*)(int)> scenarios[] = {
        {"init", benchInit},         {"chain", benchChain},       {"console", benchConsole}, {"quota", benchQuota},
        {"details", benchDetails},   {"calls", benchCalls},       {"ledgers", benchLedgers}, {"width", benchWidth},
        {"extremes", benchExtremes}, {"http", benchHttpDelivery}, {"month", benchMonth},     {"runs", benchManyRuns}};
    const QCommandLineOption rows("rows", "How many materials the ledger has, for init, chain, console and quota", "N",
                                  "100000");
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOption(rows);
    QStringList names;
    for (const auto& [name, run] : scenarios)
        names.append(name);
    parser.addPositionalArgument("SCENARIO", names.join(", ") + "; all by default");
    parser.process(application);

    int found = 0;
    try {
        for (const auto& [name, run] : scenarios) {
            if (parser.positionalArguments().isEmpty() || parser.positionalArguments().contains(name)) {
                std::printf("%s\n", qPrintable(name));
                run(parser.value(rows).toInt());
                ++found;
            }
        }
    } catch (const std::runtime_error& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return 1;
    }
    if (found == 0)
        parser.showHelp(2);
    return 0;
}
