#include "core/demo/demo.h"
#include "core/service/program.h"
#include "core/service/registry.h"
#include "ui/shell/main_window.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace tidemark;

namespace {

/// Help and the version are printed without a window, and so need no display.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv)
{
    const QByteArrayList questions{"-h", "--help", "--help-all", "-v", "--version"};
    if (std::any_of(argv + 1, argv + argc, [&](const char* argument) { return questions.contains(argument); }))
        return std::make_unique<QCoreApplication>(argc, argv);
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv)
{
    const std::unique_ptr<QCoreApplication> application = makeApplication(argc, argv);
    setUpProgram();
    QApplication::setDesktopFileName("tidemark");

    const QCommandLineOption workspace("workspace", Message::tr("The workspace folder, created on first use").text(),
                                       "DIR", ui::MainWindow::usualFolder());
    const QCommandLineOption demo("demo", Message::tr("Open a sandbox ledger in a temporary workspace").text());
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({workspace, demo});
    parser.process(*application);

    ui::theme::apply(ui::theme::preferredMode());
    ui::MainWindow window(registry::folderOrRegistered(parser.value(workspace)), Demo::livelyLedger());
    parser.isSet(demo) ? window.showDemo() : window.showWorkspace();
    window.show();
    return QApplication::exec();
}
