#include "app/command.h"
#include "app/console.h"
#include "archive/archive.h"
#include "formats/date_text.h"
#include "workflows/upkeep.h"

namespace stakeout::app {
namespace {

class VideoCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The archive."));
        arguments.add("video", m_name, Text::tr("The video's name."));
        arguments.add("--start", m_start,
                      Text::tr("When it starts by its camera's clock, such as \"2018-03-05 13:10:00\"."));
        arguments.add("--camera", m_camera, Text::tr("The camera that it belongs to."));
    }

    int run() override {
        archive::Archive archive(m_archive);
        const Video video = workflows::correctVideo(archive, m_name, m_camera, m_start);
        printLine(video.start ? Text::tr("%1: camera %2, starts %3 UTC.")
                                    .arg(video.name, video.camera, formats::isoTextOf(*video.start))
                              : Text::tr("%1: camera %2, start unknown.").arg(video.name, video.camera));
        return 0;
    }

private:
    QString m_archive;
    QString m_name;
    QString m_start;
    QString m_camera;
};

const Registered<VideoCommand> videoCommand("video",
                                            QT_TRANSLATE_NOOP("stakeout::Text", "Set a video's start time or camera."));

} // namespace
} // namespace stakeout::app
