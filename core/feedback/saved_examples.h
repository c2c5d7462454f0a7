#pragma once

#include "feedback/learner.h"

#include <vector>

namespace stakeout::feedback {

/// What a saved query keeps of its learning: the examples themselves, so that it can go on learning elsewhere.
struct SavedExamples {
    struct Example {
        QString video;
        bool relevant = false;
        /// One for each feature.
        std::vector<float> values;
    };

    Learner learner = Learner::Default;
    QStringList features;
    std::vector<Example> examples;

    /// Empty bytes, both ways, are no examples. Anything else that cannot be read is an Error.
    static SavedExamples fromJson(const QByteArray& json);
    QByteArray toJson() const;
};

} // namespace stakeout::feedback
