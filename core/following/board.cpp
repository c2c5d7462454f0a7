#include "following/board.h"

#include "archive/archive.h"
#include "archive/identities.h"

namespace stakeout::following {
namespace {

constexpr int portraitSamples = 7;

/// From a few of its boxes. Towards the ends a thing is seldom whole, as it comes out of a door or goes behind
/// something.
Card cardOf(const Video& video, FrameSpan span, const std::function<Box(Frame)>& boxAt) {
    Card card{.volume = {video.name, span, united(boxAt(span.first), boxAt(span.last))}};
    double bestMerit = -1;
    for (int sample = 1; sample <= portraitSamples; ++sample) {
        const Frame frame = span.first + int(std::int64_t(span.count()) * sample / (portraitSamples + 1));
        const Box box = boxAt(frame);
        const bool isWhole = std::min({box.x, box.y, video.width - box.right(), video.height - box.bottom()}) > 2;
        const double centrality = 1 - 0.08 * std::abs(2 * sample - portraitSamples - 1);
        if (const double merit = box.h * centrality * (isWhole ? 1 : 0.3); merit > bestMerit) {
            bestMerit = merit;
            card.portrait = {frame, box};
        }
        card.volume.box = united(card.volume.box, box);
    }
    return card;
}

Card cardOf(const JudgedSighting& sighting) {
    const Tracklet& tracklet = sighting.tracklet;
    Card card =
        cardOf(sighting.video, tracklet.span(), [&](Frame frame) { return tracklet.boxAt(frame).value_or(Box()); });
    card.tracklet = tracklet.id;
    card.className = tracklet.likeliestClass();
    if (!tracklet.id) {
        for (const TrackBox& each : tracklet.boxes) {
            card.lostPath.push_back({each.frame, each.box});
        }
    }
    return card;
}

Card cardOf(const archive::Archive& archive, const Candidate& candidate) {
    const Video video = archive.video(candidate.video).value_or(Video());
    QString className;
    Card card = cardOf(video, {video.frameAt(candidate.stay.from), video.frameAt(candidate.stay.to)}, [&](Frame frame) {
        const std::optional<Tracklet> around = archive.tracklet(candidate.stay.tracklet, FrameSpan{frame, frame});
        className = around ? around->likeliestClass() : className;
        return around ? around->boxAt(frame).value_or(Box()) : Box();
    });
    card.tracklet = candidate.stay.tracklet;
    card.className = className;
    card.probability = candidate.probability;
    card.timing = candidate.timing;
    return card;
}

} // namespace

Return Card::asReturn(const QString& name) const {
    return {.volume = volume,
            .nodes = {{.node = NodeId(1),
                       .name = name,
                       .video = volume.video,
                       .frame = portrait.frame,
                       .box = portrait.box,
                       .tracklets = {tracklet}}}};
}

Pursuit pursuitOf(const archive::Archive& archive, const Quarry& quarry) {
    Pursuit pursuit{quarry.identity.kind, archive::judgedSightings(archive, quarry.identity, quarry.unstored),
                    quarry.photographs};
    std::vector<Trail> trails(1);
    std::ranges::copy_if(pursuit.judged, std::back_inserter(trails.front()), &JudgedSighting::isConfirmed);
    for (const Identity& other : archive::identities(archive)) {
        if (other.kind == pursuit.kind && other.id != quarry.identity.id) {
            trails.push_back(archive::trailOf(archive, other.id));
        }
    }
    pursuit.transits = Transits(trails);
    return pursuit;
}

Board boardOf(const archive::Archive& archive, const Quarry& quarry, std::size_t mostCandidates,
              const Progress& progress) {
    const archive::Transaction oneState(archive.database(), archive::Transaction::Kind::Read);
    const Pursuit pursuit = pursuitOf(archive, quarry);
    Board board{.wantsDescribing = !archive::undescribedVideos(archive).empty()};
    for (const JudgedSighting& sighting : pursuit.judged) {
        (sighting.isConfirmed ? board.trail : board.rejected).push_back(cardOf(sighting));
        board.wantsDescribing |= sighting.isConfirmed && sighting.tracklet.id && !sighting.video.path.isEmpty() &&
                                 !valuesOf(sighting.tracklet.descriptor);
    }
    for (const Candidate& candidate : candidatesFor(archive, pursuit, mostCandidates, progress)) {
        board.candidates.push_back(cardOf(archive, candidate));
    }
    return board;
}

Quarry quarryAmong(const archive::Archive& archive, const std::vector<TrackletId>& tracklets) {
    const std::vector<Identity> known = archive::identities(archive);
    for (const Identity& identity : known) {
        for (const JudgedSighting& sighting : archive::trailOf(archive, identity.id)) {
            if (std::ranges::count(tracklets, sighting.tracklet.id) > 0) {
                return {identity, true};
            }
        }
    }
    Quarry quarry;
    for (const TrackletId id : tracklets) {
        const std::optional<Tracklet> tracklet = archive.tracklet(id);
        const Kind kind = tracklet ? kindOf(tracklet->likeliestClass()) : Kind::Person;
        if (quarry.unstored.empty()) {
            quarry.identity = freshIdentity(kind, known);
        }
        if (tracklet && kind == quarry.identity.kind) {
            quarry.unstored.push_back(
                archive::identificationOf(archive, {}, id, Identification::Verdict::Confirmed, {}));
        }
    }
    return quarry;
}

std::optional<Identity> identityMeant(const archive::Archive& archive, const QString& id, const QString& name) {
    if (!id.isEmpty()) {
        return archive::identity(archive, id);
    }
    std::vector<Identity> named = archive::identities(archive);
    std::erase_if(named, [&](const Identity& each) { return each.name.compare(name, Qt::CaseInsensitive) != 0; });
    if (named.size() > 1) {
        throw Error(
            Text::tr("%1 has several identities named \"%2\". Rename one in Follow.").arg(archive.path(), name));
    }
    return named.empty() ? std::nullopt : std::optional(named.front());
}

Identity freshIdentity(Kind kind, const std::vector<Identity>& others) {
    const QString form = std::array{Text::tr("Person %1"), Text::tr("Vehicle %1"), Text::tr("Object %1")}[int(kind)];
    int number = 1;
    while (std::ranges::count(others, form.arg(number), &Identity::name) > 0) {
        ++number;
    }
    return {archive::freshIdentityId(), form.arg(number), kind};
}

} // namespace stakeout::following
