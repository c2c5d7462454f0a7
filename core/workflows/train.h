#pragma once

#include "scene/progress.h"
#include "scene/volume.h"
#include "vocabulary/vocabulary.h"

#include <QStringList>

namespace stakeout::archive {
class Archive;
} // namespace stakeout::archive

namespace stakeout::workflows {

struct TrainingOptions {
    /// The one concept to retrain, starting from what the archive uses now. Empty to learn all of them from nothing.
    QString conceptName;
    /// Activities whose events teach nothing, for or against.
    QStringList withheld;
};

/// The names that TrainingOptions::conceptName can take.
QStringList trainableConcepts();

/// Learns concepts from an archive's tracks and true events. Each track is taken to be one whole entity, and in a video
/// that is learned from, whatever is not an event is taken not to be one. The same input gives the same weights.
vocabulary::Vocabulary trainVocabulary(const archive::Archive& archive, const std::vector<Event>& events,
                                       const TrainingOptions& options, const Progress& progress = {});

/// Makes an archive use these weights from now on, or the shipped ones if they are empty, and indexes it again.
void useWeights(const QString& archivePath, const QByteArray& weights, const Progress& progress = {});

} // namespace stakeout::workflows
