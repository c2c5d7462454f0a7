#include "scene/correction.h"

#include "scene/error.h"
#include "scene/track_edits.h"

#include <set>

namespace stakeout {
namespace {

/// Only a track that is nearly all on the path is deleted or drawn over. A longer one is more than was judged.
constexpr double wholeTrackletShare = 0.85;
constexpr double alreadyTrackedShare = 0.8;

class Corrector {
public:
    Corrector(const Video& video, std::vector<Tracklet> originals) : m_video(video), m_result{std::move(originals)} {
        for (const Tracklet& tracklet : m_tracks) {
            m_names.insert(tracklet.name);
            m_lastNumber = std::max(m_lastNumber, tracklet.name.toULongLong());
        }
    }

    void apply(const Correction& correction) {
        m_correction = &correction;
        constexpr std::array actions{&Corrector::setClass, &Corrector::split, &Corrector::join, &Corrector::remove,
                                     &Corrector::draw};
        if ((this->*actions.at(std::size_t(correction.action)))(correction)) {
            m_result.applied << correction.id;
        }
        std::erase_if(m_tracks, [](const Tracklet& tracklet) { return tracklet.boxes.empty(); });
    }

    CorrectedTracks take() { return std::move(m_result); }

private:
    bool setClass(const Correction& correction) {
        const std::vector<PathFit> pieces = piecesAlong(correction.path, m_tracks, isMostlyOnPath);
        for (const PathFit& piece : pieces) {
            giveClass(m_tracks[piece.tracklet], correction.className);
            blame(m_tracks[piece.tracklet]);
        }
        return !pieces.empty();
    }

    /// A track that follows only one side of the path does not make the mistake.
    bool split(const Correction& correction) {
        const TrackPath& path = correction.path;
        const auto cut = std::ranges::lower_bound(path, correction.frame, {}, &PathPoint::frame);
        const std::vector<PathFit> pieces = piecesAlong(path, m_tracks, [&](const PathFit& fit) {
            const Tracklet& tracklet = m_tracks[fit.tracklet];
            return follows(tracklet, {path.begin(), cut}) && follows(tracklet, {cut, path.end()});
        });
        if (pieces.empty()) {
            return false;
        }
        Tracklet& earlier = m_tracks[pieces.front().tracklet];
        const QString name = freshName();
        redirect(earlier.name, name, correction.frame);
        Tracklet later = splitOff(earlier, correction.frame, name);
        blame(earlier);
        m_result.causes[name] = m_result.causes[earlier.name];
        m_tracks.push_back(std::move(later));
        return true;
    }

    bool join(const Correction& correction) {
        std::vector<PathFit> pieces = piecesAlong(correction.path, m_tracks, isMostlyOnPath);
        const std::vector<PathFit> others = piecesAlong(correction.otherPath, m_tracks, [&](const PathFit& fit) {
            return isMostlyOnPath(fit) && std::ranges::count(pieces, fit.tracklet, &PathFit::tracklet) == 0;
        });
        if (pieces.empty()) {
            return false;
        }
        Tracklet& kept = m_tracks[pieces.front().tracklet];
        if (others.empty()) {
            return leadToCut(kept, correction);
        }
        pieces.erase(pieces.begin());
        pieces.insert(pieces.end(), others.begin(), others.end());
        std::ranges::stable_sort(pieces, {}, [&](const PathFit& piece) {
            return std::abs(m_tracks[piece.tracklet].span().first - kept.span().first);
        });
        bool hasJoined = false;
        for (const PathFit& piece : pieces) {
            if (Tracklet& other = m_tracks[piece.tracklet]; whyNotJoinable(m_video, kept, other).isEmpty()) {
                absorb(other, kept.name);
                joinOn(m_video, kept, std::exchange(other, {}));
                blame(kept);
                hasJoined = true;
            }
        }
        return hasJoined;
    }

    bool leadToCut(Tracklet& tracklet, const Correction& correction) {
        const TrackPath& cut = correction.otherPath;
        if (cut.size() != 1 || (cut.front().frame.value > 0 && cut.front().frame.value < m_video.frames - 1)) {
            return false;
        }
        const Tracklet atCut = drawnThrough(cut, correction.className);
        const bool fallsShort =
            !tracklet.span().contains(cut.front().frame) && whyNotJoinable(m_video, tracklet, atCut).isEmpty();
        const bool isMisnamed = tracklet.likeliestClass() != correction.className;
        if (fallsShort) {
            joinOn(m_video, tracklet, atCut);
        }
        if (isMisnamed) {
            giveClass(tracklet, correction.className);
        }
        if (fallsShort || isMisnamed) {
            blame(tracklet);
        }
        return fallsShort || isMisnamed;
    }

    bool remove(const Correction& correction) {
        const std::vector<PathFit> spared = piecesAlong(correction.otherPath, m_tracks, isMostlyOnPath);
        const std::vector<PathFit> pieces = piecesAlong(correction.path, m_tracks, [&](const PathFit& fit) {
            return isOfKind(fit, correction.className) && fit.shareOfTracklet >= wholeTrackletShare &&
                   std::ranges::count(spared, fit.tracklet, &PathFit::tracklet) == 0;
        });
        for (const PathFit& piece : pieces) {
            redirect(std::exchange(m_tracks[piece.tracklet], {}).name, {});
        }
        return !pieces.empty();
    }

    /// It takes the place of the scraps of the thing that were tracked.
    bool draw(const Correction& correction) {
        Tracklet drawn = drawnThrough(correction.path, correction.className);
        const std::vector<PathFit> pieces = piecesAlong(
            pathOf(drawn), m_tracks, [&](const PathFit& fit) { return isOfKind(fit, correction.className); });
        if (!pieces.empty() && pieces.front().shareOfPath >= alreadyTrackedShare) {
            return false;
        }
        drawn.name = freshName();
        for (const PathFit& piece : pieces) {
            if (piece.shareOfTracklet >= wholeTrackletShare) {
                absorb(m_tracks[piece.tracklet], drawn.name);
                const Tracklet scrap = std::exchange(m_tracks[piece.tracklet], {});
                takeLooks(drawn, drawn.appearance.empty() ? scrap : drawn);
            }
        }
        blame(drawn);
        m_tracks.push_back(std::move(drawn));
        return true;
    }

    bool isOfKind(const PathFit& fit, const QString& className) const {
        return kindOf(m_tracks[fit.tracklet].likeliestClass()) == kindOf(className);
    }

    /// A number, as MOT files need.
    QString freshName() {
        while (!m_names.insert(QString::number(++m_lastNumber)).second) {
        }
        return QString::number(m_lastNumber);
    }

    void blame(const Tracklet& tracklet) {
        QStringList& causes = m_result.causes[tracklet.name];
        causes << m_correction->id;
        causes.removeDuplicates();
    }

    void absorb(const Tracklet& part, const QString& whole) {
        redirect(part.name, whole);
        m_result.causes[whole] << m_result.causes[part.name];
        m_result.causes.erase(part.name);
    }

    /// Evidence that names a track, such as who left a bag, follows it.
    void redirect(const QString& from, const QString& to, Frame since = {}) {
        for (Tracklet& tracklet : m_tracks) {
            for (TrackEvidence& evidence : tracklet.evidence) {
                if (evidence.other == from && evidence.span.first >= since) {
                    evidence.other = to;
                    blame(tracklet);
                }
            }
        }
    }

    const Video& m_video;
    CorrectedTracks m_result;
    /// One that has gone is left without boxes until the correction is done, so that positions hold.
    std::vector<Tracklet>& m_tracks = m_result.tracklets;
    const Correction* m_correction = nullptr;
    std::set<QString> m_names;
    qulonglong m_lastNumber = 0;
};

} // namespace

QString Correction::title() const {
    switch (action) {
    case Action::Class:
        return Text::tr("Class set to %1").arg(className);
    case Action::Split:
        return Text::tr("Track split (%1)").arg(className);
    case Action::Join:
        return Text::tr("Tracks joined (%1)").arg(className);
    case Action::Delete:
        return Text::tr("Track deleted (%1)").arg(className);
    case Action::Draw:
        break;
    }
    return Text::tr("Track drawn (%1)").arg(className);
}

const QStringList& correctionActionNames() {
    static const QStringList names{"class", "split", "join", "delete", "draw"};
    return names;
}

CorrectedTracks withCorrections(const Video& video, std::vector<Tracklet> originals,
                                const std::vector<Correction>& corrections) {
    Corrector corrector(video, std::move(originals));
    for (const Correction& correction : corrections) {
        if (!correction.undoneBy) {
            corrector.apply(correction);
        }
    }
    return corrector.take();
}

} // namespace stakeout
