#include "app/command.h"
#include "app/console.h"
#include "archive/archive.h"
#include "workflows/lookup.h"
#include "workflows/upkeep.h"

#include <QTextStream>

namespace stakeout::app {
namespace {

class RemoveCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The archive."));
        arguments.add("videos", m_names, Text::tr("The names of the videos."));
        arguments.add("--yes", m_confirmed, Text::tr("Do not ask first."));
    }

    int run() override {
        const archive::Archive archive(m_archive);
        archive.requireWritable();
        std::vector<VideoId> videos;
        for (const QString& name : m_names) {
            if (const VideoId video = workflows::requireVideo(archive, name).id;
                std::ranges::count(videos, video) == 0) {
                videos.push_back(video);
            }
        }
        if (!m_confirmed) {
            printNotice(workflows::removalQuestion(archive, videos) + " [y/N]");
            const QString answer = QTextStream(stdin).readLine().trimmed().toLower();
            if (answer != "y" && answer != "yes") {
                throw Error(Text::tr("Nothing was removed. Answer y, or give --yes."));
            }
        }
        workflows::removeVideos(m_archive, videos, consoleProgress());
        printLine(Text::tr("Removed %Ln video(s).", nullptr, int(videos.size())));
        return 0;
    }

private:
    QString m_archive;
    QStringList m_names;
    bool m_confirmed = false;
};

const Registered<RemoveCommand>
    removeCommand("remove", QT_TRANSLATE_NOOP("stakeout::Text", "Remove videos, with their tracks and marks."));

} // namespace
} // namespace stakeout::app
