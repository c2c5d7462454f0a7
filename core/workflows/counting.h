#pragma once

#include "search/search.h"

#include <QDateTime>

namespace stakeout::workflows {

/// More returns, or more bins, are refused.
inline constexpr int maxCounted = 1'000'000;

/// ISO 8601, with no zone.
inline constexpr QStringView wallClockFormat = u"yyyy-MM-ddTHH:mm:ss";

/// Over a line, as query::ZoneTest has it. None for a query that crosses no line.
enum class Direction : std::uint8_t { None, Forward, Backward };

/// What times are counted on: a camera's wall clock, or the time into one of its videos whose start is unknown.
struct CountClock {
    QString camera;
    /// Empty for the wall clock, whose times count from 1970 as if its zone were UTC.
    QString video;

    bool operator==(const CountClock&) const = default;
};

/// All the returns of a query above a score, each placed in time.
struct Tally {
    struct Entry {
        Return found;
        /// A position in `clocks`, and the instant at which the subject matched, or the line was crossed.
        int clock = 0;
        Seconds time{0};
        Direction direction = Direction::None;
    };
    struct Searched {
        int clock = 0;
        Seconds from{0};
        Seconds to{0};
    };

    std::vector<CountClock> clocks;
    /// Best first.
    std::vector<Entry> entries;
    std::vector<Searched> searched;
    bool hasDirections = false;
    QStringList missingTerms;
};

/// Throws Cancelled if it is stopped, since part of a count is a wrong count.
Tally tallyOf(const index::Index& index, const query::Query& query, double minScore = search::weakScore,
              const Progress& progress = {});

struct CountBin {
    CountClock clock;
    Seconds start{0};
    /// How much of the bin was recorded and searched.
    Seconds searched{0};
    /// Positions in the tally.
    std::vector<int> entries;
    int forward = 0;
    int backward = 0;

    /// As the camera's clock showed it, with no zone. Invalid for a video whose start is unknown.
    QDateTime wallClock() const;
};

/// A bin for each camera and each stretch of `per` in which something was searched, so a zero is a real zero and a
/// recording gap has no bin. They are in order of time, with the videos whose start is unknown last.
std::vector<CountBin> binsOf(const Tally& tally, Seconds per);

void writeCountsCsv(const std::vector<CountBin>& bins, bool hasDirections, QIODevice& device);

} // namespace stakeout::workflows
