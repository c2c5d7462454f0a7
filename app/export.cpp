#include "workflows/export.h"
#include "app/command.h"
#include "app/console.h"
#include "archive/archive.h"
#include "workflows/outputs.h"

#include <QFile>

namespace stakeout::app {
namespace {

class ExportCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The archive."));
        arguments.add("--format", m_options.format, workflows::exportFormatNames(),
                      Text::tr("Tracks as csv or mot, the list of videos, or the true events."));
        arguments.add("--video", m_options.video, Text::tr("Only the video of this name."));
        arguments.add("--class", m_options.className, Text::tr("Only tracks of this class, such as person."));
        arguments.add("--original", m_options.uncorrected, Text::tr("The tracks as they were before any correction."));
        arguments.add("--output", m_output, Text::tr("A file to write, in place of standard output."));
        arguments.add("--videos", m_list,
                      Text::tr("Also write the videos.csv that goes with the tracks, to this file."));
    }

    int run() override {
        workflows::requireSafeOutputs(
            {.archive = m_archive, .outputs = {m_output, m_list}, .prints = m_output.isEmpty()});
        const archive::Archive archive(m_archive);
        if (m_output.isEmpty()) {
            QFile output;
            output.open(stdout, QIODevice::WriteOnly);
            workflows::exportArchive(archive, output, m_options);
        } else {
            workflows::exportArchiveToFile(archive, m_output, m_options, consoleProgress());
        }
        if (!m_list.isEmpty()) {
            workflows::exportArchiveToFile(archive, m_list, {.format = "videos", .video = m_options.video},
                                           consoleProgress());
        }
        return 0;
    }

private:
    QString m_archive;
    QString m_output;
    QString m_list;
    workflows::ExportOptions m_options;
};

const Registered<ExportCommand> exportCommand("export", QT_TRANSLATE_NOOP("stakeout::Text",
                                                                          "Write an archive's tracks as CSV or MOT."));

} // namespace
} // namespace stakeout::app
