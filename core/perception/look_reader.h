#pragma once

#include "media/reel.h"
#include "perception/working_view.h"

#include <deque>

namespace stakeout::perception {

/// Gives the pictures that are worth a look: the first frame of each interval, and both ends of each burst. Others are
/// decoded only if these depend on them. While the scene is quiet, it passes over most of those that show no change.
class LookReader {
public:
    LookReader(const media::Reel& reel, const WorkingView& working, Seconds interval, int threads);

    std::optional<media::Picture> next();
    const QStringList& damageNotices() const { return m_reader.damageNotices(); }

private:
    struct Candidate {
        media::Picture picture;
        bool isWorthALook = false;
    };

    void consider(const media::Picture& picture);

    const media::Reel& m_reel;
    media::ReelReader m_reader;
    /// The side of a thumbnail's pixel is two to this power. Nothing if every picture is looked at.
    std::optional<int> m_halvings;
    std::deque<Candidate> m_waiting;
    /// The thumbnail that pictures are compared with.
    Planes m_reference;
    Seconds m_referenceAt{0};
    Seconds m_changedAt{0};
    Seconds m_busyUntil{0};
};

} // namespace stakeout::perception
