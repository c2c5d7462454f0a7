#pragma once

#include <cmath>
#include <initializer_list>
#include <numbers>
#include <random>

namespace stakeout::synthetic {

inline constexpr double pi = std::numbers::pi;

/// Seeded draws. The standard's distributions are avoided because they differ between libraries.
class Rng {
public:
    explicit Rng(std::uint32_t seed) : m_engine(seed) {}

    double between(double low, double high) { return low + (high - low) * (double(m_engine()) + 0.5) / 0x1p32; }
    std::size_t below(std::size_t count) { return std::size_t(between(0, double(count))); }
    bool chance(double probability) { return between(0, 1) < probability; }
    double sign() { return chance(0.5) ? 1 : -1; }
    double angle() { return between(-pi, pi); }
    double exponential(double mean) { return -mean * std::log(between(0, 1)); }
    double normal() {
        const double radius = std::sqrt(exponential(2));
        return radius * std::cos(angle());
    }
    template <typename Value>
    Value oneOf(std::initializer_list<Value> values) {
        return values.begin()[below(values.size())];
    }
    template <typename Value>
    void shuffle(std::vector<Value>& values) {
        for (std::size_t count = values.size(); count > 1; --count) {
            std::swap(values[count - 1], values[below(count)]);
        }
    }

private:
    std::mt19937 m_engine;
};

} // namespace stakeout::synthetic
