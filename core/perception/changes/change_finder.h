#pragma once

#include "perception/changes/lasting_picture.h"
#include "perception/changes/picture_change.h"
#include "scene/video.h"

#include <deque>

namespace stakeout::perception {

/// A frame of one of the videos that a ChangeFinder has read, which count from 0.
struct ReadFrame {
    std::size_t video = 0;
    Frame frame;
};

struct LastingChange {
    /// When a thing came to rest, or began to leave.
    ReadFrame at;
    /// Clear sights of the old look and of the new.
    ReadFrame before;
    ReadFrame after;
    /// What changed, from 0 to 1 across the picture.
    QRectF extent;
    /// From 0 to 1: higher for a change that fills more of the box, is plainer and lasts longer.
    double score = 0;
};

/// Finds when one box of a camera's picture changed and stayed changed, from the scene histories of its videos.
class ChangeFinder {
public:
    /// The box is from 0 to 1 across the picture.
    ChangeFinder(const QRectF& box, Seconds stay);

    /// The part of an encoded history that read() needs. Any thread may call it.
    std::optional<SceneHistory> decode(const QByteArray& history) const;
    /// Takes the camera's next videos, which must outlive the finder, and a history that is confined to them.
    void read(std::span<const Video> videos, const SceneHistory& history);
    /// In order of time.
    std::vector<LastingChange> finish();

private:
    struct Found {
        Seconds at;
        LastingChange change;
    };

    /// Puts first the picture that the chapter continues, or a blank one.
    void choosePicture(const HistoryChapter& chapter);
    void judgeUnfinished();
    void judge(std::vector<CellStep> steps, Seconds chapterStart);
    /// Both of the pair are as the picture was before the steps.
    void judgeBurst(std::span<const CellStep> steps, PicturePair& pair);
    void keepIfPlain(const PictureChange& change, const std::vector<const CellStep*>& stepOfCell);
    bool isCameraMove(Seconds from, Seconds to) const;
    ReadFrame frameAt(Seconds clock) const;

    QRectF m_box;
    Seconds m_stay;
    /// The clock runs through the videos, laid end to end.
    std::vector<const Video*> m_videos;
    std::vector<Seconds> m_starts{Seconds(0)};
    std::vector<std::pair<Seconds, Seconds>> m_cameraMoves;
    /// The first and last look of the latest chapter.
    std::pair<Seconds, Seconds> m_chapter;
    /// The latest first. The others are of views and lights that may come back.
    std::deque<LastingPicture> m_pictures;
    std::vector<Found> m_found;
};

} // namespace stakeout::perception
