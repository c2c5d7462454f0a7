#include "workflows/corrections.h"

#include "archive/archive.h"
#include "archive/corrections.h"
#include "archive/database.h"
#include "feedback/verdicts.h"
#include "formats/date_text.h"
#include "scene/track_edits.h"
#include "workflows/author.h"
#include "workflows/join_across_files.h"
#include "workflows/lookup.h"

#include <QJsonArray>
#include <QJsonObject>

#include <set>

namespace stakeout::workflows {
namespace {

TrackOfVideo requireTracklet(const archive::Archive& archive, TrackletId id) {
    std::optional<Video> video = archive::videoOf(archive, id);
    std::optional<Tracklet> tracklet = archive.tracklet(id);
    if (!video || !tracklet) {
        throw Error(Text::tr("That track is no longer in %1. Search again.").arg(archive.path()));
    }
    return {std::move(*video), std::move(*tracklet)};
}

QString checkedClassName(const QString& typed) {
    if (typed.trimmed().isEmpty()) {
        throw Error(Text::tr("Give the thing a class."));
    }
    return typed.simplified().toLower();
}

/// A track is often deleted for being another's double. Tracking again may leave one of them, which must then stay.
TrackPath pathOfDouble(const archive::Archive& archive, const Video& video, const Tracklet& tracklet) {
    const std::vector<Tracklet> others = archive.tracklets(video.id, tracklet.span());
    const std::vector<PathFit> doubles = piecesAlong(pathOf(tracklet), others, [&](const PathFit& fit) {
        return others[fit.tracklet].id != tracklet.id && !fit.isExact;
    });
    return doubles.empty() ? TrackPath()
                           : pathOf(requireTracklet(archive, others[doubles.front().tracklet].id).tracklet);
}

Correction drawing(const archive::Archive& archive, const CorrectionRequest& request) {
    const Video video = requireVideo(archive, request.video);
    const TrackPath& keys = request.keyFrames;
    const auto isAstray = [&](const PathPoint& key) {
        return key.box.isEmpty() || !FrameSpan{Frame(0), Frame(video.frames - 1)}.contains(key.frame);
    };
    if (keys.size() < 2 || std::ranges::any_of(keys, isAstray) ||
        std::ranges::adjacent_find(keys, std::greater_equal(), &PathPoint::frame) != keys.end()) {
        throw Error(Text::tr("Draw the thing on at least two frames of one video."));
    }
    return {.video = video.name,
            .action = request.action,
            .frame = keys.front().frame,
            .className = checkedClassName(request.className),
            .path = keys};
}

/// One correction, or for a join across files one for each.
std::vector<Correction> editing(const archive::Archive& archive, const CorrectionRequest& request) {
    using enum Correction::Action;
    const auto [video, tracklet] = requireTracklet(archive, request.tracklet);
    Correction correction{.video = video.name,
                          .action = request.action,
                          .frame = std::clamp(request.frame, tracklet.span().first, tracklet.span().last),
                          .className =
                              request.action == Class ? checkedClassName(request.className) : tracklet.likeliestClass(),
                          .path = pathOf(tracklet)};
    if (request.action == Split && (correction.frame != request.frame || request.frame == tracklet.span().first)) {
        throw Error(Text::tr("A track can be split only after its first frame, and up to its last."));
    }
    if (request.action == Delete) {
        correction.otherPath = pathOfDouble(archive, video, tracklet);
    }
    if (request.action == Join) {
        const auto [otherVideo, other] = requireTracklet(archive, request.other);
        if (other.id == tracklet.id) {
            throw Error(Text::tr("Choose another track of the same recording."));
        }
        if (otherVideo.id != video.id) {
            return joinAcrossFiles(archive.videos(), {video, tracklet}, {otherVideo, other});
        }
        if (const QString reason = whyNotJoinable(video, tracklet, other); !reason.isEmpty()) {
            throw Error(reason);
        }
        correction.otherPath = pathOf(other);
    }
    return {correction};
}

/// The deleted thing was there at the time, and either in the return's box or able to spoil an absence.
bool mayRestOnDeletion(const Return& found, const Volume& part, const Correction& correction) {
    const TrackPath& path = correction.path;
    const bool asksAbsence = std::ranges::count(found.factors, QStringLiteral("absence"), &Factor::term) > 0;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const PathPoint& next = path[std::min(i + 1, path.size() - 1)];
        if (part.span.overlaps({path[i].frame, next.frame}) &&
            (asksAbsence || overlapArea(part.box, united(path[i].box, next.box)) > 0)) {
            return true;
        }
    }
    return false;
}

} // namespace

Correction correctTracks(archive::Archive& archive, const CorrectionRequest& request) {
    archive::Transaction transaction(archive.database());
    const bool isDrawn = request.action == Correction::Action::Draw;
    std::optional<Correction> stored;
    for (Correction& part : isDrawn ? std::vector{drawing(archive, request)} : editing(archive, request)) {
        part.id = stored ? stored->id : QString();
        part.author = currentAuthor();
        const std::optional<Correction> added = archive::addCorrection(archive, part);
        stored = stored ? stored : added;
    }
    if (!stored) {
        throw Error(isDrawn ? Text::tr("That thing is already tracked there, so nothing was drawn.")
                            : Text::tr("That would change nothing."));
    }
    transaction.commit();
    return *stored;
}

std::vector<Correction> correctionsBehind(const archive::Archive& archive, const Return& found) {
    const archive::Transaction snapshot(archive.database(), archive::Transaction::Kind::Read);
    const std::span<const Volume> parts = feedback::volumesOf(found);
    std::set<QString> videos;
    std::ranges::transform(parts, std::inserter(videos, videos.end()), &Volume::video);
    QStringList ids;
    for (const NodeMatch& node : found.nodes) {
        videos.insert(node.video);
        for (const TrackletId tracklet : node.tracklets) {
            ids << archive::correctionsBehind(archive, tracklet);
        }
    }
    std::vector<Correction> behind;
    for (const QString& video : videos) {
        std::ranges::copy_if(archive::corrections(archive, video), std::back_inserter(behind),
                             [&](const Correction& correction) {
                                 const auto isCleared = [&](const Volume& part) {
                                     return part.video == video && mayRestOnDeletion(found, part, correction);
                                 };
                                 return ids.contains(correction.id) ||
                                        (correction.applies && correction.action == Correction::Action::Delete &&
                                         std::ranges::any_of(parts, isCleared));
                             });
    }
    return behind;
}

QString stateOf(const Correction& correction) {
    if (correction.undoneBy) {
        return Text::tr("Undone by %1").arg(*correction.undoneBy);
    }
    return correction.applies ? Text::tr("Applied") : Text::tr("Fits no present track");
}

QString accountOf(const Correction& correction) {
    return Text::tr("%1, by %2 on %3 UTC")
        .arg(correction.title(), correction.author, formats::isoTextOf(correction.time).left(16).replace(u'T', u' '));
}

QJsonObject correctionToJson(const Correction& correction) {
    QJsonObject json{{"id", correction.id},
                     {"action", correctionActionNames().at(int(correction.action))},
                     {"video", correction.video},
                     {"frame", correction.frame.value},
                     {"start_frame", correction.path.front().frame.value},
                     {"end_frame", correction.path.back().frame.value},
                     {"class", correction.className},
                     {"author", correction.author},
                     {"time", formats::isoTextOf(correction.time) + u'Z'},
                     {"applies", correction.applies}};
    if (correction.undoneBy) {
        json["undone_by"] = *correction.undoneBy;
    }
    return json;
}

} // namespace stakeout::workflows
