#pragma once

#include <QStringList>

#include <optional>

namespace stakeout::feedback {

/// The default, and the three of the relevance-feedback paper.
enum class Learner : std::uint8_t { Default, BpMil, Weighted, OneClassSvm };

/// "default", "bp-mil", "weighted" and "one-class-svm", in the order of the enumeration.
QStringList learnerNames();
QString nameOf(Learner learner);
std::optional<Learner> learnerNamed(const QString& name);

} // namespace stakeout::feedback
