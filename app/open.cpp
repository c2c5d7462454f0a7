#include "app/command.h"
#include "ui/workstation.h"

namespace stakeout::app {
namespace {

class OpenCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.addOptional("ARCHIVE", m_start.archivePath, Text::tr("The archive to open."));
        arguments.add("--query", m_start.query, Text::tr("A template, saved query or query file to start with."));
    }
    bool needsDisplay() const override { return ui::hasDisplay() || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"); }
    int run() override {
        if (!needsDisplay()) {
            throw Error(
                Text::tr("There is no display for the window. The subcommands need none: see stakeout --help."));
        }
        return ui::runWorkstation(m_start);
    }

private:
    ui::WorkstationStart m_start;
};

const Registered<OpenCommand> openCommand("open", QT_TRANSLATE_NOOP("stakeout::Text",
                                                                    "Show the workstation. This is the default."));

} // namespace
} // namespace stakeout::app
