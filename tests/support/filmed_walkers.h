#pragma once

#include "archive/archive.h"
#include "media/footage.h"
#include "perception/track_appearance.h"
#include "tests/support/files.h"
#include "tests/support/toy_footage.h"

namespace stakeout {

/// Two cameras, a minute apart, that each see people in a red, a green and a white top walk by. The tracks are named
/// after the tops. The hall is dimmer than the gate, and blue, and sees them in other lanes.
class FilmedWalkers {
public:
    static constexpr double seconds = 4;

    /// Without descriptors, it is as an earlier release left it.
    explicit FilmedWalkers(bool withDescriptors = true) {
        archive::Archive archive(path(), archive::Archive::Mode::CreateIfAbsent);
        for (const bool isHall : {false, true}) {
            TrackedVideo tracked = filmed(isHall);
            if (withDescriptors) {
                perception::addAppearance(tracked.tracklets, media::Footage(tracked.video.path));
            }
            archive.addVideo(tracked);
        }
    }

    QString path() const { return folder.path("walkers.stakeout"); }

    ScratchFolder folder;

private:
    TrackedVideo filmed(bool isHall) const {
        const QString name = isHall ? "hall" : "gate";
        const std::array<std::pair<const char*, QColor>, 3> tops{
            {{"red", QColor(190, 30, 30)}, {"green", QColor(40, 150, 50)}, {"white", QColor(235, 235, 235)}}};
        const auto boxOf = [&](int walker, double time) {
            return toyPersonAt(40 + 50 * time, 60 + 60 * ((walker + int(isHall)) % 3));
        };
        const QString file = writeToyVideo(folder.path(name + ".mp4"), seconds, [&](QPainter& painter, double time) {
            for (int walker = 0; walker < 3; ++walker) {
                paintToyPerson(painter, boxOf(walker, time), tops[walker].second);
            }
            painter.setCompositionMode(QPainter::CompositionMode_Multiply);
            painter.fillRect(painter.window(), isHall ? QColor(190, 205, 240) : Qt::white);
        });
        TrackedVideo tracked{media::Footage(file).describe()};
        tracked.video.name = tracked.video.camera = name;
        tracked.video.footageSha256 = media::footageSha256(file);
        tracked.video.start = UtcTime(std::chrono::seconds(1'710'156'000 + (isHall ? 60 : 0)));
        tracked.video.startSource = StartSource::User;
        for (int walker = 0; walker < 3; ++walker) {
            Tracklet& tracklet =
                tracked.tracklets.emplace_back(Tracklet{.name = tops[walker].first, .classes = {{"person"}}});
            for (Frame frame(2 * walker); frame.value < tracked.video.frames; ++frame) {
                tracklet.boxes.push_back({.frame = frame, .box = boxOf(walker, tracked.video.timeOf(frame).count())});
            }
        }
        return tracked;
    }
};

} // namespace stakeout
