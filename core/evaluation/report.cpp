#include "evaluation/report.h"

#include <QJsonArray>

#include <charconv>

namespace stakeout::evaluation {
namespace {

/// Halves go to the even digit, as most other programs print them.
double roundedTo(int decimals, double value) {
    std::array<char, 32> text{};
    std::to_chars(text.begin(), text.end() - 1, value, std::chars_format::fixed, decimals);
    return QByteArray(text.data()).toDouble();
}

} // namespace

QJsonObject figuresOf(const Evaluation& evaluation, std::span<const int> ks, bool againstEvents) {
    const auto returns = qint64(evaluation.verdicts.size());
    const int judged = evaluation.precisionAt(int(returns)).judged;
    QJsonObject figures{{"events", evaluation.relevantCount},
                        {"returns", returns},
                        {"judged", judged},
                        {"ap", roundedTo(1, 100 * evaluation.averagePrecision())},
                        {"recall", roundedTo(2, evaluation.recall())}};
    for (const int k : ks) {
        Precision precision = evaluation.precisionAt(k);
        precision.judged = againstEvents ? k : precision.judged;
        const auto [low, high] = precision.interval();
        const QString at = "@" + QString::number(k);
        figures["p" + at] = precision.value() ? QJsonValue(*precision.value()) : QJsonValue();
        figures["judged" + at] = precision.judged;
        figures["interval" + at] = QJsonArray{roundedTo(3, low), roundedTo(3, high)};
    }
    return figures;
}

QJsonArray curveOf(const Evaluation& evaluation) {
    QJsonArray points;
    double recall = 0;
    for (const CurvePoint& point : evaluation.curve()) {
        if (point.recall > std::exchange(recall, point.recall)) {
            points.append(QJsonArray{roundedTo(4, point.recall), roundedTo(4, point.precision)});
        }
    }
    return points;
}

} // namespace stakeout::evaluation
