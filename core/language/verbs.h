#pragma once

#include "scene/tracklet.h"

#include <QFlags>
#include <QStringList>

#include <string>

// The words for what things do, and for how and where they do it. Patterns are those of Cursor.
namespace stakeout::language {

enum KindFlag : std::uint8_t {
    People = 1,
    Vehicles = 2,
    Objects = 4,
    Movers = People | Vehicles,
    AnyKind = Movers | Objects
};

inline bool includes(KindFlag kinds, Kind kind) {
    return (kinds & (1 << int(kind))) != 0;
}

/// A verb's meaning. acts.cpp turns each into nodes and edges.
enum class Act : std::uint8_t {
    Be,
    /// Has the attribute or label that is the verb's term.
    Show,
    /// Has the relation that is the verb's term to its object.
    Relate,
    /// Does what the template that is the verb's term finds.
    Perform,
    Go,
    /// Goes in or out, and nowhere else.
    Climb,
    ChangeVehicles,
    Arrive,
    Leave,
    Start,
    Stop,
    Park,
    Turn,
    Stand,
    Wait,
    Remain,
    Loiter,
    Appear,
    Vanish,
    Follow,
    Lead,
    Meet,
    Gather,
    Converge,
    Disperse,
    Collide,
    Wear,
    Carry,
    Put,
    Drop,
    Abandon,
    Take,
    Load,
    Unload,
    Give,
    Receive,
    Let
};

/// How a noun phrase stands to its verb.
enum class Role : std::uint8_t {
    None,
    Object,
    Near,
    Far,
    With,
    Without,
    Behind,
    Past,
    In,
    Into,
    OutOf,
    From,
    To,
    Across,
    By,
    For
};

enum class Manner : std::uint32_t {
    Fast = 1U << 0,
    Suddenly = 1U << 1,
    Away = 1U << 2,
    Back = 1U << 3,
    Around = 1U << 4,
    Left = 1U << 5,
    Right = 1U << 6,
    Up = 1U << 7,
    Down = 1U << 8,
    In = 1U << 9,
    Out = 1U << 10,
    Past = 1U << 11,
    Forwards = 1U << 12,
    Backwards = 1U << 13,
    Together = 1U << 14,
    AtOnce = 1U << 15,
    Alone = 1U << 16,
    Nearby = 1U << 17,
    Still = 1U << 18,
    OnOneSpot = 1U << 19,
    NonStop = 1U << 20,
    There = 1U << 21,
    Behind = 1U << 22,
    Apart = 1U << 23,
    EmptyHanded = 1U << 24,
    /// It adds nothing, as "along" in "walks along".
    Idle = 1U << 25,
    /// No track shows it, and leaving it out finds the same moments and more.
    Unseen = 1U << 26
};
using Manners = QFlags<Manner>;

struct Verb {
    std::string pattern;
    Act act = Act::Be;
    KindFlag doers = AnyKind;
    /// That of a noun phrase right after it: to enter a room is to go into it.
    Role objectRole = Role::None;
    QString term;
    Manners manners;
    /// What it is read as, if it says more than tracks can show.
    const char* roughly = nullptr;
};

struct Preposition {
    const char* pattern;
    Role role;
    const char* roughly = nullptr;
};

struct Adverb {
    const char* pattern;
    Manner manner;
};

/// The everyday verbs, with one for each attribute, relation, template and label. Of two that match, the first counts.
std::vector<Verb> verbsWith(const QStringList& labels);
/// Everyday words for what boxes do not show, and labels may.
extern const char* const unseenActWords;
const std::vector<Preposition>& prepositions();
const std::vector<Adverb>& adverbs();

} // namespace stakeout::language
