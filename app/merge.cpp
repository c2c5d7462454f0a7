#include "workflows/merge.h"
#include "app/command.h"
#include "app/console.h"

namespace stakeout::app {
namespace {

class MergeCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The archive, which is created if absent."));
        arguments.add("sources", m_sources, Text::tr("The archives to copy into it."));
        arguments.add("--replace", m_options.replace, Text::tr("Replace videos of the same name. Marks are kept."));
    }

    int run() override {
        printLine(workflows::mergeArchives(m_archive, m_sources, m_options, consoleProgress()).summary());
        return 0;
    }

private:
    QString m_archive;
    QStringList m_sources;
    workflows::MergeOptions m_options;
};

const Registered<MergeCommand>
    mergeCommand("merge", QT_TRANSLATE_NOOP("stakeout::Text", "Copy archives into one, with their marks and queries."));

} // namespace
} // namespace stakeout::app
