#include "workflows/import.h"
#include "app/command.h"
#include "app/console.h"
#include "formats/limits.h"
#include "formats/readers.h"

namespace stakeout::app {
namespace {

// In the order of BoxLayout.
const QStringList boxLayoutNames{"size", "corners", "centre"};

class ImportCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The archive, which is created if absent."));
        arguments.add("files", m_files, Text::tr("Track files, folders or zip files of them, or true events."));
        arguments.add("--format", m_options.format, formats::trackFormatNames(),
                      Text::tr("The layout, if it is not recognised."));
        arguments.add("--videos", m_options.videosCsv, Text::tr("A videos.csv that describes the videos."));
        arguments.add("--video", m_options.footage, Text::tr("The footage that the tracks belong to."));
        arguments.add("--fps", m_options.fps, formats::minFrameRate, formats::maxFrameRate,
                      Text::tr("Frames a second."));
        arguments.add("--name", m_options.name, Text::tr("Another name for the video."));
        arguments.add("--camera", m_options.camera, Text::tr("The camera's name."));
        arguments.add("--time-zone", m_options.timeZone,
                      Text::tr("The zone of the start times, such as Europe/Paris."));
        arguments.add("--labels", m_options.labelMap,
                      Text::tr("What class numbers mean: coco, coco91, mot17, a file of names, or AVA's .pbtxt."));
        arguments.add("--boxes", m_layout, boxLayoutNames, Text::tr("What the four numbers of a CSV or MOT box are."));
        arguments.add("--size", m_size, Text::tr("The picture that the boxes were found on, such as 1920x1080."));
        arguments.add("--first-frame", m_firstFrame, {"0", "1"},
                      Text::tr("The file's number for the video's first frame."));
        arguments.add("--track-fps", m_options.trackFps, formats::minFrameRate, formats::maxFrameRate,
                      Text::tr("The rate at which the file counts frames, if it is not the video's."));
        arguments.add("--replace", m_options.replace, Text::tr("Replace videos of the same name. Marks are kept."));
    }

    int run() override {
        if (!m_options.videosCsv.isEmpty() && !m_options.footage.isEmpty()) {
            throw UsageError(Text::tr("Give --videos or --video, not both."));
        }
        if (!m_layout.isEmpty()) {
            m_options.layout = formats::BoxLayout(boxLayoutNames.indexOf(m_layout));
        }
        if (!m_size.isEmpty()) {
            m_options.size = workflows::pictureSizeIn(m_size);
            if (!m_options.size) {
                throw UsageError(Text::tr("Give --size as a width and a height, such as 1920x1080."));
            }
        }
        if (!m_firstFrame.isEmpty()) {
            m_options.firstFrame = m_firstFrame.toInt();
        }
        printLine(workflows::importTracks(m_archive, m_files, m_options, consoleProgress()).summary());
        return 0;
    }

private:
    QString m_archive;
    QStringList m_files;
    QString m_layout;
    QString m_size;
    QString m_firstFrame;
    workflows::ImportOptions m_options;
};

const Registered<ImportCommand> importCommand("import", QT_TRANSLATE_NOOP("stakeout::Text",
                                                                          "Add tracks or detections from files."));

} // namespace
} // namespace stakeout::app
