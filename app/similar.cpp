#include "app/command.h"
#include "app/console.h"
#include "archive/archive.h"
#include "archive/identities.h"
#include "following/candidates.h"
#include "workflows/describing.h"
#include "workflows/lookup.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonObject>

namespace stakeout::app {
namespace {

class SimilarCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.add("archive", m_archive, Text::tr("The archive."));
        arguments.add("--video", m_video, Text::tr("The video that the example is in."));
        arguments.add("--track", m_track, Text::tr("The example's track id in that video."));
        arguments.add("--top", m_top, 1, 1'000'000, Text::tr("How many matches. The default is 20."));
        arguments.add("--update", m_update,
                      Text::tr("First describe the tracks that have no descriptor, from their footage."));
        arguments.add("--json", m_json, Text::tr("Print JSON."));
    }

    int run() override {
        const bool onlyUpdates = m_update && m_video.isEmpty() && m_track.isEmpty();
        if (!onlyUpdates && (m_video.isEmpty() || m_track.isEmpty())) {
            throw UsageError(Text::tr("Give --video and --track, which name the example."));
        }
        const Progress progress = consoleProgress();
        if (m_update) {
            printNotice(Text::tr("Videos described: %L1.").arg(workflows::describeTracks(m_archive, progress)));
        }
        if (!onlyUpdates) {
            answer(archive::Archive(m_archive), progress);
        }
        return 0;
    }

private:
    JudgedSighting example(const archive::Archive& archive) const {
        const Video video = workflows::requireVideo(archive, m_video);
        const std::optional<JudgedSighting> found =
            archive::sightingOf(archive, archive::trackletNamed(archive, video.id, m_track));
        if (!found) {
            throw Error(
                Text::tr("\"%1\" has no track \"%2\". The command export lists them.").arg(video.name, m_track));
        }
        if (!valuesOf(found->tracklet.descriptor)) {
            throw Error(
                (video.path.isEmpty()
                     ? Text::tr("Track \"%2\" of \"%1\" has no descriptor, as it has no footage. Import it with "
                                "--video and --replace.")
                     : Text::tr("Track \"%2\" of \"%1\" has no descriptor. Give --update to make one from the "
                                "footage."))
                    .arg(video.name, m_track));
        }
        return *found;
    }

    void answer(const archive::Archive& archive, const Progress& progress) const {
        QElapsedTimer clock;
        clock.start();
        archive::updateGallery(archive, progress);
        const archive::Transaction oneState(archive.database(), archive::Transaction::Kind::Read);
        const JudgedSighting sought = example(archive);
        QJsonArray matches;
        for (const following::Candidate& candidate :
             following::candidatesFor(archive, {kindOf(sought.tracklet.likeliestClass()), {sought}}, m_top, progress)) {
            const Video video = archive.video(candidate.video).value_or(Video());
            const Frame first = video.frameAt(candidate.stay.from);
            const QString track = archive::nameOfTracklet(archive, candidate.stay.tracklet);
            matches.append(QJsonObject{{"video", video.name},
                                       {"track", track},
                                       {"probability", candidate.probability},
                                       {"start_frame", first.value},
                                       {"end_frame", video.frameAt(candidate.stay.to).value}});
            if (!m_json) {
                printLine(Text::tr("%1  %2, track %3, from frame %4")
                              .arg(QString::number(candidate.probability, 'f', 3), video.name, track,
                                   QString::number(first.value)));
            }
        }
        if (m_json) {
            printJson({{"matches", matches}, {"search_ms", double(clock.nsecsElapsed()) / 1e6}});
        }
        if (const std::size_t left = archive::undescribedVideos(archive).size(); left > 0 && !m_update) {
            printNotice(
                Text::tr(
                    "Videos left out, as they have no descriptors: %L1. Give --update to read their footage, once.")
                    .arg(left));
        }
    }

    QString m_archive;
    QString m_video;
    QString m_track;
    int m_top = 20;
    bool m_update = false;
    bool m_json = false;
};

const Registered<SimilarCommand>
    similarCommand("similar", QT_TRANSLATE_NOOP("stakeout::Text", "Find a person or vehicle again, on any camera."));

} // namespace
} // namespace stakeout::app
