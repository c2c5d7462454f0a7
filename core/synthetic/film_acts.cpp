#include "synthetic/repertoire.h"

namespace stakeout::synthetic {
namespace {

void label(const Actors& people, const char* name, double from, double until) {
    for (Actor* person : people) {
        person->labels.push_back({name, from, until});
    }
}

/// Returns when it began and ended.
std::pair<double, double> embrace(Scenario& scenario, Actors& pair, const char* first, const char* second) {
    pair = gather(scenario, 2, 0.3);
    const double from = pair[0]->now() + 1;
    const double change = from + scenario.between(3, 6);
    const double until = change + scenario.between(2, 4);
    label(pair, first, from, change);
    label(pair, second, change + 0.2, until);
    part(scenario, pair, until + 1);
    return {from, until};
}

void hugThenKiss(Scenario& scenario) {
    Actors pair;
    const auto [from, until] = embrace(scenario, pair, "hug", "kiss");
    scenario.record("hug-then-kiss", from, until, pair);
}

void kissThenHug(Scenario& scenario) {
    Actors pair;
    embrace(scenario, pair, "kiss", "hug");
}

void onlyHug(Scenario& scenario) {
    Actors pair;
    embrace(scenario, pair, "hug", "hug");
}

/// A ring of people, each with one label throughout.
void perform(Scenario& scenario, const char* activity, const std::vector<const char*>& roles) {
    const Actors people = gather(scenario, int(roles.size()), scenario.between(0.7, 1));
    const double from = people[0]->now();
    const double until = from + scenario.between(15, 30);
    for (std::size_t i = 0; i < roles.size(); ++i) {
        label({people[i]}, roles[i], from, until);
    }
    if (activity) {
        scenario.record(activity, from, until, people);
    }
    part(scenario, people, until);
}

void converse(Scenario& scenario) {
    perform(scenario, "conversation", {"talk to", "listen to", "listen to"});
}

void danceTogether(Scenario& scenario) {
    perform(scenario, "dancing-party", {"dance", "dance", "dance", "dance"});
    for (const std::size_t partner : {0, 1}) {
        const TimedLabel dance = scenario.actors[partner].labels.front();
        label({&scenario.actors[partner]}, "hug", dance.from + 3, dance.until - 3);
    }
}

void playAsBand(Scenario& scenario) {
    perform(scenario, "band-performance", {"sing to", "play musical instrument", "play musical instrument", "dance"});
}

void talksAlone(Scenario& scenario) {
    perform(scenario, nullptr, {"talk to"});
}

void standInSilence(Scenario& scenario) {
    perform(scenario, nullptr, {"stand", "stand", "stand"});
}

void oneDances(Scenario& scenario) {
    perform(scenario, nullptr, {"dance", "stand", "stand"});
}

void oneSings(Scenario& scenario) {
    perform(scenario, nullptr, {"sing to", "stand", "stand"});
}

void busks(Scenario& scenario) {
    perform(scenario, nullptr, {"play musical instrument"});
}

} // namespace

std::vector<ActivityScript> filmActs() {
    return {
        {"hug-then-kiss", hugThenKiss, {kissThenHug, onlyHug}},
        {"conversation", converse, {talksAlone, standInSilence}},
        {"dancing-party", danceTogether, {oneDances, onlyHug, converse}},
        {"band-performance", playAsBand, {oneSings, busks, danceTogether}},
    };
}

} // namespace stakeout::synthetic
