#pragma once

#include "evaluation/blind.h"
#include "scene/progress.h"

#include <QJsonObject>

namespace stakeout::evaluation {

/// All that an evaluation's figures were worked out from, so that they can be reproduced without the archive.
struct EvaluationRecord {
    QString name;
    UtcTime time;
    /// As in a query file.
    QJsonObject query;
    /// Scores, volumes and parts are kept; nodes and factors are not.
    std::vector<Ranking> rankings;
    /// The judge: true events if there are any, or else the marks.
    std::vector<Event> events;
    std::vector<Mark> marks;
    /// Whether only blind marks count.
    bool blind = false;
    OverlapRule rule = OverlapRule::Tenth;

    bool operator==(const EvaluationRecord&) const = default;
    Evaluation evaluationOf(const Ranking& ranking) const;
};

/// The figures are written too, for other programs to read.
QJsonObject toJson(const EvaluationRecord& saved);
/// Throws Error.
EvaluationRecord evaluationRecordFromJson(const QJsonObject& json);

/// Both throw Error. A file is written whole or not at all.
void saveEvaluation(const EvaluationRecord& saved, const QString& path, const Progress& progress = {});
EvaluationRecord loadEvaluation(const QString& path);

} // namespace stakeout::evaluation
