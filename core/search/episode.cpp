#include "search/episode.h"

#include "search/growth.h"

namespace stakeout {
namespace {

/// An activity's score fades over a second or two on each side, and that is not a second activity.
constexpr Tick claimMargin = 2 * ticksPerSecond;

/// The same two things with their roles exchanged are the same episode.
bool couldSwapWithSubject(const Pattern& pattern, int node) {
    const Link& link = pattern.link(pattern.subject, node);
    return link.identity == Identity::Different && link.delays == TickSpan{0, 0} &&
           pattern.nodes[node].ofClass.kind == pattern.nodes[pattern.subject].ofClass.kind;
}

void claim(std::vector<Claim>& claims, TrackReader& reader, const Spot& thing, TickSpan span,
           const Spot* partner = nullptr) {
    int stretch = -1;
    reader.forRunsOf(thing, span, [&](const Spot& spot) {
        if (spot.stretch->position() == stretch) {
            return;
        }
        const std::optional<Spot> other = partner != nullptr ? reader.along(*partner, spot.tick) : std::nullopt;
        if (partner == nullptr || other) {
            stretch = spot.stretch->position();
            claims.push_back(
                {stretch, spot.run->strand, span, other ? std::optional(other->run->strand) : std::nullopt});
        }
    });
}

Box boxOver(TrackReader& reader, const Member& member) {
    Box box;
    reader.forRunsOf(member.spot, member.span, [&](Spot spot) {
        if (spot.run->span.within(member.span) == spot.run->span) {
            box = united(box, spot.run->hull.box());
            return;
        }
        for (; spot.tick <= std::min(spot.run->span.last, member.span.last); ++spot.tick) {
            box = united(box, spot.body().box());
        }
    });
    return box;
}

std::vector<Volume> partsOf(const Catalogue& catalogue, int recording, TickSpan span, const Box& box) {
    std::vector<Volume> parts;
    for (const int position : catalogue.videosOver(recording, span)) {
        const Video& video = catalogue.videos[position];
        const TickSpan own = catalogue.placeOfVideo[position].second;
        const auto frameAt = [&](Tick tick) { return video.frameAt(timeOf(tick - own.first)); };
        parts.push_back(
            {video.name,
             {frameAt(span.first), span.last >= own.last ? video.frameAt(video.duration()) : frameAt(span.last)},
             box});
    }
    return parts;
}

NodeMatch matchOf(TrackReader& reader, const Node& node, const Spot& spot, TickSpan span) {
    const Catalogue& catalogue = reader.catalogue();
    const Source& source = spot.stretch->sourceOf(*spot.run);
    int video = spot.stretch->entry().video;
    if (catalogue.videos[video].id != source.video) {
        video = catalogue.positionOf(source.video).value_or(video);
    }
    const Frame frame = catalogue.videos[video].frameAt(timeOf(spot.tick - catalogue.placeOfVideo[video].second.first));
    NodeMatch match{node.id,
                    node.name,
                    catalogue.videos[video].name,
                    source.name,
                    std::clamp(frame, source.frames.first, source.frames.last),
                    spot.body().box(),
                    {}};
    reader.forRunsOf(spot, span, [&](const Spot& part) {
        if (std::ranges::count(match.tracklets, part.run->tracklet) == 0) {
            match.tracklets.push_back(part.run->tracklet);
        }
    });
    return match;
}

} // namespace

void Claims::add(const std::vector<Claim>& claims) {
    for (const Claim& claim : claims) {
        m_claims[keyOf(claim)].push_back(claim);
    }
}

bool Claims::meets(const Claim& claim) const {
    const auto held = m_claims.find(keyOf(claim));
    return held != m_claims.end() && std::ranges::any_of(held->second, [&](const Claim& other) {
               return other.partner == claim.partner && !other.span.within(claim.span).isEmpty();
           });
}

std::vector<Claim> seedsOf(const Pattern& pattern, const Grounding& grounding) {
    std::vector<Claim> seeds;
    for (int node = 0; node < pattern.size(); ++node) {
        if (pattern.nodes[node].isPeer) {
            seeds.push_back(Claim::of(grounding[node]));
        } else if (couldSwapWithSubject(pattern, node)) {
            seeds.emplace_back(Claim::of(grounding[pattern.subject])).partner = grounding[node].run->strand;
        }
    }
    return seeds;
}

Episode growEpisode(const Scorer& scorer, const Grounding& seed, Cost cost) {
    const Pattern& pattern = scorer.pattern();
    TrackReader& reader = scorer.reader();
    const Growth growth = grow(scorer, seed);
    Episode episode{.cost = cost, .seeds = seedsOf(pattern, seed)};
    Box box;
    for (const Member& member : growth.members) {
        if (pattern.nodes[member.node].isPeer) {
            claim(episode.claims, reader, member.spot, growth.span.widened(claimMargin));
        } else if (couldSwapWithSubject(pattern, member.node)) {
            claim(episode.claims, reader, member.spot, growth.span.widened(claimMargin), &seed[pattern.subject]);
        }
        if (pattern.nodes[member.node].formsBox) {
            box = united(box, boxOver(reader, member));
        }
    }
    Return& result = episode.result;
    result.score = probabilityOf(cost);
    result.parts = partsOf(reader.catalogue(), seed.front().recording(), growth.span, box);
    result.volume = *std::ranges::max_element(result.parts, {}, [](const Volume& part) { return part.span.count(); });
    if (result.parts.size() == 1) {
        result.parts.clear();
    }
    for (int node = 0; node < pattern.size(); ++node) {
        result.nodes.push_back(matchOf(reader, pattern.query.nodes[node], seed[node], growth.span));
    }
    Tally factors{.factors = &result.factors};
    scorer.addAll(seed, factors);
    return episode;
}

} // namespace stakeout
