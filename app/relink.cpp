#include "app/command.h"
#include "app/console.h"
#include "workflows/upkeep.h"

namespace stakeout::app {
namespace {

class RelinkCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The archive."));
        arguments.add("places", m_places, Text::tr("Files and folders to look in."));
    }

    int run() override {
        const workflows::RelinkReport report = workflows::relinkFootage(m_archive, m_places, consoleProgress());
        for (const QString& name : report.stillMissing) {
            printNotice(Text::tr("Not found: %1").arg(name));
        }
        printLine(report.summary());
        return report.stillMissing.isEmpty() ? 0 : 1;
    }

private:
    QString m_archive;
    QStringList m_places;
};

const Registered<RelinkCommand>
    relinkCommand("relink", QT_TRANSLATE_NOOP("stakeout::Text", "Find footage that has moved, by its content."));

} // namespace
} // namespace stakeout::app
