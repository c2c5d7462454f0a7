#include "feedback/learner.h"

namespace stakeout::feedback {

QStringList learnerNames() {
    return {"default", "bp-mil", "weighted", "one-class-svm"};
}

QString nameOf(Learner learner) {
    return learnerNames().at(int(learner));
}

std::optional<Learner> learnerNamed(const QString& name) {
    const qsizetype position = learnerNames().indexOf(name);
    return position < 0 ? std::nullopt : std::optional(Learner(position));
}

} // namespace stakeout::feedback
