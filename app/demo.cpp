#include "workflows/demo.h"
#include "app/command.h"
#include "app/console.h"
#include "index/index.h"
#include "query/templates.h"
#include "search/search.h"
#include "ui/workstation.h"

#include <csignal>

namespace stakeout::app {
namespace {

void printDemoReturns(const index::Index& index, const query::Query& query) {
    printLine(QStringLiteral("\n%1: %2").arg(query.name, query.description));
    int rank = 0;
    for (const Return& found : search::search(index, query, {.top = 3}).returns) {
        const Video& video = *std::ranges::find(index.videos(), found.volume.video, &Video::name);
        const auto seconds = [&](Frame frame) { return QString::number(video.timeOf(frame).count(), 'f', 1); };
        printLine(Text::tr("  %1.  score %2  %3  from %4 s to %5 s")
                      .arg(QString::number(++rank), QString::number(found.score, 'f', 2), video.name,
                           seconds(found.volume.span.first), seconds(found.volume.span.last)));
    }
}

class DemoCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("directory", m_directory, Text::tr("Where to put the demo's archive and video."));
        arguments.add("--no-window", m_noWindow, Text::tr("Print the returns of a few templates instead."));
    }

    bool needsDisplay() const override { return !m_noWindow && ui::hasDisplay(); }

    int run() override {
        const QString archive = workflows::buildDemo(m_directory, consoleProgress());
        if (needsDisplay()) {
            // From here on, Ctrl+C ends the program.
            std::signal(SIGINT, SIG_DFL);
            return ui::runWorkstation({archive, workflows::demoQueries().first()});
        }
        printLine(Text::tr("The demo's archive is %1").arg(archive));
        const index::Index index(archive);
        for (const QString& name : workflows::demoQueries()) {
            printDemoReturns(index, query::templateNamed(name));
        }
        return 0;
    }

private:
    QString m_directory;
    bool m_noWindow = false;
};

const Registered<DemoCommand> demoCommand("demo", QT_TRANSLATE_NOOP("stakeout::Text",
                                                                    "Build a small archive to try, and open it."));

} // namespace
} // namespace stakeout::app
