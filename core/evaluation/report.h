#pragma once

#include "evaluation/evaluation.h"

#include <QJsonObject>

namespace stakeout::evaluation {

/// "events", "returns", "ap" (0 to 100), "recall", and for each k "p@k", "judged@k" and "interval@k".
/// Against true events a rank with no return is a miss; against marks, "p@k" is null until one of the k is judged.
QJsonObject figuresOf(const Evaluation& evaluation, std::span<const int> ks, bool againstEvents);

/// Pairs of recall and precision, one for each hit.
QJsonArray curveOf(const Evaluation& evaluation);

} // namespace stakeout::evaluation
