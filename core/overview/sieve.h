#pragma once

#include "overview/census.h"
#include "overview/path.h"

namespace stakeout::overview {

enum class Order : std::uint8_t { Earliest, Latest, LongestStay };

/// Which sightings to show. Whatever is empty sets no limit.
struct Filter {
    /// With none set, every kind.
    std::array<bool, kindCount> kinds{};
    QString className;
    /// A colour alone also stands for a top or a bottom of that colour.
    QString label;
    /// Titles.
    QStringList lanes;
    std::optional<TimeSpan> period;
    QString zone;
    std::optional<Stroke> stroke;
    bool withDoubtful = false;
    Order order = Order::Earliest;

    bool operator==(const Filter&) const = default;
};

/// What passes a filter.
struct Sifted {
    /// Positions in the census, in the filter's order.
    std::vector<int> shown;
    /// How many of each kind would be shown, were kinds no limit.
    KindCounts counts{};
    /// How many there are with no other limit than that on doubt.
    int total = 0;
    /// How many doubtful ones would be shown, or are.
    int doubtful = 0;
    /// For each lane, of those that would pass were lanes and the period no limit.
    std::vector<std::shared_ptr<const Activity>> activity;
};

Sifted sift(const Census& census, const Filter& filter, const Progress& progress = {});

} // namespace stakeout::overview
