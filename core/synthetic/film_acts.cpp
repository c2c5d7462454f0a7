#include "synthetic/repertoire.h"

namespace stakeout::script {
namespace {

void label(const Cast& people, const char* name, double from, double until) {
    for (Actor* person : people) {
        person->labels.push_back({name, from, until});
    }
}

/// Returns when it began and ended.
std::pair<double, double> embrace(Play& play, Cast& pair, const char* first, const char* second) {
    pair = gather(play, 2, 0.3);
    const double from = pair[0]->now() + 1;
    const double change = from + play.between(3, 6);
    const double until = change + play.between(2, 4);
    label(pair, first, from, change);
    label(pair, second, change + 0.2, until);
    part(play, pair, until + 1);
    return {from, until};
}

void hugThenKiss(Play& play) {
    Cast pair;
    const auto [from, until] = embrace(play, pair, "hug", "kiss");
    play.record("hug-then-kiss", from, until, pair);
}

void kissThenHug(Play& play) {
    Cast pair;
    embrace(play, pair, "kiss", "hug");
}

void onlyHug(Play& play) {
    Cast pair;
    embrace(play, pair, "hug", "hug");
}

/// A ring of people, each with one label throughout.
void perform(Play& play, const char* activity, const std::vector<const char*>& roles) {
    const Cast people = gather(play, int(roles.size()), play.between(0.7, 1));
    const double from = people[0]->now();
    const double until = from + play.between(15, 30);
    for (std::size_t i = 0; i < roles.size(); ++i) {
        label({people[i]}, roles[i], from, until);
    }
    if (activity) {
        play.record(activity, from, until, people);
    }
    part(play, people, until);
}

void converse(Play& play) {
    perform(play, "conversation", {"talk to", "listen to", "listen to"});
}

void danceTogether(Play& play) {
    perform(play, "dancing-party", {"dance", "dance", "dance", "dance"});
    for (const std::size_t partner : {0, 1}) {
        const TimedLabel dance = play.actors[partner].labels.front();
        label({&play.actors[partner]}, "hug", dance.from + 3, dance.until - 3);
    }
}

void playAsBand(Play& play) {
    perform(play, "band-performance", {"sing to", "play musical instrument", "play musical instrument", "dance"});
}

void talksAlone(Play& play) {
    perform(play, nullptr, {"talk to"});
}

void standInSilence(Play& play) {
    perform(play, nullptr, {"stand", "stand", "stand"});
}

void oneDances(Play& play) {
    perform(play, nullptr, {"dance", "stand", "stand"});
}

void oneSings(Play& play) {
    perform(play, nullptr, {"sing to", "stand", "stand"});
}

void busks(Play& play) {
    perform(play, nullptr, {"play musical instrument"});
}

} // namespace

std::vector<Act> filmActs() {
    return {
        {"hug-then-kiss", hugThenKiss, {kissThenHug, onlyHug}},
        {"conversation", converse, {talksAlone, standInSilence}},
        {"dancing-party", danceTogether, {oneDances, onlyHug, converse}},
        {"band-performance", playAsBand, {oneSings, busks, danceTogether}},
    };
}

} // namespace stakeout::script
