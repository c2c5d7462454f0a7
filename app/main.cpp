#include "app/command.h"
#include "app/console.h"
#include "translations/translations.h"

#include <CLI/CLI.hpp>
#include <QApplication>

#include <clocale>
#include <cstring>

namespace stakeout::app {
namespace {

constexpr int failed = 1;
constexpr int wrongUsage = 2;

using Application = std::unique_ptr<QCoreApplication>;

/// Help is translated too, so a plain application runs from the start, until a command asks for a display.
template <typename Kind>
void startApplication(Application& application, int& argc, char** argv) {
    application.reset();
    application = std::make_unique<Kind>(argc, argv);
    // Qt has just taken over the user's locale, but arguments and files spell numbers one way everywhere.
    std::setlocale(LC_NUMERIC, "C");
    installTranslations();
}

int runCommand(Command& command, Application& application, int& argc, char** argv) {
    if (command.needsDisplay()) {
        startApplication<QApplication>(application, argc, argv);
    }
    const int status = command.run();
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw Error(Text::tr("The results could not be written. Check that the disk has room."));
    }
    return status;
}

int parseAndRun(Application& application, int& argc, char** argv) {
    CLI::App parser(Text::tr("Search surveillance video by activity.").toStdString(), "stakeout");
    parser.set_version_flag("--version", "stakeout " STAKEOUT_VERSION);
    parser.require_subcommand(1);
    std::ranges::sort(commands(), {}, [](const CommandEntry& entry) { return std::string_view(entry.name); });
    std::map<std::string, std::unique_ptr<Command>> byName;
    for (const CommandEntry& entry : commands()) {
        Arguments arguments(*parser.add_subcommand(entry.name, Text::tr(entry.summary).toStdString()));
        (byName[entry.name] = entry.make())->declare(arguments);
    }
    // CLI11 takes the arguments in reverse order.
    std::vector<std::string> words(std::reverse_iterator(argv + argc), std::reverse_iterator(argv + 1));
    if (words.empty() || (!byName.contains(words.back()) && !words.back().starts_with('-'))) {
        words.emplace_back("open");
    }
    try {
        parser.parse(words);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? 0 : wrongUsage;
    }
    return runCommand(*byName.at(parser.get_subcommands().front()->get_name()), application, argc, argv);
}

} // namespace
} // namespace stakeout::app

int main(int argc, char** argv) {
    using namespace stakeout;
    using namespace stakeout::app;
    QCoreApplication::setOrganizationName(QStringLiteral("stakeout"));
    QCoreApplication::setApplicationName(QStringLiteral("stakeout"));
    QCoreApplication::setApplicationVersion(QStringLiteral(STAKEOUT_VERSION));
    Application application;
    startApplication<QCoreApplication>(application, argc, argv);
    try {
        return parseAndRun(application, argc, argv);
    } catch (const UsageError& error) {
        printNotice("stakeout: " + error.message());
        return wrongUsage;
    } catch (const Cancelled&) {
        printNotice(Text::tr("Cancelled. What was finished is kept."));
    } catch (const std::bad_alloc&) {
        printNotice(Text::tr("Out of memory. Split the input, or use a machine with more."));
    } catch (const std::exception& error) {
        printNotice("stakeout: " + QString::fromUtf8(error.what()));
    }
    return failed;
}
