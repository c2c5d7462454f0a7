#include "app/command.h"
#include "app/console.h"
#include "archive/archive.h"
#include "workflows/overview.h"

namespace stakeout::app {
namespace {

class InfoCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The archive."));
        arguments.add("--json", m_json, Text::tr("Print JSON."));
    }

    int run() override {
        const QJsonObject overview = workflows::overviewOf(archive::Archive(m_archive));
        m_json ? printJson(overview) : printLine(workflows::overviewLines(overview).join('\n'));
        return 0;
    }

private:
    QString m_archive;
    bool m_json = false;
};

const Registered<InfoCommand> infoCommand("info", QT_TRANSLATE_NOOP("stakeout::Text",
                                                                    "Say what an archive holds, and what it lacks."));

} // namespace
} // namespace stakeout::app
