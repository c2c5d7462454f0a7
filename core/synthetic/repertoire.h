#pragma once

#include "synthetic/play.h"

namespace stakeout::script {

using Script = void (*)(Play&);

/// How an activity is played, and what could be mistaken for it. No look-alike holds the activity itself.
struct Act {
    const char* activity;
    Script script;
    std::vector<Script> lookAlikes;
};

std::vector<Act> drivingActs();
/// People with cars.
std::vector<Act> kerbsideActs();
std::vector<Act> pedestrianActs();
/// Those that rest on labels.
std::vector<Act> filmActs();

void drivesPast(Play& play);
void walksPast(Play& play);
/// People who come together in a ring. Returns them, with their scripts ending as the last one arrives.
Cast gather(Play& play, int count, double radius);
/// They stand until then, which is a meeting, and go their ways.
void part(Play& play, const Cast& people, double time);

// At a crossroads at the origin, whose roads run along the axes.
void crash(Play& play);
void nearMiss(Play& play);
void hardBraking(Play& play);
void junctionUTurn(Play& play);
void ordinaryCrossing(Play& play);

} // namespace stakeout::script
