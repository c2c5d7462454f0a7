#pragma once

#include <QStringList>

#include <span>
#include <vector>

namespace stakeout::perception {

/// COCO's 80 classes, in the order of YOLO's outputs.
QStringList cocoClassNames();
/// The same at their category numbers, from 0 to 90, as DETR has them. Unused numbers are empty.
QStringList cocoCategoryNames();
/// The names in a Python list or dict, as Ultralytics notes them in a file: {0: 'person', 1: "men's bag"}.
QStringList quotedClassNames(const QString& literal);

struct ScoredClass {
    QString name;
    float score = 0;
};

/// What a model's classes mean here: one of ours, or nothing.
class ModelClasses {
public:
    enum class Scores : std::uint8_t {
        /// Each class is scored by itself.
        Independent,
        /// The classes share one probability, so that a sure vehicle may be half car and half truck.
        Exclusive
    };

    explicit ModelClasses(const QStringList& names);

    int count() const { return int(m_meanings.size()); }
    bool hasAnyOfOurs() const { return !m_ours.empty(); }
    /// The likeliest of our classes. Needs one of ours, and count() scores.
    ScoredClass likeliest(std::span<const float> scores, Scores kind = Scores::Independent) const;

private:
    QStringList m_meanings;
    std::vector<int> m_ours;
};

} // namespace stakeout::perception
