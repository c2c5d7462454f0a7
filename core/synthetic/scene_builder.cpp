#include "synthetic/scene_builder.h"

namespace stakeout::synthetic {
namespace {

constexpr double unbounded = 1e9;
constexpr double slowestWalk = 0.3;
/// Two activities closer than this could be taken for one.
constexpr double elbowRoom = 5;
constexpr double crowdingCost = 100;

double radiusOf(const Actor& actor) {
    return actor.body.length / 2;
}

double firstTimeOf(const Scenario& scenario) {
    return std::ranges::min_element(scenario.actors, {}, &Actor::began)->began();
}

} // namespace

void SceneBuilder::leadInAndOut(Scenario& scenario) const {
    constexpr double stride = 1.5;
    constexpr int mostStrides = 200;
    for (Actor& actor : scenario.actors) {
        const auto shows = [&](double time) { return m_camera.shareInView(actor, time) > 0; };
        for (int i = 0; i < mostStrides && actor.before == Beyond::Border && shows(actor.began()); ++i) {
            actor.extendBack(stride);
        }
        for (int i = 0; i < mostStrides && actor.after == Beyond::Border && shows(actor.now()); ++i) {
            actor.extendOn(stride);
        }
    }
}

void SceneBuilder::put(Scenario scenario) {
    leadInAndOut(scenario);
    keep(std::move(scenario));
}

void SceneBuilder::keep(Scenario scenario) {
    for (const Actor& actor : scenario.actors) {
        const auto stand = [&](QPointF at, double from, double until) {
            if (!m_stands.empty() && m_stands.back().until == from && lengthOf(m_stands.back().at - at) < 1) {
                m_stands.back().until = until;
            } else {
                m_stands.push_back({at, radiusOf(actor), from, until});
            }
        };
        const std::vector<Actor::Key>& keys = actor.keys();
        for (std::size_t i = 1; i < keys.size(); ++i) {
            if (lengthOf(keys[i].pose.at - keys[i - 1].pose.at) < slowestWalk * (keys[i].time - keys[i - 1].time)) {
                stand(keys[i].pose.at, keys[i - 1].time, keys[i].time);
            }
        }
        if (actor.after == Beyond::Standing) {
            stand(actor.pose().at, actor.before == Beyond::Standing ? -unbounded : actor.now(), unbounded);
        } else {
            m_end = std::max(m_end, actor.now());
        }
    }
    m_scenarios.push_back(std::move(scenario));
}

double SceneBuilder::awkwardness(const Scenario& scenario, const std::vector<Stand>& stands) const {
    double cost = 0;
    for (const ScriptedEvent& scripted : scenario.scriptedEvents) {
        for (const std::size_t member : scripted.cast) {
            const Actor& actor = scenario.actors[member];
            for (const double share : {0.0, 0.5, 1.0}) {
                cost += 10 * (1 - m_camera.shareInView(actor, std::lerp(scripted.from, scripted.until, share)));
            }
        }
    }
    for (const Actor& actor : scenario.actors) {
        bool crowds = false;
        for (int step = 0; step <= 2 * (actor.now() - actor.began()); ++step) {
            const double time = actor.began() + step / 2.0;
            const QPointF at = actor.poseAt(time).at;
            const bool pauses = actor.speedAt(time) < slowestWalk || (step == 0 && actor.before == Beyond::Nothing) ||
                                (time + 0.5 > actor.now() && actor.after == Beyond::Nothing);
            for (const Stand& stand : stands) {
                const double reach = stand.radius + radiusOf(actor) + elbowRoom;
                if (std::abs(at.x() - stand.at.x()) < reach && std::abs(at.y() - stand.at.y()) < reach &&
                    stand.from - 3 < time && time < stand.until + 3) {
                    const double gap = lengthOf(at - stand.at) - stand.radius - radiusOf(actor);
                    crowds = crowds || (pauses && gap < elbowRoom);
                    cost += gap < 1;
                }
            }
        }
        cost += crowds ? crowdingCost : 0;
    }
    return cost;
}

double SceneBuilder::schedule(const Scenario& scenario, double earliest, const Siting& siting) {
    constexpr int sitesTried = 16;
    constexpr int mostDelays = 12;
    constexpr double delaySeconds = 15;
    const double scriptBegins = firstTimeOf(scenario);
    std::vector<Stand> stands;
    std::ranges::copy_if(m_stands, std::back_inserter(stands),
                         [&](const Stand& stand) { return stand.until > earliest - 3 && stand.from < earliest + 600; });
    std::optional<Scenario> best;
    double leastCost = unbounded;
    double begins = earliest;
    for (int wait = 0; wait < mostDelays && leastCost >= crowdingCost; ++wait) {
        for (int attempt = 0; attempt < sitesTried && leastCost > 0.01; ++attempt) {
            Scenario placed = scenario;
            const Pose site = siting();
            placed.transform(site.heading, site.at, 0);
            leadInAndOut(placed);
            const double delay = earliest + wait * delaySeconds - firstTimeOf(placed);
            placed.transform(0, {}, delay);
            if (const double cost = awkwardness(placed, stands); cost < leastCost) {
                leastCost = cost;
                begins = scriptBegins + delay;
                best = std::move(placed);
            }
        }
    }
    keep(std::move(*best));
    return begins;
}

} // namespace stakeout::synthetic
